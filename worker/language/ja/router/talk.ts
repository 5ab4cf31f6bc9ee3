/** Sentences with no verb of the game's: words said straight to a suspect, follow-ups, and bare names. */

import type { ToolCall } from "../../../base/tool-result.ts";
import { callOf } from "../../calls.ts";
import type { Memory, Routed } from "../../memory.ts";
import { ask, isInterview } from "../../plain/answers.ts";
import type { Dialect } from "./dialect.ts";
import { isPerson, namesOneOf, personPattern, splitPerson, titleIn } from "./names.ts";

const LONGEST_NAME = 10;
const SECOND_PERSON = /あなた|貴方|あんた|お前|おまえ|^(?:君|きみ)[はがの]|白状|自白し|正直に|本当のこと/;
const QUESTION = /(?:か|の|かな|でしょう|だろう?|ね)$|どこ|何|なに|なぜ|どうして|誰|いつ|どう|教えて/;
const AN_ORDER = /[をにへ].*(?:[うくぐすつぶむる]|ます|てみて|たい)$/;

/** 長谷川さん、どこにいましたか, and the same with the name last. */
export function matchAddress(sentence: string, memory: Memory): ToolCall | undefined {
  const [who, rest = ""] = splitPerson(sentence, memory) ?? [];
  const opening = /^(?:[、 ]|から見て、?|としては、?|に(?:お?(?:聞き|尋ね|伺い)[ぁ-ん]*|質問です[ぁ-ん]*)、)(?=.)/.exec(
    rest,
  )?.[0];
  if (who && opening && !/^(?:彼|[あこそ]の)/.test(who)) return ask(who, rest.slice(opening.length));
  const [, lead, middle, tail] =
    new RegExp(`^(.+[かねよ])、(${personPattern(memory)})、(.+)$`, "u").exec(sentence) ?? [];
  if (middle) return ask(middle, `${lead}、${tail}`);
  const [, words, last] = new RegExp(`^(.+)、(${personPattern(memory)})$`, "u").exec(sentence) ?? [];
  return words && (QUESTION.test(words) || SECOND_PERSON.test(words) || /^こん[にば]/.test(words))
    ? ask(last, words)
    : undefined;
}

/** In an interview, "you" is the suspect. */
export const matchSecondPerson = (sentence: string, { listener }: Memory): ToolCall | undefined =>
  listener && SECOND_PERSON.test(sentence) ? ask(listener, sentence) : undefined;

/** A question about somebody, put to that somebody. */
function matchAboutPerson(sentence: string, memory: Memory): ToolCall | undefined {
  const [who, rest = ""] = splitPerson(sentence, memory) ?? [];
  if (!who) return undefined;
  if (/^のアリバイ/.test(rest)) return ask(who, "alibi");
  if (/^の(?:推理|考え|意見|見立て)/.test(rest)) return ask(who, rest.slice(1));
  const topic = /^(?:には?|は)、?(.+?)(?:について|のこと)(?:[をは]|、)?(?:何|どう|なん|$)/.exec(rest)?.[1];
  if (topic) return ask(who, topic);
  const isPutToThem =
    /^(?:に[^つ]|から.)/.test(rest) || (/^は./.test(rest) && QUESTION.test(rest) && !isInterview(memory));
  return isPutToThem ? ask(who, rest.slice(1)) : undefined;
}

export function matchTalk(sentence: string, memory: Memory, isQuestion: boolean, dialect: Dialect): Routed {
  const { call } = memory.last ?? {};
  const title = titleIn(sentence, memory);
  if (title && title !== memory.title) return callOf("start_case", { case: title });
  const name = sentence.replace(
    /(?:については|は|も|を)?(?:どう(?:ですか)?|お願い(?:します)?|頼む|です|だ|かな|にしよう)?$/,
    "",
  );
  if (isPerson(name.replace(/に$/, ""), memory)) {
    const isSameAgain = /に[はも]$/.test(sentence) && call?.tool === "question_suspect";
    if (isSameAgain) return ask(name.slice(0, -1), `${call.arguments.topic ?? ""}`);
    return isInterview(memory) && /について/.test(sentence) ? ask(memory.listener, name) : ask(name.replace(/に$/, ""));
  }
  const aboutPerson = matchAboutPerson(sentence, memory);
  if (aboutPerson) return aboutPerson;

  const look = callOf("examine_evidence", { item: sentence });
  const asks = isQuestion || QUESTION.test(sentence);
  const isOrder = AN_ORDER.test(sentence) && !asks;
  const [isThing, isPlace] = [namesOneOf(name, memory.things), namesOneOf(name, memory.places)];
  const isBare = name === sentence && name.length <= LONGEST_NAME && !asks && !/[はがをて]/.test(name);
  if (isInterview(memory) && !(isBare && (isThing || isPlace))) {
    const said = ask(memory.listener, sentence);
    return isOrder ? { ...look, isGuess: true, orElse: said } : said;
  }
  if (!memory.kind) return undefined;
  // A question that opens with a person is no look at a thing that it happens to name.
  const [who, rest] = splitPerson(sentence, memory) ?? [];
  if (who && asks && !rest?.startsWith("の") && !dialect.isDeserted) return ask(who);
  if (dialect.guessOrder && isOrder) return dialect.guessOrder(sentence);
  if (isThing) return look;
  return isPlace ? callOf("search_location", { place: sentence }) : { ...look, isGuess: true };
}
