/** Splits a spoken accusation into who, how and why. The server works out what each part means. */

import type { Part } from "../../../../case/format/types.ts";
import type { ToolCall } from "../../../base/tool-result.ts";
import { callOf } from "../../calls.ts";
import type { Memory } from "../../memory.ts";
import { splitPerson } from "./names.ts";

const HEADING =
  /(?:(?<culprit>真?犯人|はんにん|(?:殺した|やった)の)|(?<method>手口|殺害方法|方法|凶器|手段|死因)|動機|理由)(?:は、?|:|を(?=.+に(?:変|し)))/g;
const NAMES_ONE =
  /^(?<who>.+?)(?:を(?:犯人として)?告発[ぁ-ん]*|(?:が|こそ)真?犯人(?:だ|です)?(?:と思[ぁ-ん]+|に違いない|(?:なん)?じゃないかな?|だろう|でしょう|かな|[よね])?|の(?:犯行|仕業)(?:だ|です)?|がやった(?:んだ|んです)?)(?:$|、(?<rest>.*))/;
const WHY = /^(.+?(?:のために?|ために?|目当て[でに]|目的で|欲しさに|から|ので|を恐れて|ようと(?:して)?))、?(.*)$/;
const DEED =
  /(?:殺し|殺害し|[毒撲絞刺射]殺し|死なせ|殴っ|殴り|盛っ|盛り|させ|飲ませ|刺し|絞め|落とし)(?:た|ました)(?:んだ|のだ|んです|のです|と思[ぁ-ん]+|に違いない)?$/;
const READY =
  /^(?:犯人を)?(?:告発|こくはつ)(?:$|を?(?:する|します|したい|しよう|させて))|(?:犯人|真相)[がは](?:わか|分か)(?:った|りました)|謎[はが](?:すべて|全て)?解けた|犯人を(?:当て|指名|名指し)|推理を(?:披露|発表)|事件を解決/;
const ASKS = /誰|だれ|何(?!か)|なに|なんで|どう|あなた|お前|あんた|君だ|(?:ですか|ますか|のか|たか)$/;

const trimmed = (words = ""): string =>
  words.replace(
    /^[、 ]+|(?:(?:です|でした|(?<!ん)だ|だった|で|であり)?(?:と思[ぁ-ん]+)?[よね]?|に(?:変[更え]|し|する)[ぁ-ん]*)(?:、(?:そして)?)?$/g,
    "",
  );

/** 金のために毒を盛った, and 毒殺、金. */
function howAndWhy(story: string): { method?: string; motive?: string } {
  const clauses = story.split("、").filter(Boolean);
  const at = clauses.findIndex((clause) => WHY.test(clause));
  const [, motive, rest = ""] = WHY.exec(clauses[at] ?? "") ?? [];
  // 忍び込んで、毒を盛った is one method told in steps.
  const isInSteps = clauses.length > 1 && clauses.slice(0, -1).every((clause) => /(?:て|[んい]で)$/.test(clause));
  if (!motive) return isInSteps ? { method: story } : { method: clauses[0], motive: clauses.slice(1).join("、") };
  const method = clauses.with(at, rest).filter(Boolean).join("、");
  return {
    method: /^(?:.{1,6}を)?(?:殺し|殺害し|やっ)[ぁ-ん]*$|^(?:だ|です)$/.test(method) ? undefined : method,
    motive,
  };
}

export function matchAccusation(sentence: string, memory: Memory): ToolCall | undefined {
  const headings = [...sentence.matchAll(HEADING)];
  const parts: Partial<Record<Part, string>> = {};
  for (const [at, { 0: heading, index, groups }] of headings.entries()) {
    const part = groups?.culprit ? "culprit" : groups?.method ? "method" : "motive";
    parts[part] = trimmed(sentence.slice(index + heading.length, headings[at + 1]?.index));
  }
  const opening = sentence.slice(0, headings[0]?.index).replace(/、$/, "");
  const named = NAMES_ONE.exec(opening)?.groups;
  const [who, rest = ""] = splitPerson(opening, memory) ?? [];
  if (ASKS.test(sentence)) return undefined;
  if (named?.who) return callOf("accuse", { culprit: named.who, ...howAndWhy(named.rest ?? ""), ...parts });
  if (who && rest.startsWith("が") && DEED.test(rest)) {
    const story = rest.replace(/^が、?/, "");
    const isBare = /^(?:[^でてに]{1,6}を)?(?:殺し|殺害し)/.test(story);
    return callOf("accuse", { culprit: who, ...(!isBare && howAndWhy(story)), ...parts });
  }
  // 喧嘩の理由は is no heading.
  const isHeaded = headings.length > 0 && (opening === "" || parts.culprit || sentence[opening.length] === "、");
  if (!isHeaded) return READY.test(sentence) ? callOf("accuse") : undefined;
  if (!Object.values(parts).some(Boolean)) return undefined;
  const [culprit, ...story] = /なく|いや/.test(parts.culprit ?? "")
    ? [parts.culprit]
    : (parts.culprit?.split("、") ?? []);
  return callOf("accuse", { ...howAndWhy(story.join("、")), ...parts, culprit: trimmed(culprit) || who });
}
