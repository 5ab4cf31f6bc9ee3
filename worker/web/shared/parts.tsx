import type { ComponentChildren, JSX, Ref, TargetedSubmitEvent } from "preact";

import { SHOP } from "./shop.ts";
import { pageLanguage, pageWords } from "./words.ts";

export const capital = (text: string): string => text.charAt(0).toLocaleUpperCase(pageLanguage()) + text.slice(1);

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ScrollingProps {
  look?: string;
  label?: string;
  /** A log tells a screen reader of what is added to it. */
  isLog?: boolean;
  within?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** A region that scrolls must be reachable by keyboard. */
export function Scrolling({ look = "", label, isLog, within, children }: ScrollingProps): JSX.Element {
  const named = label && { role: isLog ? ("log" as const) : ("group" as const), "aria-label": label };
  return (
    <div class={`scrolling ${look}`} ref={within} {...{ tabIndex: 0, ...named }}>
      {children}
    </div>
  );
}

export function Masthead({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="masthead">
      <a class="brand" href="/">
        <img src="/assets/mark.svg" width="36" height="36" alt="" />
        {SHOP.name}
      </a>
      <nav aria-label={pageWords("site.navigation")}>{children}</nav>
    </header>
  );
}

interface OneFieldProps {
  id: string;
  label: string;
  action: string;
  placeholder?: string;
  secret?: boolean;
  /** Leaves the text in the field, so that one wrong word can be mended. */
  keepsText?: boolean;
  onSend(text: string): void;
}

/** A line of text and its button. */
export function OneField({ id, label, action, placeholder, secret, keepsText, onSend }: OneFieldProps): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get(id)).trim();
    if (!keepsText) event.currentTarget.reset();
    if (text) onSend(text);
  };
  return (
    <form class="one-field" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        name={id}
        {...(secret ? { type: "password" as const } : { type: "text" as const })}
        maxLength={secret ? 2000 : 200}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="none"
      />
      <button type="submit">{action}</button>
    </form>
  );
}

export function Reasons({ title, reasons }: { title: string; reasons: string[] }): JSX.Element | null {
  if (reasons.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </>
  );
}

export function Paragraphs({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  );
}
