import type { Match } from "../../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../../matcher/match.ts";
import { type Entry, entriesOf } from "../../plain/entries.ts";
import type { Surroundings } from "../../surroundings.ts";
import { cue } from "../text.ts";
import { among, chooseNamed, choosePartly, leadsElsewhere, type Reading, read } from "./reading.ts";

const SHE = cue("彼女|かのじょ|女|婦人");
const HE = cue("彼(?![女ら])|^かれ|男");
const SAME = cue(
  "彼|かのじょ|^かれ|[あこそ]の(?:人|方|ひと|かた|男|女)|[あこそ]いつ|同じ|さっきの|今の|本人|あなた|お前",
);
const OTHER = cue("もう(?:一人|ひとり|1人|一方|片方)|[別他]の|ほかの");
const POINTING = /^(?:彼女?|[男女]性?|婦人|同|[別他]|一人|一方|片方)$/;

/** 彼女, あの人, もう一人の女性: undefined if the phrase has no such word. `recent` is newest first. */
export function chooseByPronoun(
  { kana, rest, from }: Reading,
  people: readonly Entry[],
  recent: readonly string[],
): Match | undefined {
  const said = kana.slice(from);
  const pronoun = SHE.test(said) ? "she" : HE.test(said) ? "he" : undefined;
  if (!pronoun && !SAME.test(said) && !OTHER.test(said)) return undefined;
  if (rest.some(({ word }) => !POINTING.test(word)) || /(?:じゃ|では)な|以外/.test(said)) return undefined;
  const fitting = people.filter((each) => !pronoun || each.pronoun === pronoun);
  const last = recent.map((id) => fitting.find((each) => each.id === id)).find(Boolean);
  if (OTHER.test(said)) return oneOf(fitting.filter((each) => each !== last));
  return oneOf(last && SAME.test(said) ? [last] : fitting);
}

export function hearSuspect({ frame, focus }: Surroundings, text: string, accusing = false): Match {
  const entries = entriesOf(frame);
  const people = accusing ? entries.culprit : entries.people;
  const given = asGiven(text, people);
  if (given) return given;
  const reading = read(text, [...entries.people, ...entries.victim]);
  const mentions = among(reading.meant, people);
  const last = mentions.at(-1);
  if (last && leadsElsewhere(reading, last)) return { unsure: "not_understood", near: last.entries };
  const named = chooseNamed(reading, mentions);
  if (named) return named;
  if (reading.meant.length > 0) return NOTHING;
  const remaining = people.filter((each) => !reading.all.some(({ entries }) => entries.includes(each)));
  return chooseByPronoun(reading, remaining, focus.suspects) ?? choosePartly(reading, remaining);
}
