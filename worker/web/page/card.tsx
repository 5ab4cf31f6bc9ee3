/** The card that a read-back raises, whoever asked for it. Only the player's own yes, here, confirms it. */

import type { JSX } from "preact";
import type { PageState } from "../../game/page-contract.ts";
import type { View } from "../../game/view.ts";
import { counted } from "../../language/en/plurals.ts";
import { recentGames } from "../shared/games.ts";
import { Portrait } from "../shared/portrait.tsx";
import { Charge, PART_NAMES } from "./charge.tsx";
import { Dialog } from "./dialog.tsx";
import { declined, play, readsAloud, say } from "./moves.ts";
import { Microphone } from "./say-bar.tsx";
import { isVisiting, letAssistantConfirm, store } from "./store.ts";

const STEPS = {
  accuse: {
    tool: "accuse",
    title: "Make this accusation?",
    warning: "Who, how and why must all be right.",
    yes: "Accuse",
  },
  give_up: { tool: "give_up", title: "Give up?", warning: "This ends the case with no score.", yes: "Give up" },
  restart: {
    tool: "restart_case",
    title: "Start again?",
    warning: "Your notes are wiped, and the case is drawn afresh.",
    yes: "Start again",
  },
  erase: {
    tool: "erase_my_data",
    title: "Erase this game?",
    warning: "Every case and score under this game code is deleted for good.",
    yes: "Erase",
  },
  save: {
    tool: "",
    title: "Your assistant wants to save this game",
    warning: "Saving may move it to a linked account. Allow your assistant to confirm, then ask it again.",
    yes: "Let my assistant confirm",
  },
};

export const KEY_IS_ELSEWHERE =
  "Only the browser that began this case can finish it. To finish it here, choose Carry on elsewhere in that browser's menu, and use the link there.";

export const wasTried = ({ wrong }: View, parts: View["staged"]): boolean =>
  wrong.some((each) => PART_NAMES.every(([part]) => each[part] === parts[part]));

/** What else the player should know before they say yes. */
function cautionFor(step: keyof typeof STEPS, view: View): string | undefined {
  const others = recentGames().length - 1;
  if (step === "erase" && others > 0)
    return `This browser also remembers ${counted(others, "other game")}, listed under the shelf, which this does not erase.`;
  if (step !== "accuse") return undefined;
  if (wasTried(view, view.staged)) return "You have already tried this, and it did not hold.";
  return view.accusationsLeft === 1 ? "This is your last accusation. If it is wrong, the case is lost." : undefined;
}

export function Card({ state }: { state: PageState }): JSX.Element | null {
  const { view, key } = state;
  const step = store.wantsToSave.value && key === "yours" ? "save" : view.readBack;
  const id = view.readBackId ?? "";
  if (!step || (step !== "save" && declined.value === id)) return null;
  const { tool, title, warning, yes } = STEPS[step];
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
        Not yet
      </button>
      {mayConfirm && readsAloud.value && <Microphone onHeard={say} />}
      {mayConfirm && (
        <button type="button" class="primary" onClick={confirm}>
          {yes}
        </button>
      )}
    </>
  );
  const accused = step === "accuse" && view.suspects.find((each) => each.id === view.staged.culprit);
  const picture = accused ? <Portrait {...accused} /> : <img src="/assets/mark.svg" width="64" height="64" alt="" />;
  return (
    <Dialog look="card" title={title} picture={picture} footer={footer} onClose={decline}>
      {step === "accuse" && <Charge options={view.options} parts={view.staged} />}
      <p>{mayConfirm ? warning : KEY_IS_ELSEWHERE}</p>
      {mayConfirm && caution && <p class="problem">{caution}</p>}
    </Dialog>
  );
}
