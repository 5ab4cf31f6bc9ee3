/** From a whole sentence to a tool call, with no language model. It asks when it is unsure, and never guesses at a yes. */

import { codeIn } from "../../../base/codes.ts";
import type { ToolCall } from "../../../base/tool-result.ts";
import { UNLOCK_CODE_WORDS } from "../../../base/unlock-codes.ts";
import { callOf, fill, LONGEST_ARGUMENT, LONGEST_SENTENCE } from "../../calls.ts";
import type { Memory, Routed } from "../../memory.ts";
import { matchAccusation } from "./accusations.ts";
import { matchAction } from "./actions.ts";
import { ASIDES, answerReadBack, answerShortly, shortReplyMeant } from "./answers.ts";
import type { Dialect } from "./dialect.ts";
import { matchIntent } from "./intents.ts";
import { gameCodeIn, namesAnything, peopleIn, titleIn } from "./names.ts";
import { tidy, withoutPreamble, wordCount } from "./plain.ts";
import { ordinalIn } from "./replies.ts";
import { checking, isInterview, matchAddress, matchSecondPerson, matchTalk } from "./talk.ts";

/** What follows one of these replaces what came before. */
const CORRECTS =
  /^.*\b(?:never ?mind|forget (?:it|that)|scratch that|no,? wait|wait,? no|on second thoughts?|i meant?|make that|(?:i'd|i would) rather)\b[ ,]*(?=\S)/;
const STRONGER = /\b(?:stronger|bigger|better|clearer|more specific|more help)\b/;

function matchHintLevel(sentence: string, { last }: Memory): ToolCall | undefined {
  const afterHint =
    last?.call.tool === "get_hint" && (STRONGER.test(sentence) || /\banother(?: hint| one)?$/.test(sentence));
  const isWanted = afterHint || (STRONGER.test(sentence) && /\bhint\b/.test(sentence));
  return isWanted ? callOf("get_hint", { level: Math.min(3, (last?.result.level ?? 1) + 1) }) : undefined;
}

/** Checks first what the server would do at once: a dear hint, or a restart that would lose the ending. */
function guarded(call: ToolCall | undefined, sentence: string, { last }: Memory, { hintWarning }: Dialect): Routed {
  if (call?.tool === "get_hint" && hintWarning && last?.call.tool !== call.tool && last?.result.phase !== "over")
    return { say: hintWarning, choices: [{ label: "yes", call }] };
  if (call?.tool === "give_up" && last?.result.phase === "over") return callOf("hear_ending");
  const isEnding = last?.result.phase === "over";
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

/** Whatever is said to an objection is an answer to it. */
function answerObjection(sentence: string, memory: Memory, dialect: Dialect): ToolCall {
  if (/\b(?:skip|give up|enough|move on)\b/.test(sentence)) return callOf("hear_ending");
  const shown = matchAction(sentence, memory, dialect);
  return shown?.tool === "present_evidence" && shown.arguments.item
    ? shown
    : callOf("present_evidence", { item: sentence.slice(0, LONGEST_ARGUMENT) });
}

/** A case named anywhere in a sentence about playing, or described: "the escape room", "the short one". */
function matchCase(sentence: string, memory: Memory): ToolCall | undefined {
  const isAboutPlaying =
    /^(?:try|do|play|start|pick|go with|have)\b|\b(?:can (?:i|we)|let's|like to|want to) (?:try|do|play)\b|\bwhich\b/.test(
      sentence,
    );
  const described = /\b(?:escape room|party game|(?:short|quick|long|easi)est)\b/.test(sentence) && sentence;
  const wanted = isAboutPlaying && !/ again$/.test(sentence) && (titleIn(sentence, memory) ?? described);
  const isThing = !/^(?:play|start)\b/.test(sentence) && wanted === memory.title;
  return wanted && !isThing ? callOf("start_case", { case: wanted }) : undefined;
}

/** "Explain the funnel" and "what did the letter say" are questions for whoever is being interviewed. */
function intentMeant(sentence: string, memory: Memory): ToolCall | undefined {
  const intent = matchIntent(sentence);
  const about = `${intent?.arguments.about ?? ""}`;
  if (!about || !memory.listener || !isInterview(memory)) return intent;
  const isOfTheStory = /^(?:explain|how does) /.test(sentence)
    ? namesAnything(about, memory) || /^(?:th(?:is|at)|yourself|your|why)\b/.test(about)
    : /^(?:what (?:did|has)|who had) /.test(sentence) && peopleIn(about, memory).length === 0;
  return isOfTheStory ? callOf("question_suspect", { suspect: memory.listener, topic: sentence }) : intent;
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
  const intent = intentMeant(sentence, memory);
  if (memory.objection && !(intent && /^(?:get_|review_|hear_|restart|list_|erase_|save_)/.test(intent.tool)))
    return answerObjection(sentence, memory, dialect);
  return (
    dialect.claim?.(sentence, memory) ??
    matchCase(sentence, memory) ??
    (opensWithAction ? matchAction(sentence, memory, dialect) : undefined) ??
    (isOver ? undefined : (matchAddress(sentence, memory) ?? matchSecondPerson(sentence, memory))) ??
    matchHintLevel(sentence, memory) ??
    guarded(intent, sentence, memory, dialect) ??
    (isOver && /\bwhat happened|\bexplain|\bwhy\b|\bwho\b/.test(sentence) ? callOf("hear_ending") : undefined) ??
    matchAccusation(sentence, memory) ??
    matchAction(sentence, memory, dialect) ??
    (isInterview(memory) && /^(?:can|could|will) you /.test(whole)
      ? matchSecondPerson(`you ${sentence}`, memory)
      : undefined) ??
    (CORRECTS.test(whole) ? matchSecondThought(sentence, memory) : undefined)
  );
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
  const code = codeIn(sentence.replace(/^.*\b(?:code(?: is)?|unlock|redeem)\b/, ""), UNLOCK_CODE_WORDS);
  if (code || (call?.tool === "unlock_case" && result?.asking && wordCount(sentence) >= UNLOCK_CODE_WORDS - 1))
    return callOf("unlock_case", { code: code ?? sentence });
  const game = gameCodeIn(sentence);
  if (game) return callOf("start_case", { game });

  const reply = shortReplyMeant(whole, sentence, memory, dialect);
  if (reply) return answerShortly(reply, sentence, memory, dialect);
  const request = matchRequest(sentence, whole, memory, dialect);
  if (request) return request;
  if (/^(?:don'?t|do not)\b/.test(sentence)) return { say: ASIDES.dropped };
  // After words that were not understood, people start afresh more often than they answer.
  const answer = fill(memory, sentence);
  const isAnswer = result?.refusal !== "not_understood" || call?.tool === "accuse";
  const wayIn = memory.kind ? undefined : checking("start a case", callOf("start_case"));
  return (isAnswer ? answer : undefined) ?? matchTalk(sentence, whole, memory, dialect) ?? answer ?? wayIn;
}

/** "Search the tent and then ask the cook" is two requests. */
export function splitRequests(sentence: string): string[] {
  const next =
    /,? (?:and then|then|and after that|after that|and also),? (?=(?:ask|show|search|examine|look|talk|confront|take|use|read|check|go)\b)|,? and (?=(?:ask|show|confront|use|hook|rub|unlock) (?!him\b|her\b|them\b|about\b)|(?:examine|open|take|draw|put on) (?:the|a) )/i;
  // Whoever is rung up is the one who is asked.
  const isOne = sentence.length > LONGEST_SENTENCE || /^(?:\w+ ){0,3}(?:ring|call|phone|telephone) /i.test(sentence);
  const requests = isOne ? [sentence] : sentence.split(next);
  return requests.every((request) => wordCount(withoutPreamble(tidy(request))) > 1) && requests.length <= 3
    ? requests
    : [sentence];
}
