/** The player's moves, tapped, typed or spoken, and where on the page each reply goes. */

import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { ToolArguments, ToolCall, ToolResult } from "../../base/tool-result.ts";
import type { View } from "../../game/view.ts";
import { Conversation } from "../../language/conversation.ts";
import { isSameGame } from "../shared/games.ts";
import { grammar, pageRouter } from "../shared/grammars.ts";
import { keptSwitch } from "../shared/kept.ts";
import { namesIn } from "../shared/names.ts";
import { hush, speakReply } from "../shared/speech.ts";
import { pageWords } from "../shared/words.ts";
import { go } from "./address.ts";
import { openGame } from "./arriving.ts";
import { isDramatic, jot, journal, turningTo } from "./journal.ts";
import { announce, call, store } from "./store.ts";

/** A word from the game that is no part of the story. */
export interface Aside {
  heading?: string;
  text: string;
  choices: { label: string; call: ToolCall }[];
}

export const aside = signal<Aside>();
export const readsAloud = keptSwitch("reads-aloud");
/** The sheet that is open, by name. */
export const sheet = signal<string>();
/** The view of the notebook that is showing. */
export const notebookView = signal("notes");
/** The read-back whose card has been closed here, though the server may not have heard yet. */
export const declined = signal<string>();
/** How many moves have been made and shown. */
export const movesShown = signal(0);

const withoutCues = (words: string): string => grammar().withoutCues(words);

const choicesIn = ({ choices = [], choice_calls = [] }: ToolResult): Aside["choices"] =>
  choice_calls.map((each, at) => ({ label: choices[at] ?? "", call: each }));

function hintIn({ hint, level = 1, next }: ToolResult): Aside {
  const step = next as ToolCall | undefined;
  const stronger = { label: pageWords("hint.stronger"), call: { tool: "get_hint", arguments: { level: level + 1 } } };
  const choices = step ? [{ label: pageWords("hint.doIt"), call: step }] : level < 3 ? [stronger] : [];
  return { heading: pageWords("hint.title"), text: withoutCues(String(hint)), choices };
}

/** These tools read out what the page already shows somewhere. */
const SHOWN_BY: Record<string, (result: ToolResult) => unknown> = {
  start_case: () => {},
  restart_case: () => {},
  withdraw_accusation: () => {},
  reopen_case: () => {},
  give_up: () => {},
  erase_my_data: () => {},
  list_cases: () => go("/"),
  get_record: () => go("/record"),
  get_help: () => (sheet.value = "help"),
  save_progress: () => (sheet.value = "elsewhere"),
  list_suspects: () => jot({ tab: "people", person: undefined }),
  get_accusation_options: () => jot({ tab: "accuse" }),
  accuse: ({ committed }) =>
    committed || jot({ tab: "accuse", charge: { ...journal.value.charge, ...store.state.value?.view.staged } }),
  hear_ending: () => jot({ hasLeftShowdown: true, isEndingOpen: true }),
  get_hint: (result) => (aside.value = hintIn(result)),
  review_notes({ briefing, timeline }) {
    notebookView.value = timeline ? "timeline" : "notes";
    jot(briefing ? { isBriefed: false } : { tab: "notebook" });
  },
};

/** Puts the story's words where they belong. False if the result has none. */
function showStory(result: ToolResult, { tool, arguments: sent }: ToolCall, view: View, asked?: string): boolean {
  const { said, description, new_to_you } = result;
  const by = view.suspects.find(({ name }) => name === result.suspect)?.id;
  const [first] = view.told;
  if (new_to_you && first) {
    if (asked) jot({ asked: { ...journal.value.asked, [first.number]: asked } });
    return true;
  }
  const events = view.told.filter((entry) => entry.event && isDramatic(entry, view));
  const say = said ?? events.reduce((words, event) => words.replace(event.say, ""), description ?? "").trim();
  const before = events.find(({ number }) => number >= journal.value.seen)?.number;
  if (before !== undefined && say) jot({ interrupted: { before, say } });
  if (said && by) {
    const topic = tool === "question_suspect" ? String(result.topic ?? sent.topic) : undefined;
    const remark = { by, before: before ?? view.notebook.length, asked, topic, say };
    jot({ tab: "people", person: by, remarks: [...journal.value.remarks, remark].slice(-200) });
  } else if (say && first && !first.by && !first.event && say.includes(first.say)) jot(turningTo(view.told, view));
  else if (say) jot({ tab: "scene", reading: { heading: asked ?? pageWords("scene.youTry"), texts: [say] } });
  return Boolean(say);
}

function show(result: ToolResult, made: ToolCall, asked?: string): void {
  const view = store.state.value?.view;
  // These are tapped on the shelf and under an ending, where an aside has no place.
  const opensACase = made.tool === "start_case" || made.tool === "restart_case";
  if (opensACase && result.refusal === "not_allowed") return void announce(withoutCues(result.narration));
  if (!view) return;
  if (result.asking === "confirmed") declined.value = undefined;
  if (result.ok && Object.hasOwn(SHOWN_BY, made.tool)) return void SHOWN_BY[made.tool]?.(result);
  if (result.ok && view.outcome) return;
  if (showStory(result, made, view, asked)) return;
  const listener = result.asking === "topic" && result.suspect_id;
  if (listener) jot({ tab: "people", person: listener });
  aside.value = { text: withoutCues(result.narration), choices: result.asking ? choicesIn(result) : [] };
}

const UNSENT: ToolResult = { ok: false, refusal: "try_again", speech: "", narration: "" };
/** The player's words for the move that is being made, and whether the server has answered it. */
let turn: { asked?: string; isSent: boolean } = { isSent: false };

async function send({ tool, arguments: { game, ...values } }: ToolCall): Promise<ToolResult> {
  turn.isSent = true;
  const isOtherGame = game !== undefined && !isSameGame(`${game}`, store.state.value?.game);
  if (isOtherGame && !(await openGame(`${game}`))) return UNSENT;
  const takesParts = store.shelf.value?.tools.find(({ name }) => name === tool)?.inputSchema.properties ?? {};
  const result = await call(tool, "whole" in takesParts ? { ...values, whole: true } : values);
  if (result) show(result, { tool, arguments: values }, turn.asked);
  return result ?? UNSENT;
}

const conversation = new Conversation(pageRouter, send);
const inTurn = pLimit(1);

function takeTurn(asked: string | undefined, move: () => Promise<ToolResult>): Promise<ToolResult> {
  return inTurn(async () => {
    const view = store.state.value?.view;
    hush();
    const earlier = aside.value;
    turn = { asked, isSent: false };
    conversation.learn({ game: undefined, titles: store.shelf.value?.cases.map(({ title }) => title) ?? [] });
    if (view) conversation.learn(namesIn(view));
    const result = await move();
    if (aside.value === earlier) aside.value = undefined;
    // The router answered by itself.
    if (!turn.isSent)
      aside.value = { text: withoutCues(result.narration), choices: result.ok ? choicesIn(result) : [] };
    const cast = store.state.value?.view.suspects.map(({ name }) => name) ?? [];
    if (readsAloud.value) speakReply({ ...result, narration: withoutCues(result.narration) }, cast);
    movesShown.value++;
    return result;
  });
}

/** `asked` is the move as the player would have put it. */
export const play = (tool: string, values: ToolArguments = {}, asked?: string): Promise<ToolResult> =>
  takeTurn(asked, () => conversation.call({ tool, arguments: values }));

/** `to` is the person whom the player is facing, who gets whatever is not plainly meant for the game. */
export function say(
  sentence: string,
  { to, objection }: { to?: string; objection?: string } = {},
): Promise<ToolResult> {
  return takeTurn(sentence, async () => {
    conversation.learn({ objection });
    if (!to) return conversation.say(sentence);
    conversation.turnTo(to);
    const staysHere = grammar().isPutToListener(sentence) && !conversation.isSaidToSomeone(sentence);
    const result = staysHere ? undefined : await conversation.say(sentence);
    if (result && (turn.isSent || result.ok)) return result;
    return conversation.call({ tool: "question_suspect", arguments: { suspect: to, topic: sentence } });
  });
}
