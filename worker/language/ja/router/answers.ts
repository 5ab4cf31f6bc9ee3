/** Sentences that mean something only after the last result. */

import type { ToolCall, ToolResult } from "../../../base/tool-result.ts";
import { callOf } from "../../calls.ts";
import { ASIDE, type Aside, type Memory, type Routed } from "../../memory.ts";
import { CALL_OFF } from "../../plain/answers.ts";
import { tidy } from "../text.ts";
import { matchAccusation } from "./accusations.ts";
import { matchAction } from "./actions.ts";
import type { Dialect } from "./dialect.ts";
import { isPerson } from "./names.ts";
import { ordinalIn, type ShortReply, shortReplyIn } from "./replies.ts";

export const ASIDES = {
  dropped: "わかりました。何も消費していません。次はどうしますか？",
  noMore: "つづきはありません。次はどうしますか？",
  carryOn: "次はどうしますか？迷ったら「ヘルプ」と言ってください。",
  goodbye: "お疲れさまでした。ここまでの捜査は保存されていますので、いつでも再開できます。",
};

/** To say the step again agrees to that step, and to no other. */
const ECHOES: Record<string, RegExp> = {
  accuse: /^(?:はい、?)?告発(?:します|する|してください)$/,
  give_up: /^(?:はい、?)?ギブアップ(?:します|する)$/,
};

export const offering = (say: string, call: ToolCall): Aside => ({ say, choices: [{ label: "はい", call }] });

export const oneAtATime = ({ choices = [], choice_calls: calls = [] }: ToolResult): Aside => ({
  say: `ひとつずつ進めましょう。${choices.join("と")}の、どれを先にしますか？`,
  choices: calls.map((call, at) => ({ label: choices[at] ?? "", call })),
});

export function answerShortly(reply: ShortReply, memory: Memory, { goOn }: Dialect): Routed {
  const { call, result } = memory.last ?? {};
  const { asking, choice_calls: choices = [] } = result ?? {};
  const agrees = reply === "yes" || reply === "okay";
  if (reply === "repeat") return reply;
  if (reply === "help" || (reply === "hello" && !memory.kind)) return callOf("get_help");
  if (reply === "goodbye") return { say: ASIDES.goodbye };
  if (agrees && choices.length === 1 && (asking || call?.tool === ASIDE)) return choices[0];
  if ((agrees || reply === "more") && (memory.nextPart || asking)) return memory.nextPart ?? "repeat";
  if (reply === "more") {
    if (result?.phase === "over" && !memory.objection && call?.tool !== "hear_ending") return callOf("hear_ending");
    if (goOn && result?.phase !== "over") return goOn;
    return memory.kind ? { say: ASIDES.noMore } : callOf("start_case");
  }
  if (reply === "unsure") return asking ? "repeat" : offering("ヒントを出しましょうか？", callOf("get_hint"));
  if (reply === "no") return asking && call?.tool === "accuse" ? CALL_OFF : { say: ASIDES.dropped };
  return { say: ASIDES.carryOn };
}

/** Only a clear yes confirms, and はい？ is none. Another move lets the read-back lapse, and anything else calls it off. */
export function answerReadBack(spoken: string, sentence: string, memory: Memory, dialect: Dialect): Routed {
  const { call, result } = memory.last as NonNullable<Memory["last"]>;
  const reply = shortReplyIn(spoken);
  const isClear = !/[?？…]/.test(spoken);
  const isEchoed = ECHOES[call.tool]?.test(tidy(spoken));
  if (isClear && (reply === "yes" || isEchoed || ordinalIn(spoken) === 0))
    return callOf(call.tool, { confirmed: true, read_back: result.read_back });
  if (reply === "repeat") return reply;
  const change = sentence.replace(/^(?:いいえ|はい)、(?:でも、?)?/, "");
  const amended = isPerson(change, memory) ? callOf("accuse", { culprit: change }) : matchAccusation(change, memory);
  if (call.tool === "accuse" && amended && Object.keys(amended.arguments).length > 0) return amended;
  const move = matchAction(change, memory, dialect);
  // Only a move makes the server forget a read-back, so only a move with its object may stand in for a no.
  const isMove =
    typeof move === "object" && /^(?:examine_evidence|search_location)$/.test(move.tool) && /を/.test(change);
  return isMove ? move : CALL_OFF;
}
