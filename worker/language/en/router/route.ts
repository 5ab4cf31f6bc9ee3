/** From a whole sentence to a tool call, with no language model. It asks when it is unsure, and never guesses at a yes. */

import type { ToolCall } from "../../../base/tool-result.ts";
import type { Memory, Routed } from "../../memory.ts";
import { ASIDE } from "../../memory.ts";
import { matchAccusation, matchAmendment } from "./accusations.ts";
import { matchAction } from "./actions.ts";
import { callOf } from "./call.ts";
import type { Dialect } from "./dialect.ts";
import { matchIntent } from "./intents.ts";
import { gameCodeIn, namesAnything, peopleIn } from "./names.ts";
import { tidy, withoutPreamble, wordCount } from "./plain.ts";
import type { ShortReply } from "./replies.ts";
import { ordinalIn, shortReplyIn } from "./replies.ts";
import { checking, matchAddress, matchSecondPerson, matchTalk } from "./talk.ts";

const LONGEST_SENTENCE = 400;
const LONGEST_SHORT_REPLY = 16;

/** What follows one of these replaces what came before. */
const CORRECTS =
  /^.*\b(?:never ?mind|forget (?:it|that)|scratch that|no,? wait|wait,? no|on second thoughts?|i meant?|make that|(?:i'd|i would) rather)\b[ ,]*(?=\S)/;
const STRONGER = /\b(?:stronger|bigger|better|clearer|more specific|more help)\b/;

const ASIDES = {
  dropped: "All right, nothing was spent. What would you like to do?",
  noMore: "That was all of it. What would you like to do?",
  carryOn: "What would you like to do next? Say help if you want ideas.",
  goodbye: "Goodbye. Every move is saved, so you can pick this up whenever you like.",
};

/** Answers the question that the last reply asked. */
function fill({ last }: Memory, words: string): ToolCall | undefined {
  if (last?.call.tool === "list_cases") return callOf("start_case", { case: words });
  const slot = last?.result.asking;
  if (!last || !slot || slot === "confirmed" || last.result.refusal === "bad_input") return undefined;
  const { part: _, confirmed: __, read_back: ___, ...kept } = last.call.arguments;
  return { tool: last.call.tool, arguments: { ...(last.result.ok ? {} : kept), [slot]: words } };
}

function answerShortly(reply: ShortReply, sentence: string, memory: Memory): Routed {
  const { call, result } = memory.last ?? {};
  const { asking, choice_calls: choices = [] } = result ?? {};
  const isOneOffered = choices.length === 1 && (asking || call?.tool === ASIDE);
  if (reply === "repeat") return "repeat";
  if (reply === "help") return callOf("get_help");
  if (reply === "goodbye") return { say: ASIDES.goodbye };
  if (reply === "hello" && !memory.kind) return callOf("get_help");
  if (reply === "yes" && isOneOffered) return choices[0];
  if (reply === "yes" || reply === "more") {
    const resumes = /\b(?:continue|carry on)\b/.test(sentence) && callOf("start_case");
    return (
      memory.nextPart ?? (asking ? "repeat" : resumes || { say: reply === "more" ? ASIDES.noMore : ASIDES.carryOn })
    );
  }
  if (reply === "unsure") return asking ? "repeat" : checking("have a hint", callOf("get_hint"));
  if (reply === "no" || reply === "cancel")
    return asking && call?.tool === "accuse" ? callOf("withdraw_accusation") : { say: ASIDES.dropped };
  return { say: ASIDES.carryOn };
}

/** Only a clear yes confirms. Another request lets the read-back lapse, and anything else calls it off. */
function answerReadBack(whole: string, sentence: string, memory: Memory, dialect: Dialect): Routed {
  const { call, result } = memory.last as NonNullable<Memory["last"]>;
  const reply = shortReplyIn(whole);
  if (reply === "yes" || ordinalIn(whole) === 0)
    return callOf(call.tool, { confirmed: true, read_back: result.read_back });
  if (reply === "repeat") return reply;
  const amended =
    call.tool === "accuse" && namesAnything(sentence, memory) ? matchAccusation(sentence, memory) : undefined;
  const other = amended ?? (call.tool === "accuse" ? matchAmendment(sentence, memory) : undefined);
  if (other && Object.keys(other.arguments).length > 0) return other;
  // Only a move makes the server forget a read-back, so only a move may stand in for a no.
  const move = namesAnything(sentence, memory) ? matchAction(sentence, memory, dialect) : undefined;
  return move ?? callOf("withdraw_accusation");
}

function matchHintLevel(sentence: string, { last }: Memory): ToolCall | undefined {
  const afterHint =
    last?.call.tool === "get_hint" && (STRONGER.test(sentence) || /\banother(?: hint| one)?$/.test(sentence));
  const isWanted = afterHint || (STRONGER.test(sentence) && /\bhint\b/.test(sentence));
  return isWanted ? callOf("get_hint", { level: Math.min(3, (last?.result.level ?? 1) + 1) }) : undefined;
}

/** Starting again loses a finished night's ending at once, so while that is being told it is checked first. */
function guarded(call: ToolCall | undefined, sentence: string, { last }: Memory): Routed {
  const isEnding = last?.result.phase === "over" && (last.result.more || last.call.tool !== "hear_ending");
  if (call?.tool !== "restart_case" || !isEnding || !/\b(?:play|try)\b.* again/.test(sentence)) return call;
  return {
    say: "Do you want to hear the ending, or start a new night, which wipes this one?",
    choices: [
      { label: "hear the ending", call: callOf("hear_ending") },
      { label: "start a new night", call },
    ],
  };
}

/** "No, I meant the cook": the last move again, with the name changed. */
function matchSecondThought(sentence: string, memory: Memory): ToolCall | undefined {
  const { call } = memory.last ?? {};
  const isPerson = peopleIn(sentence, memory)[0]?.text === sentence;
  return isPerson && call?.arguments.suspect
    ? callOf(call.tool, { ...call.arguments, part: undefined, suspect: sentence })
    : undefined;
}

function matchRequest(sentence: string, whole: string, memory: Memory, dialect: Dialect): Routed {
  const { call, result } = memory.last ?? {};
  const isAccusing = call?.tool === "accuse" && result?.asking !== undefined;
  // A method or a motive is a little story, in which any verb may turn up.
  const isExplaining =
    isAccusing &&
    result.asking !== "culprit" &&
    !/^(?:i )?accuse|^(?:change )?the (?:method|motive|culprit)|^(?:ask|examine|search|look at|show|talk to|review|give me|what|how many)\b/.test(
      sentence,
    );
  if (isExplaining) return fill(memory, sentence);
  const opensWithAction = /^(?:ask|question|show|confront|present|tell (?!me|us)|(?:talk|speak) to)/.test(sentence);
  const isOver = result?.phase === "over";
  return (
    dialect.claim?.(sentence) ??
    (opensWithAction ? matchAction(sentence, memory, dialect) : undefined) ??
    (isOver ? undefined : (matchAddress(sentence, memory) ?? matchSecondPerson(sentence, memory))) ??
    matchHintLevel(sentence, memory) ??
    guarded(matchIntent(sentence), sentence, memory) ??
    (isOver && /\bwhat happened|\bexplain|\bwhy\b|\bwho\b/.test(sentence) ? callOf("hear_ending") : undefined) ??
    matchAccusation(sentence, memory) ??
    matchAction(sentence, memory, dialect) ??
    (CORRECTS.test(whole) ? matchSecondThought(sentence, memory) : undefined)
  );
}

/** The short reply that a sentence is, unless it is better read as a request or as an answer. */
function shortReplyMeant(whole: string, sentence: string, memory: Memory, dialect: Dialect): ShortReply | undefined {
  if (namesAnything(sentence, memory) || wordCount(whole) > LONGEST_SHORT_REPLY) return undefined;
  const reply = shortReplyIn(whole) ?? shortReplyIn(sentence);
  if (!reply || reply === "yes" || reply === "more") return reply;
  const intent = dialect.claim?.(sentence) ?? matchIntent(sentence);
  if (reply === "repeat" || reply === "help") return intent && !intent.tool.endsWith("start_case") ? undefined : reply;
  // The rest have cues of one word, which any sentence may hold.
  const isLong = wordCount(sentence) > 4;
  const isForASuspect =
    memory.listener && (reply === "hello" || (isLong && /\byour?\b(?! (?:are|were) doing)/.test(sentence)));
  const isAnAnswer = isLong && /^(?:method|motive)$/.test(memory.last?.result.asking ?? "") && reply !== "unsure";
  const asksMore =
    /(?:^|, )(?:who|what|which|where|when|why|how|did|was|were|is)\b|(?<!n't |not )\b(?:look|search|examine|ask|accuse|show)\b/.test(
      sentence,
    );
  return (intent && reply !== "unsure") || isForASuspect || isAnAnswer || asksMore ? undefined : reply;
}

export function route(spoken: string, memory: Memory, dialect: Dialect): Routed {
  const whole = spoken.length > LONGEST_SENTENCE ? "" : tidy(spoken);
  const { call, result } = memory.last ?? {};
  const sentence = withoutPreamble(whole.replace(CORRECTS, ""));
  if (result?.asking === "confirmed") return answerReadBack(whole, sentence, memory, dialect);
  if (!whole) return undefined;

  const choices = result?.choice_calls ?? [];
  const offered = choices.find((_, at) => [whole, sentence].includes(tidy(result?.choices?.[at] ?? "")));
  if (offered && !offered.arguments.part) return offered;
  const ordinal = ordinalIn(sentence);
  if (ordinal !== undefined) return choices.at(ordinal);
  const game = gameCodeIn(sentence);
  if (game) return callOf("start_case", { game });

  const reply = shortReplyMeant(whole, sentence, memory, dialect);
  if (reply) return answerShortly(reply, sentence, memory);
  const request = matchRequest(sentence, whole, memory, dialect);
  if (request) return request;
  if (/^(?:don'?t|do not)\b/.test(sentence)) return { say: ASIDES.dropped };
  // After words that were not understood, people start afresh more often than they answer.
  const answer = fill(memory, sentence);
  const isAnswer = result?.refusal !== "not_understood" || call?.tool === "accuse";
  const wayIn = memory.kind ? undefined : checking("start a case", callOf("start_case"));
  return (isAnswer ? answer : undefined) ?? matchTalk(sentence, whole, memory) ?? answer ?? wayIn;
}

/** "Search the tent and then ask the cook" is two requests. */
export function splitRequests(sentence: string): string[] {
  const next =
    /,? (?:and then|then|and after that|after that|and also),? (?=(?:ask|show|search|examine|look|talk|confront|take|use|read|check|go)\b)|,? and (?=(?:ask|show|confront|use) (?!him\b|her\b|them\b|about\b))/i;
  const requests = sentence.length > LONGEST_SENTENCE ? [sentence] : sentence.split(next);
  return requests.every((request) => wordCount(withoutPreamble(tidy(request))) > 1) && requests.length <= 3
    ? requests
    : [sentence];
}
