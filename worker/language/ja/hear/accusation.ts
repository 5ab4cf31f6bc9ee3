/** Methods and motives are told as little stories, so every word of one counts toward a reading. */

import { oncePer } from "../../../../case/format/once.ts";
import type { Part } from "../../../../case/format/types.ts";
import type { Match } from "../../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../../matcher/match.ts";
import { type Entry, entriesOf } from "../../plain/entries.ts";
import type { Surroundings } from "../../surroundings.ts";
import { cue, plain } from "../text.ts";
import { keyWordsIn } from "./key-words.ts";
import { pointsAtAThing } from "./objects.ts";
import { hearSuspect } from "./people.ts";
import { choosePartly, read, tellingWords } from "./reading.ts";
import { FAMILIES } from "./word-lists.ts";

const CLEAR_LEAD = 1.5;
const DEED = 3;
const DENIED = cue(
  "(?:じゃ|では)(?:ない|ありません)(?:です|よ|と思う|と思います)?$|[はも](?:違う|違います|関係ない)$|以外$",
);
const NOT_DONE = cue("(?:てい?ない|ていません|なかった|ませんでした)(?:です|よ)?$");

const holds = (family: readonly string[], text: string): boolean => family.some((word) => text.includes(word));

/** For each family, the options that belong to it: by their labels, or else by their other names. */
const familiesOf = oncePer((options: readonly Entry[]): Entry[][] =>
  FAMILIES.map((family, at) => {
    const byLabel = options.filter(({ label }) => familiesIn(plain(label)).includes(at));
    const isUnclaimed = ({ label }: Entry): boolean => familiesIn(plain(label)).length === 0;
    const byName = options.filter((each) => isUnclaimed(each) && holds(family, plain(each.names.join("、"))));
    return byLabel.length > 0 ? byLabel : byName;
  }),
);

/** The position of each family that the words use. 毒ガス is gas, and no poison. */
function familiesIn(said: string): number[] {
  const found = FAMILIES.flatMap((family, at) =>
    family.filter((word) => said.includes(word)).map((word) => ({ word, at })),
  );
  const whole = found.filter(({ word, at }) => !found.some((other) => other.at !== at && other.word.includes(word)));
  return [...new Set(whole.map(({ at }) => at))];
}

export function hearPart(around: Surroundings, part: Part, text: string): Match {
  if (part === "culprit") return hearSuspect(around, text, true);
  const entries = entriesOf(around.frame);
  const options = entries[part];
  const given = asGiven(text, options);
  if (given) return given;

  const reading = read(text, options);
  const clauses = reading.kana.slice(reading.from).split("、");
  // A motive may be something left undone, but 殴っていない names no method.
  const said = clauses.filter((each) => !DENIED.test(each) && !(part === "method" && NOT_DONE.test(each))).join("、");
  if (!said) return NOTHING;
  const thing = pointsAtAThing(reading) && entries.things.find(({ id }) => id === around.focus.subjects[0]);
  if (thing) return hearPart(around, part, thing.label);

  const hear = keyWordsIn(said);
  const { meant } = read(said, options);
  const owners = familiesIn(said).map((at) => ({ at, options: familiesOf(options)[at] ?? [] }));
  // 瓶で刺した is none of the methods, though one of them has a bottle in it.
  const isForeign = part === "method" && owners.length > 0 && owners.every((each) => each.options.length === 0);
  const scores = options.map((option) => {
    const isNamed = meant.some((mention) => mention.entries.includes(option));
    const isInflected = option.names.some((name) => name.length > 1 && hear(name).length > 0);
    const isTouched = tellingWords(option.label).some((word) => word.length > 1 && said.includes(word));
    const deeds = owners.filter((each) => each.options.includes(option));
    return (
      DEED * Math.max(0, ...deeds.map((each) => 1 / each.options.length)) + Number(isNamed || isInflected || isTouched)
    );
  });
  const top = Math.max(...scores);
  const close = options.filter((_, at) => (scores[at] ?? 0) * CLEAR_LEAD > top);
  if (top === 0) return isForeign ? NOTHING : choosePartly(reading, options);
  return isForeign ? { unsure: "not_understood", near: close } : oneOf(close);
}
