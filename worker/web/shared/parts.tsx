import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function Masthead({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="masthead">
      <a class="brand" href="/">
        <img src="/assets/mark.svg" width="36" height="36" alt="" />
        Sealed Case
      </a>
      <nav aria-label="Site">{children}</nav>
    </header>
  );
}

interface OneFieldProps {
  id: string;
  label: string;
  action: string;
  placeholder?: string;
  secret?: boolean;
  onSend(text: string): void;
}

/** A line of text and its button. */
export function OneField({ id, label, action, placeholder, secret, onSend }: OneFieldProps): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get(id)).trim();
    event.currentTarget.reset();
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
