/** What covers the page for a while: a sheet of choices, a card, or a moment of the story. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { IconName } from "../shared/icon.tsx";
import { Icon } from "../shared/icon.tsx";
import { Scrolling } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";
import { sheet } from "./moves.ts";
import { announce, store } from "./store.ts";

export function Notice(): JSX.Element {
  const notice = store.notice.value;
  return (
    <div class="notices" role="alert">
      {notice && (
        <p class="notice">
          {notice}
          <IconButton icon="close" label={pageWords("button.dismiss")} onClick={() => announce(undefined)} />
        </p>
      )}
    </div>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

interface DialogProps {
  look: string;
  title: string;
  /** Stands above the title. */
  picture?: ComponentChildren;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ look, title, picture, footer, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    // Closing it, rather than only removing it, gives the focus back to where it came from.
    return () => element?.close();
  }, []);
  const isSheet = look.startsWith("drawer");
  const cancel = (event: Event): void => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} class={look} aria-labelledby={id} closedby={isSheet ? "any" : undefined} onCancel={cancel}>
      {isSheet && (
        <header>
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={pageWords("button.close")} onClick={onClose} />
        </header>
      )}
      <Scrolling>
        {picture}
        {!isSheet && <h2 id={id}>{title}</h2>}
        {children}
      </Scrolling>
      {footer && <footer>{footer}</footer>}
      <Notice />
    </dialog>
  );
}

export function closeSheet(): void {
  sheet.value = undefined;
}

/** A drawer that is open while `sheet` has its name. */
export function Sheet({ name, ...rest }: { name: string } & Omit<DialogProps, "look" | "onClose">): JSX.Element | null {
  return sheet.value === name ? <Dialog look="drawer" onClose={closeSheet} {...rest} /> : null;
}

export const opening = (name: string) => (): void => {
  sheet.value = name;
};
