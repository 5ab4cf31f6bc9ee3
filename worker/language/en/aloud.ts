/** Numbers, lists and addresses as English says them aloud. */

import { countWords } from "../../../case/format/words.ts";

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

/** A list of long items takes a comma before the last, as American English has it, so that a voice pauses there. */
export function pausedList(type: Intl.ListFormatType): (items: readonly string[]) => string {
  const [plain, paused] = [new Intl.ListFormat("en-GB", { type }), new Intl.ListFormat("en-US", { type })];
  return (items) => (items.some((item) => countWords(item) > 3) ? paused : plain).format(items);
}

/** An address as one would dictate it. */
export const dictated = (address: string): string =>
  address
    .replace(/[.:/-]/g, (mark) => ` ${{ ".": "dot", ":": "colon", "/": "slash", "-": "dash" }[mark]} `)
    .replace(/\d/g, (digit) => ` ${digit === "0" ? "zero" : inWords(Number(digit))} `)
    .replace(/[^\p{L}]+/gu, " ")
    .trim();
