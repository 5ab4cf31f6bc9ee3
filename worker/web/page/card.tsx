/** The card that a read-back raises, whoever asked for it. Its button is the only thing that sends a yes. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageState } from "../../game/page-contract.ts";
import { Charge } from "./charge.tsx";
import { call, letAssistantConfirm, store } from "./store.ts";

const STEPS = {
  accuse: { tool: "accuse", title: "Make this accusation?", warning: "Only the whole of it is graded.", yes: "Accuse" },
  give_up: { tool: "give_up", title: "Give up?", warning: "This ends the night with no score.", yes: "Give up" },
  restart: {
    tool: "restart_case",
    title: "Start again?",
    warning: "This night's notes are wiped, and the case is drawn afresh.",
    yes: "Start again",
  },
  erase: {
    tool: "erase_my_data",
    title: "Erase everything?",
    warning: "Every night and score under this code is deleted for good.",
    yes: "Erase",
  },
  save: {
    tool: "",
    title: "Your assistant wants to save this game",
    warning: "Saving may move it to a linked account. Allow your assistant to confirm, then ask it again.",
    yes: "Let my assistant confirm",
  },
};

export function Card({ state: { view, key, assistantMayConfirm } }: { state: PageState }): JSX.Element | null {
  const name = store.wantsToSave.value && key === "yours" ? "save" : view.readBack;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (name && !dialog.current?.open) dialog.current?.showModal();
  });
  if (!name) return null;
  const { tool, title, warning, yes } = STEPS[name];
  const mayConfirm = key !== "elsewhere" || assistantMayConfirm;

  const decline = (event: Event): void => {
    event.preventDefault();
    if (name === "save") store.wantsToSave.value = false;
    else void call("withdraw_accusation");
  };
  const confirm = async (): Promise<void> => {
    if (name === "save") {
      await letAssistantConfirm(true);
      store.wantsToSave.value = false;
      return;
    }
    // The parts on the card are sent, so an agent cannot change them under the player's finger.
    const shown = name === "accuse" ? view.staged : {};
    const result = await call(tool, { ...shown, confirmed: true, read_back: view.readBackId });
    const hasOnlyLapsed = result?.refusal === "not_read_back" && store.state.value?.view.readBackId === view.readBackId;
    const again = hasOnlyLapsed ? await call(tool, shown) : undefined;
    if (again?.read_back) await call(tool, { ...shown, confirmed: true, read_back: again.read_back });
  };
  return (
    <dialog ref={dialog} aria-labelledby="card-title" onCancel={decline}>
      <img src="/assets/mark.svg" width="64" height="64" alt="" />
      <h2 id="card-title">{title}</h2>
      {name === "accuse" && <Charge options={view.options} parts={view.staged} />}
      <p>
        {mayConfirm
          ? warning
          : "Only the browser that began this night can confirm. If that is lost, open a case from the shelf for a new game."}
      </p>
      <div class="chips">
        <button type="button" onClick={decline}>
          Not yet
        </button>
        {mayConfirm && (
          <button type="button" class="primary" onClick={confirm}>
            {yes}
          </button>
        )}
      </div>
    </dialog>
  );
}
