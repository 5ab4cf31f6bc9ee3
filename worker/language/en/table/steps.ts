/** What a table asks of its host. */

import type { Round } from "../../../../case/format/types.ts";
import { DIGIT_WORDS, isSlip, nameKey, nameWords, soundOf, wordsOf } from "../../../../case/format/words.ts";
import type { HostingStep } from "../../surroundings.ts";

const ORDINALS = "- first second third fourth fifth sixth seventh eighth ninth".split(" ");
const MISHEARD = ["-", "won", "to too", "-", "for", "-", "-", "-", "ate"];

const POLITE =
  /^(?:(?:alexa|ok|okay|right|so|now|um|uh|please|let|lets|can we|can you|could you|we can|we want to|(?:it |its )?time (?:to|for)|(?:we are |were )?(?:all )?ready (?:to|for)|(?:everyone|everybody|we are|were)(?: is)?(?: all)? (?:here|ready)) )+| (?:now|please)$/g;
const OPEN = "(?:(?:open|start|begin|call|take|play|deal|hold|(?:go on|go|move on|move|skip|on) to) )?(?:the |a )?";
const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

/** A step cannot be taken back, and a table talks all the time, so one moves the game only as the whole sentence. */
const MOVES: [RegExp, HostingStep][] = [
  [whole("(?:start|begin)(?: the game| game| playing)?|lock(?: the)? seats|deal"), { type: "round", round: 1 }],
  [whole(`${OPEN}next(?: round| step)?|move on|advance`), { type: "next" }],
  [whole(`${OPEN}(?:vote|voting|ballot)`), { type: "vote" }],
  [whole("(?:close|end|finish|count|tally)(?: the)? (?:votes?|voting)(?: without .+)?|close|tally"), { type: "close" }],
  [
    whole(
      "extend(?: the)?(?: round| time| timer| clock)?|(?:(?:give us|we need|add|can we have|have) )?(?:(?:some|a few|five|5) )?more (?:time|minutes)|(?:add )?(?:another )?(?:five|5) minutes(?: more)?",
    ),
    { type: "extend" },
  ],
];
const ROUND = whole(`${OPEN}(?:round ?(\\w+)|(\\w+) round|(\\d+))`);
const WITHOUT = whole(
  "(?:(?:(?:go|carry|move|play) on |continue )?without|skip|remove|excuse|(?:dont|do not) wait for) (\\S+(?: \\S+){0,2})|(?!(?:who|how|what) )(\\S+(?: \\S+){0,2}?) (?:has left|has gone|is gone|is away|left)",
);

const RELEASE = whole("release(?: the cards (?:of|for))? (?!the cards$)(.+?)(?: cards?| hand)?|release(?: the cards)?");

/** These only read, so a word is enough. The first to fit wins. */
const READINGS: [RegExp, "invite" | "revealed" | "again" | "status" | "television" | "continue" | "scores"][] = [
  [/\b(?:tv|t v|television|telly|(?:big|shared) screen)\b/, "television"],
  [/\b(?:scores?|scoreboard|points|goals|deductions)\b/, "scores"],
  [/^(?:go on|continue|carry on|read on|keep (?:going|reading)|where were (?:we|you))(?: reading)?$/, "continue"],
  [/\b(?:code|link|invit\w+|qr|how (?:do|can) \w+ join)\b/, "invite"],
  [/\b(?:reveal\w*|latest|cards?)\b/, "revealed"],
  [/\b(?:again|repeat|reread)\b/, "again"],
  [
    /^(?:who|whos|has|have|is|are)\b|\b(?:status|seats|lobby|join\w*|here|ready|time|long|wait\w*|round|vot\w+|results?|verdict)\b/,
    "status",
  ],
];

function roundNamed(said: string, rounds: readonly Round[]): number {
  const word = ROUND.exec(said)?.slice(1).join("") ?? "";
  const title = nameKey(said.replace(new RegExp(`^${OPEN}`), ""));
  const numbers = [
    Number(word),
    DIGIT_WORDS.indexOf(word),
    ORDINALS.indexOf(word),
    MISHEARD.findIndex((each) => each.split(" ").includes(word)),
    word === "last" || word === "final" ? rounds.length : 0,
    rounds.findIndex((round) => nameKey(round.title) === title) + 1,
  ];
  return numbers.find((number) => number > 0) ?? 0;
}

export function hearStep(text: string, rounds: readonly Round[]): HostingStep | undefined {
  const words = wordsOf(text).join(" ").replace(POLITE, "");
  const move = MOVES.find(([pattern]) => pattern.test(words))?.[1];
  const round = roundNamed(words, rounds);
  if (move || round) return move ?? { type: "round", round };
  const released = RELEASE.exec(words);
  if (released) return { type: "release", words: released[1] ?? "" };
  const absent = WITHOUT.exec(words)?.slice(1).join("");
  if (absent) return { type: "without", words: absent };
  const type = READINGS.find(([pattern]) => pattern.test(words))?.[1];
  return type === "revealed" ? { type, words } : type && { type };
}

/** The seats that these words could name: by the whole name, by the first name, or failing that by a slip or by sound. */
export function hearPlayers(text: string, names: readonly string[]): number[] {
  // Articles and titles are kept at first, since "An" and "Mr T" are names too.
  const [all, telling] = [wordsOf(text), nameWords(text)];
  const fitting = (isName: (name: string[]) => boolean): number[] =>
    names.flatMap((name, seat) => (isName(wordsOf(name)) ? seat : []));
  const saysInitial = ([first, initial]: string[]): boolean =>
    initial !== undefined && all.some((word, at) => word === first && all[at + 1] === initial);
  // "Sam B" is not Sam. Where "a" or "I" could be the next word of a sentence, it may be.
  const isAnother = (first: string): boolean => {
    const at = all.indexOf(first) + 1;
    return all[at]?.length === 1 && (at + 1 === all.length || !/[ai]/.test(all[at] ?? ""));
  };
  const [only = "", another] = telling;
  const readings = [
    fitting((name) => name.join() === all.join()),
    fitting(saysInitial),
    fitting(([first = "", initial]) => !initial && telling.includes(first) && !isAnother(first)),
    fitting(([first = ""]) => telling.includes(first) && !isAnother(first)),
    fitting(
      ([first = ""]) =>
        !another &&
        !isAnother(only) &&
        (isSlip(only, first) || (soundOf(only) !== "" && soundOf(only) === soundOf(first))),
    ),
  ];
  return readings.find(({ length }) => length > 0) ?? [];
}
