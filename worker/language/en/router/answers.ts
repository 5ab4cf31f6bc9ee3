/** Sentences that mean something only after the last result: a yes, a no, or the answer to its question. */

import { callOf } from "../../calls.ts";
import type { Memory, Routed } from "../../memory.ts";
import { ASIDE } from "../../memory.ts";
import { matchAccusation, matchAmendment } from "./accusations.ts";
import { matchAction } from "./actions.ts";
import type { Dialect } from "./dialect.ts";
import { matchIntent } from "./intents.ts";
import { namesAnything } from "./names.ts";
import { wordCount } from "./plain.ts";
import type { ShortReply } from "./replies.ts";
import { opensWithYes, ordinalIn, shortReplyIn } from "./replies.ts";
import { checking } from "./talk.ts";

const LONGEST_SHORT_REPLY = 16;

export const ASIDES = {
  dropped: "All right, nothing was spent. What would you like to do?",
  noMore: "That was all of it. What would you like to do?",
  carryOn: "What would you like to do next? Say help if you want ideas.",
  goodbye: "Goodbye. Every move is saved, so you can pick this up whenever you like.",
};

export function answerShortly(reply: ShortReply, sentence: string, memory: Memory, { goOn }: Dialect): Routed {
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
    const isEndingUntold = result?.phase === "over" && !memory.objection && call?.tool !== "hear_ending";
    return (
      memory.nextPart ??
      (reply === "more" && isEndingUntold ? callOf("hear_ending") : undefined) ??
      (asking
        ? "repeat"
        : (reply === "more" && result?.phase !== "over" && goOn) ||
          resumes || { say: reply === "more" ? ASIDES.noMore : ASIDES.carryOn })
    );
  }
  if (reply === "unsure") return asking ? "repeat" : checking("have a hint", callOf("get_hint"));
  if (reply === "no" || reply === "cancel")
    return asking && call?.tool === "accuse" ? callOf("withdraw_accusation") : { say: ASIDES.dropped };
  return { say: ASIDES.carryOn };
}

/** Only a clear yes confirms. Another request lets the read-back lapse, and anything else calls it off. */
export function answerReadBack(whole: string, sentence: string, memory: Memory, dialect: Dialect): Routed {
  const { call, result } = memory.last as NonNullable<Memory["last"]>;
  const reply = shortReplyIn(whole);
  const isYesAndChatter = opensWithYes(whole) && !namesAnything(whole, memory) && !matchIntent(whole);
  if (reply === "yes" || isYesAndChatter || ordinalIn(whole) === 0)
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

/** The short reply that a sentence is, unless it is better read as a request or as an answer. */
export function shortReplyMeant(
  whole: string,
  sentence: string,
  memory: Memory,
  dialect: Dialect,
): ShortReply | undefined {
  if (namesAnything(sentence, memory) || wordCount(whole) > LONGEST_SHORT_REPLY) return undefined;
  const isMore = memory.nextPart && shortReplyIn(whole.replace(/.*, /, "")) === "more";
  const reply = isMore
    ? "more"
    : shortReplyIn(sentence) === "more"
      ? "more"
      : (shortReplyIn(whole) ?? shortReplyIn(sentence));
  if (!reply || reply === "yes" || reply === "more") return reply;
  const intent = dialect.claim?.(sentence, memory) ?? matchIntent(sentence);
  if (reply === "repeat" || reply === "help") return intent && !intent.tool.endsWith("start_case") ? undefined : reply;
  // The rest have cues of one word, which any sentence may hold.
  const isLong = wordCount(sentence) > 4;
  const isForASuspect =
    memory.listener &&
    (reply === "hello" ||
      ((isLong || /^\w+n't you /.test(sentence)) && /\byour?\b(?! (?:are|were) doing)/.test(sentence)));
  const isAsked =
    /^(?:method|motive)$/.test(memory.last?.result.asking ?? "") ||
    memory.objection ||
    memory.last?.call.tool === "list_cases";
  const isAnAnswer = isLong && isAsked && reply !== "unsure";
  const asksMore =
    /(?:^|, )(?:who|what|which|where|when|why|how|did|was|were|is|does|(?:could|can|has|are) (?:the|s?he|they))\b|(?<!n't |not )\b(?:look|search|examine|ask|accuse|show|try|play|see|check|wait (?:for|until) the)\b/.test(
      sentence,
    );
  return (intent && reply !== "unsure") || isForASuspect || isAnAnswer || asksMore ? undefined : reply;
}
