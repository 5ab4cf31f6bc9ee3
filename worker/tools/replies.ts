/** Replies that several tools give. */
import type { RuleRefusal, TwoStep } from "../engine/notebook.ts";
import type { Scene } from "../engine/reading.ts";
import type { Heard } from "../voice/hear/choose.ts";
import { noHintsLeft } from "../voice/lines/escaping.ts";
import { SAY } from "../voice/lines/labels.ts";
import * as lines from "../voice/lines/refusals.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import { type Reply, refuse } from "./results.ts";

export const YES_OR_NO = [SAY.yes, SAY.no];

/** Asks for an argument that was left out (`heard` is undefined) or not understood. */
export function askAgain(
  slot: lines.Slot,
  heard: Heard | undefined,
  usual: readonly string[],
  unsearched?: string,
): Reply {
  const offered = usual.slice(0, 5);
  if (!heard) return { ...refuse("missing", lines.whichOne(slot, offered), offered), asking: slot };
  const near = heard.id === undefined ? heard.near.slice(0, 5).map(({ label }) => label) : [];
  const refusal = heard.id === undefined ? heard.unsure : "not_understood";
  const reply =
    near.length > 0
      ? refuse(refusal, lines.didYouMean(near), near)
      : refuse(refusal, lines.notUnderstood(slot, offered, unsearched), offered);
  return { ...reply, asking: slot };
}

export function nightIsOver(scene: Scene): Reply {
  return refuse("wrong_phase", lines.nightIsOver, nextChoices(scene));
}

export function refusedByRules(scene: Scene, refusal: RuleRefusal, step: TwoStep = "accuse"): Reply {
  if (refusal === "wrong_phase") return nightIsOver(scene);
  if (refusal === "not_read_back") return refuse(refusal, lines.notReadBack[step]);
  if (refusal === "not_allowed")
    return refuse(
      refusal,
      noHintsLeft,
      nextChoices(scene).filter((choice) => choice !== SAY.hint),
    );
  if (refusal === "no_questions_left") return refuse(refusal, lines.noQuestionsLeft, nextChoices(scene));
  return refuse(refusal, lines.notUnderstood("item", []));
}

/** One part of something long, or a refusal past its end. */
export function paged<T, R extends Reply>(
  pages: readonly T[],
  part: number,
  reply: (page: T, more: boolean) => R,
): R | Reply {
  const page = pages[part - 1];
  if (page === undefined) return refuse("not_allowed", lines.noMore);
  const more = part < pages.length;
  const told = reply(page, more);
  return { ...told, more, ...(more ? { choices: [SAY.goOn, ...(told.choices ?? [])].slice(0, 5) } : {}) };
}
