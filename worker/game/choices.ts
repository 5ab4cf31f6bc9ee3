/** What to suggest next. Each suggestion carries its call, so that no client has to understand its words. */
import type { Action } from "../../case/format/types.ts";
import type { ToolCall } from "../base/tool-result.ts";
import type { Language } from "../language/language.ts";
import type { Option } from "../language/matcher/match.ts";
import { commandFor, publicIdOf } from "./labels.ts";
import { isEvidence } from "./queries.ts";
import type { Choice } from "./results.ts";
import type { Scene } from "./scene.ts";

const TOOL_FOR = {
  hint: "get_hint",
  notes: "review_notes",
  accuse: "accuse",
  giveUp: "give_up",
  reopen: "reopen_case",
  ending: "hear_ending",
  again: "restart_case",
  cases: "list_cases",
  newGame: "start_case",
  resume: "start_case",
  no: "withdraw_accusation",
};

/** The choices that need no argument. */
export function offer({ lines }: Language, ...names: (keyof typeof TOOL_FOR)[]): Choice[] {
  return names.map((name) => ({ label: lines.labels.SAY[name], tool: TOOL_FOR[name] }));
}

/** Choices that answer the question being asked, by filling one argument of the same tool. */
export function answers(argument: string, options: readonly Option[]): Choice[] {
  return options.map(({ id, label }) => ({ label, arguments: { [argument]: id } }));
}

export const labelsOf = (options: readonly { label: string }[]): string[] => options.map(({ label }) => label);

export function nextChoices(scene: Scene): Choice[] {
  const {
    language,
    notebook: { outcome },
  } = scene;
  if (!outcome) return scene.kind.choices(scene);
  return [
    ...(outcome.reveal || scene.frame.lostEnding ? offer(language, "ending") : []),
    ...(scene.frame.mayRetry && scene.frame.accusations > 0 && !outcome.reveal ? offer(language, "reopen") : []),
    ...offer(language, "again", "cases"),
  ];
}

export function callFor(scene: Scene, action: Action): ToolCall {
  if (action.verb === "search") return { tool: "search_location", arguments: { place: action.place } };
  if (action.verb === "examine") return { tool: "examine_evidence", arguments: { item: action.thing } };
  if (action.verb === "take") return { tool: "take_item", arguments: { item: action.thing } };
  if (action.verb === "use")
    return { tool: "use_item", arguments: { item: action.thing, ...(action.target ? { target: action.target } : {}) } };
  const { suspect, topic } = action;
  return isEvidence(scene.frame, topic)
    ? { tool: "present_evidence", arguments: { suspect, item: publicIdOf(scene, topic) } }
    : { tool: "question_suspect", arguments: { suspect, topic: publicIdOf(scene, topic) } };
}

export const choiceFor = (scene: Scene, action: Action): Choice => ({
  label: commandFor(scene, action),
  ...callFor(scene, action),
});
