/** From a whole sentence to a tool call, with no language model. It asks when it is unsure, and never guesses at a yes. */

import type { ToolCall } from "../../../base/tool-result.ts";
import { callOf, fill, LONGEST_SENTENCE } from "../../calls.ts";
import type { Memory, Routed } from "../../memory.ts";
import { ask, choiceLabelled, codeCall, isInterview } from "../../plain/answers.ts";
import { inFigures } from "../numbers.ts";
import { CORRECTION, FILLER, tidy } from "../text.ts";
import { matchAccusation } from "./accusations.ts";
import { matchAction } from "./actions.ts";
import { ASIDES, answerReadBack, answerShortly, offering, oneAtATime } from "./answers.ts";
import type { Dialect } from "./dialect.ts";
import { declinesIntent, matchIntent } from "./intents.ts";
import { isPerson, splitPerson } from "./names.ts";
import { ordinalIn, shortReplyIn } from "./replies.ts";
import { matchAddress, matchSecondPerson, matchTalk } from "./talk.ts";

const OPENING = new RegExp(`^(?:${FILLER}|(?:はい|うん|ええ)、)+(?=.)`, "u");
const CORRECTS = new RegExp(`^(.*)${CORRECTION}(?=.)`, "u");
const ALL_OF_THEM = /^(?:両方|りょうほう|どちらも|どっちも|全部|すべて|全て)[ぁ-ん]*$/;
const STRONGER =
  /(?:もっと|もう少し|さらに|より)(?:強|詳し|くわし|具体的|はっきり|[わ分]かりやす|ヒント)|強いヒント|次のヒント|もう(?:一つ|ひとつ|1つ)/;

/** The last clause stands for the whole, unless it only mends a word: 店主に瓶、いや、グラスを見せる. */
function meantIn(whole: string, memory: Memory, dialect: Dialect): string {
  const [dropped = "", before = ""] = CORRECTS.exec(whole) ?? [];
  const rest = whole.slice(dropped.length).replace(OPENING, "");
  const [who, after = ""] = splitPerson(before.replace(OPENING, ""), memory) ?? [];
  if (/(?:犯人|手口|動機)は/.test(before) && !/^(?:犯人|手口|動機)は|を.+[るすく]$/.test(rest))
    return whole.replace(OPENING, "");
  return who && /^に[^、]+$/.test(after) && !/に(?!ついて)/.test(rest) && !matchAction(before, memory, dialect)
    ? `${who}に${rest}`
    : rest;
}

/** Checks first what the server would do at once: a dear hint, or a restart that would lose an ending not yet heard. */
function guarded(call: ToolCall, sentence: string, { last }: Memory, { hintWarning }: Dialect): Routed {
  const isOver = last?.result.phase === "over";
  if (call.tool === "get_hint" && hintWarning && last?.call.tool !== call.tool && !isOver)
    return offering(hintWarning, call);
  if (call.tool === "give_up" && isOver) return callOf("hear_ending");
  const isEnding = isOver && (last.result.more || last.call.tool !== "hear_ending");
  if (call.tool !== "restart_case" || !isEnding || !/^もう/.test(sentence)) return call;
  return {
    say: "真相を聞きますか？それとも、今回の記録を消して最初から始めますか？",
    choices: [
      { label: "真相を聞く", call: callOf("hear_ending") },
      { label: "最初から始める", call },
    ],
  };
}

function intentMeant(sentence: string, { last }: Memory): ToolCall | undefined {
  const isStronger =
    STRONGER.test(sentence) &&
    (/ヒント/.test(sentence) || (last?.call.tool === "get_hint" && !/[をに](?!し)/.test(sentence)));
  return isStronger ? callOf("get_hint", { level: Math.min(3, (last?.result.level ?? 1) + 1) }) : matchIntent(sentence);
}

function matchRequest(sentence: string, memory: Memory, dialect: Dialect): Routed {
  const { call, result } = memory.last ?? {};
  const isOver = result?.phase === "over";
  const intent = intentMeant(sentence, memory);
  const found = matchAction(sentence, memory, dialect);
  const action = found === "forbidden" ? undefined : found;
  // Whatever is said to an objection is an answer to it.
  if (memory.objection && !(intent && /^(?:get_|review_|hear_|restart|list_|erase_|save_)/.test(intent.tool))) {
    if (/スキップ|飛ば[しす]|ギブアップ|降参|もういい/.test(sentence)) return callOf("hear_ending");
    return action?.tool === "present_evidence" && action.arguments.item
      ? action
      : callOf("present_evidence", { item: sentence });
  }
  const accusation = dialect.isDeserted || isOver ? undefined : matchAccusation(sentence, memory);
  // A method or a motive is a little story, in which any verb may turn up.
  if (call?.tool === "accuse" && /^(?:method|motive)$/.test(result?.asking ?? "") && !intent) {
    const isMove = /(?:調べ|捜索|聞[いきく]|質問|突きつけ|見せ)/.test(sentence) && action;
    return (/(?:犯人|手口|動機)[はを]|告発/.test(sentence) && accusation) || isMove || fill(memory, sentence);
  }
  const isPutToSomeone =
    /^(?:question_suspect|present_evidence)$/.test(action?.tool ?? "") &&
    ![undefined, memory.listener].includes(action?.arguments.suspect as string | undefined);
  // After a name and a pause, 聞かせてください is said to them, and 見せる or 調べて is still a move.
  const isMove = action && (/[くするう]$|[くするう](?:よ|ぞ)$/.test(sentence) || /調べて|突きつけ/.test(sentence));
  const addressed = isOver || isMove || accusation?.arguments.culprit ? undefined : matchAddress(sentence, memory);
  if (addressed) return addressed;
  if (isPutToSomeone && intent?.tool !== "list_suspects" && !(isOver && intent)) return action;
  if (intent) return guarded(intent, sentence, memory, dialect);
  if (isOver && /何があった|なぜ|どうして|誰|説明/.test(sentence)) return callOf("hear_ending");
  if (
    declinesIntent(sentence) ||
    (found === "forbidden" && !(isInterview(memory) && !/調べ|捜索|[見聞]/.test(sentence)))
  )
    return { say: ASIDES.dropped };
  return accusation ?? matchSecondPerson(sentence, memory) ?? action;
}

export function route(spoken: string, memory: Memory, dialect: Dialect): Routed {
  const whole = spoken.length > LONGEST_SENTENCE ? "" : tidy(spoken);
  const { call, result } = memory.last ?? {};
  const sentence = meantIn(whole, memory, dialect);
  if (result?.asking === "confirmed") return answerReadBack(whole && spoken, sentence, memory, dialect);
  if (!whole) return undefined;

  const offered = choiceLabelled(whole, memory) ?? choiceLabelled(sentence, memory);
  if (offered && !offered.arguments.part) return offered;
  const ordinal = ordinalIn(sentence);
  if (ordinal !== undefined) return result?.choice_calls?.at(ordinal);
  if (result?.refusal === "ambiguous" && ALL_OF_THEM.test(sentence)) return oneAtATime(result);
  const code = codeCall(whole) ?? codeCall(inFigures(sentence));
  if (code) return code;

  const isQuestion = /[?？]\s*$/.test(spoken);
  const reply = shortReplyIn(whole) ?? shortReplyIn(sentence);
  const claimed = dialect.claim?.({ spoken, sentence, reply }, memory);
  if (claimed) return claimed;
  if (reply === "hello" && isInterview(memory)) return ask(memory.listener, sentence);
  if (reply) return answerShortly(reply, memory, dialect);

  // いや、藤田さん is the last move again, with the name changed.
  const renamed = sentence.replace(/^.+(?:じゃ|では)なくて?、?|(?:に|です|だ)$/g, "");
  if ((CORRECTS.test(whole) || /なく/.test(sentence)) && isPerson(renamed, memory) && call?.arguments.suspect)
    return callOf(call.tool, { ...call.arguments, part: undefined, suspect: renamed });
  const request = matchRequest(sentence, memory, dialect);
  if (request) return request;
  // After words that were not understood, people start afresh more often than they answer.
  const answer = fill(memory, sentence);
  if (answer && (result?.refusal !== "not_understood" || call?.tool === "accuse")) return answer;
  const wayIn = memory.kind ? undefined : offering("よくわかりませんでした。事件を始めますか？", callOf("start_case"));
  if (dialect.lastResort) return answer ?? dialect.lastResort(sentence, memory);
  return matchTalk(sentence, memory, isQuestion, dialect) ?? answer ?? wayIn;
}

const THEN =
  /(?<=(?:調べ|捜索し|探し|聞い|見せ|突きつけ|取っ|拾っ|読ん)[てで])(?:から、?|、(?:それから|そのあと|その後|次に)?、?|(?=[^ぁ-ん、下欲頂見行].*を))|(?<=[るくすむ])[。、](?:それから|そのあと|その後|次に|そして)、?/;

/** 台所を調べてから、店主に聞く is two requests. */
export function split(sentence: string): string[] {
  const requests =
    sentence.length > LONGEST_SENTENCE || /犯人|手口|動機|反応|顔色|て、?様子/.test(sentence)
      ? []
      : sentence.split(THEN);
  const isRequest = (each: string): boolean => /[をに].*(?:[うくすつぶむるてで]|たい|さい)[。！]?$/.test(each);
  return requests.length > 1 && requests.length <= 3 && requests.every(isRequest) ? requests : [sentence];
}
