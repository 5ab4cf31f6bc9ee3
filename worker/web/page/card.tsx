/** The card that a read-back raises, whoever asked for it. Only the player's own yes, here, confirms it. */

import type { JSX } from "preact";
import type { PageState } from "../../game/page-contract.ts";
import type { View } from "../../game/view.ts";
import { recentGames } from "../shared/games.ts";
import { Portrait } from "../shared/portrait.tsx";
import { pageWords } from "../shared/words.ts";
import { Charge, PARTS } from "./charge.tsx";
import { Dialog } from "./dialog.tsx";
import { declined, play, readsAloud, say } from "./moves.ts";
import { Microphone } from "./say-bar.tsx";
import { isVisiting, letAssistantConfirm, store } from "./store.ts";

/** `words` begins the keys of the card's title, its warning and its button. */
const STEPS = {
  accuse: { tool: "accuse", words: "confirm.accuse" },
  give_up: { tool: "give_up", words: "confirm.giveUp" },
  restart: { tool: "restart_case", words: "confirm.restart" },
  erase: { tool: "erase_my_data", words: "confirm.erase" },
  save: { tool: "", words: "confirm.save" },
} as const;

export const wasTried = ({ wrong }: View, parts: View["staged"]): boolean =>
  wrong.some((each) => PARTS.every((part) => each[part] === parts[part]));

/** What else the player should know before they say yes. */
function cautionFor(step: keyof typeof STEPS, view: View): string | undefined {
  const others = recentGames().length - 1;
  if (step === "erase" && others > 0) return pageWords("confirm.otherGames", { count: others });
  if (step !== "accuse") return undefined;
  if (wasTried(view, view.staged)) return pageWords("confirm.alreadyTried");
  return view.accusationsLeft === 1 ? pageWords("confirm.lastAccusation") : undefined;
}

export function Card({ state }: { state: PageState }): JSX.Element | null {
  const { view, key } = state;
  const step = store.wantsToSave.value && key === "yours" ? "save" : view.readBack;
  const id = view.readBackId ?? "";
  if (!step || (step !== "save" && declined.value === id)) return null;
  const { tool, words } = STEPS[step];
  const mayConfirm = !isVisiting(state);
  const caution = cautionFor(step, view);

  const decline = (): void => {
    if (step === "save") store.wantsToSave.value = false;
    else {
      declined.value = id;
      void play("withdraw_accusation");
    }
  };
  const confirm = async (): Promise<void> => {
    if (step === "save") {
      await letAssistantConfirm(true);
      store.wantsToSave.value = false;
      return;
    }
    // The parts on the card are sent, so an agent cannot change them under the player's finger.
    const shown = step === "accuse" ? view.staged : {};
    const result = await play(tool, { ...shown, confirmed: true, read_back: id });
    const hasOnlyLapsed = result.refusal === "not_read_back" && store.state.value?.view.readBackId === view.readBackId;
    const again = hasOnlyLapsed ? await play(tool, shown) : undefined;
    if (again?.read_back) await play(tool, { ...shown, confirmed: true, read_back: again.read_back });
  };
  const footer = (
    <>
      <button type="button" data-first onClick={decline}>
        {pageWords("confirm.no")}
      </button>
      {mayConfirm && readsAloud.value && <Microphone onHeard={say} />}
      {mayConfirm && (
        <button type="button" class="primary" onClick={confirm}>
          {pageWords(`${words}Yes`)}
        </button>
      )}
    </>
  );
  const accused = step === "accuse" && view.suspects.find((each) => each.id === view.staged.culprit);
  const picture = accused ? <Portrait {...accused} /> : <img src="/assets/mark.svg" width="64" height="64" alt="" />;
  return (
    <Dialog look="card" title={pageWords(words)} picture={picture} footer={footer} onClose={decline}>
      {step === "accuse" && <Charge options={view.options} parts={view.staged} />}
      <p>{pageWords(mayConfirm ? `${words}Warning` : "notice.keyIsElsewhere")}</p>
      {mayConfirm && caution && <p class="problem">{caution}</p>}
    </Dialog>
  );
}
