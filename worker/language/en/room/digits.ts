import { DIGIT_WORDS, wordsOf } from "../../../../case/format/words.ts";

const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const HOMOPHONES: Record<string, string> = {
  oh: "zero",
  o: "zero",
  nought: "zero",
  won: "one",
  to: "two",
  too: "two",
  for: "four",
  fore: "four",
  ate: "eight",
};

function read(words: readonly string[]): string {
  let code = "";
  let repeat = 1;
  for (const [at, word] of words.entries()) {
    const [digit, teen, ten] = [DIGIT_WORDS, TEENS, TENS].map((names) => names.indexOf(word)) as [
      number,
      number,
      number,
    ];
    if (/^\d+$/.test(word)) code += word.repeat(repeat);
    else if (digit >= 0) code += `${digit}`.repeat(repeat);
    else if (teen >= 0) code += `1${teen}`;
    else if (ten >= 0) code += `${ten + 2}${DIGIT_WORDS.indexOf(words[at + 1] ?? "") > 0 ? "" : "0"}`;
    repeat = word === "double" ? 2 : word === "triple" ? 3 : 1;
  }
  return code;
}

/** "4719", "four seven one nine", "forty-seven nineteen", "double oh one two". Undefined unless it is four digits. */
export function hearCode(text: string): string | undefined {
  const words = wordsOf(text);
  if (words.some((word) => word === "thousand" || word === "hundred")) return undefined;
  // "To" is a two only if the code would be short without it.
  const readings = [words, words.map((word) => (Object.hasOwn(HOMOPHONES, word) ? (HOMOPHONES[word] ?? word) : word))];
  return readings.map(read).find(({ length }) => length === 4);
}
