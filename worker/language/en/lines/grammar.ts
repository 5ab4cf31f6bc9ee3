/** English, as the game's sentences need it. */

import { countWords, sentencesOf } from "../../../../case/format/words.ts";
import { byNumber } from "../plurals.ts";

export const MOST_WORDS = 50;
export const MOST_QUOTED_WORDS = 75;
/** A narration has at most 90 words, of which the cue for a next part may take three. */
export const MOST_NARRATED_WORDS = 87;

const SMALL = `no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "  twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

export function inWords(amount: number): string {
  for (const [size, name] of [
    [1000, "thousand"],
    [100, "hundred"],
  ] as const) {
    if (amount < size) continue;
    const rest = amount % size;
    return `${inWords(Math.floor(amount / size))} ${name}${rest ? ` ${rest < 100 ? "and " : ""}${inWords(rest)}` : ""}`;
  }
  return SMALL[amount] ?? `${TENS[Math.floor(amount / 10)]}${amount % 10 ? `-${SMALL[amount % 10]}` : ""}`;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${inWords(amount)} ${byNumber(amount, noun, plural)}`;
}

/** A list of long items takes a comma before the last, as American English has it, so that a voice pauses there. */
function listOf(type: "conjunction" | "disjunction"): (items: readonly string[]) => string {
  const [plain, paused] = [new Intl.ListFormat("en-GB", { type }), new Intl.ListFormat("en-US", { type })];
  return (items) => (items.some((item) => countWords(item) > 3) ? paused : plain).format(items);
}

export const and = listOf("conjunction");
export const or = listOf("disjunction");

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An author's sentence, ready to be continued. */
export function clause(sentence: string): string {
  return sentence.replace(/[.!?…]+(["”’']?)$/, "$1");
}

export function sentence(text: string): string {
  return /[.!?…]["”’']?$/.test(text) ? text : `${text}.`;
}

/** The first wording that is short enough. Callers put last one that always is. */
export function fit(wordings: readonly string[], most: number = MOST_WORDS): string {
  return wordings.find((wording) => countWords(wording) <= most) ?? wordings.at(-1) ?? "";
}

/** Says as many of the items as there is room for. */
export function fitList(
  items: readonly string[],
  say: (items: readonly string[]) => string,
  most: number = MOST_WORDS,
): string {
  return fit([say(items), ...items.slice(1).map((_, dropped) => say(items.slice(0, -1 - dropped)))], most);
}

/** The first sentences of an author's text, for a reply that has room for no more. */
export const opening = (text: string, sentences: number): string =>
  sentence(sentencesOf(text).slice(0, sentences).join(" "));

/** The author's words, with the first of the leads and the cues that there is room for. */
export function narrate(leads: readonly string[], words: string, cues: readonly string[] = []): string {
  const wordings = [...cues, ""].flatMap((cue) => leads.map((lead) => [lead, sentence(words), cue]));
  return fit(
    wordings.map((pieces) => pieces.filter(Boolean).join(" ")),
    MOST_NARRATED_WORDS,
  );
}
