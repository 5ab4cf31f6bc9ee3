/** What a table asks of its host. */
import type { Round } from "../../../case/format/types.ts";
import { DIGIT_WORDS, isSlip, nameKey, nameWords, soundOf, wordsOf } from "../../../case/format/words.ts";
import type { Seat } from "../../engine/party.ts";

export type Step =
  | { type: "status" | "invite" | "next" | "again" | "vote" | "close" }
  | { type: "round"; round: number }
  | { type: "without"; words: string };

const ORDINALS = "- first second third fourth fifth sixth seventh eighth ninth".split(" ");
const MISHEARD: Record<string, string> = { won: "one", to: "two", too: "two", for: "four", ate: "eight" };

/** The first to fit wins. A question, or a step put off, moves nothing. */
const STEPS: [RegExp, Exclude<Step["type"], "round" | "without">][] = [
  [/\b(?:join code|join link|invit\w+|qr|how (?:do|can) \w+ join)\b/, "invite"],
  [
    /^(?:who|whos|what|which|how|has|have|is|are|did|when)\b|\b(?:not|dont|never|wait|hold|status|seats|reveal\w*|lobby|joined)\b/,
    "status",
  ],
  [/\b(?:again|repeat|reread)\b/, "again"],
  [/\b(?:close|end|finish|stop|count|tally)\b.*\bvot|^(?:close|count|tally|results?|verdict)$/, "close"],
  [/\b(?:vote|votes|voting|ballot)\b/, "vote"],
];

function roundNamed(words: readonly string[], rounds: readonly Round[]): number {
  const at = words.indexOf("round");
  const after = words[at + 1] ?? "";
  const spoken =
    at < 0 ? words.join(" ") : words.length === at + 2 && Object.hasOwn(MISHEARD, after) ? MISHEARD[after] : after;
  const before = words[at - 1] ?? "";
  if (/^(?:last|final)$/.test(before)) return rounds.length;
  const said = ` ${nameKey(words.join(" "))} `;
  const numbers = [
    Number(/^(?:round)?(\d+)$/.exec(spoken ?? "")?.[1]),
    DIGIT_WORDS.indexOf(spoken ?? ""),
    ORDINALS.indexOf(before),
    rounds.findIndex(({ title }) => said.endsWith(` ${nameKey(title)} `)) + 1,
  ];
  return numbers.find((number) => number > 0) ?? 0;
}

export function hearStep(text: string, rounds: readonly Round[]): Step | undefined {
  const words = wordsOf(text);
  const said = words.join(" ");
  const titled = rounds.findIndex(({ title }) => nameKey(title) === nameKey(said));
  if (titled >= 0) return { type: "round", round: titled + 1 };
  const absent =
    /\b(?:without|skip|remove|excuse|dont wait for) (.+)|^(?!who)(.+?) (?:has |is )?(?:left|gone|away)\b/.exec(said);
  const step = STEPS.find(([pattern]) => pattern.test(said))?.[1];
  const round = roundNamed(words, rounds);
  // "Close the vote without Sam" is a close.
  if (absent && (!step || step === "status") && !round && !/^(?:dont|do not) (?!wait)/.test(said))
    return { type: "without", words: absent[1] ?? absent[2] ?? "" };
  if (step && !(step === "again" && round)) return { type: step };
  if (round) return { type: "round", round };
  if (/\b(?:next|continue|proceed|advance|(?:move|carry) on)\b/.test(said)) return { type: "next" };
  return /\b(?:start|begin|lock|deal|everyone here|everyone is here|all here)\b/.test(said)
    ? { type: "round", round: 1 }
    : undefined;
}

/** The seats that these words could name: by spelling, or failing that by a slip or by sound. */
export function hearPlayers(text: string, seats: readonly Seat[]): number[] {
  const words = nameWords(text);
  const fitting = (isName: (name: string[]) => boolean): number[] =>
    seats.flatMap(({ name }, seat) => (isName(wordsOf(name)) ? seat : []));
  const readings = [
    fitting((name) => name.join() === words.join()),
    fitting(([first = ""]) => words.includes(first)),
    fitting(
      ([first = ""]) =>
        words.length === 1 &&
        words.some((word) => isSlip(word, first) || (soundOf(word) !== "" && soundOf(word) === soundOf(first))),
    ),
  ];
  return readings.find(({ length }) => length > 0) ?? [];
}
