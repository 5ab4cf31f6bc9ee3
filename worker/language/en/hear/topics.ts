import { ALIBI, VICTIM } from "../../../../case/format/rules.ts";
import { type Candidate, makeCandidate } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../../matcher/match.ts";
import type { Surroundings } from "../../surroundings.ts";
import { englishLines } from "../lines.ts";
import {
  chooseNamed,
  chooseUnnamed,
  leftOver,
  namesSomethingElse,
  type Reading,
  read,
  saysMuchElse,
} from "./choose.ts";
import { candidatesOf } from "./lexicon.ts";
import { amongNamesakes } from "./namesakes.ts";
import { discovered } from "./objects.ts";
import { chooseByPronoun } from "./people.ts";
import { type Phrase, parsePhrase } from "./phrase.ts";
import { kindOfQuestion } from "./question-kind.ts";
import { addressed, chooseAloud, chooseByKind, isStray } from "./questions.ts";
import { SPELLING } from "./spelling.ts";
import { chooseCited, statementCandidates } from "./statements.ts";
import * as en from "./word-lists.ts";

function chooseAlibi(said: string, reading: Reading, named: Match | undefined, alibi: Candidate): Match | undefined {
  const cue = en.ASKS_ALIBI.exec(said);
  if (!cue) return undefined;
  const [before, after] = [said.slice(0, cue.index), said.slice(cue.index + cue[0].length)];
  if (/\b(?:not|forget|never mind|instead of|rather than)(?: about)?(?: the| her| his| your| their)? $/.test(before))
    return named ?? NOTHING;
  if (!named) return oneOf([alibi]);
  const first = reading.tokens[reading.meant[0]?.start ?? 0]?.word ?? "";
  if (cue[0].split(" ").includes(first) || /^(?:which|what) (?:hour|shift)/.test(cue[0])) return oneOf([alibi]);
  const cueComesFirst = !before.split(" ").includes(first);
  const between = cueComesFirst ? after.slice(0, after.indexOf(first)) : before.slice(before.indexOf(first));
  const corrected = between.split(" ").some((_, at, all) => en.CORRECTS.test(all.slice(at).join(" ")));
  if (corrected) return cueComesFirst ? named : oneOf([alibi]);
  // "Where were you when the bell rang" is about the alibi; "what were you doing with the bell" is not.
  if (en.SETS_A_TIME.test(cueComesFirst ? between : before)) return oneOf([alibi]);
  const both = /\b(?:and|or)(?: also)?(?: about)?(?: the| her| his| your| their)? $/.test(between);
  return both ? oneOf([alibi, ...(reading.meant[0]?.candidates ?? [])]) : named;
}

function choosePointedAt(
  around: Surroundings,
  phrase: Phrase,
  reading: Reading,
  all: readonly Candidate[],
  listener?: Candidate,
): Match | undefined {
  const { words } = phrase;
  const { suspects, subjects } = around.focus;
  const rest = leftOver(reading);
  if (listener && words.some((word) => en.SELF.has(word))) return oneOf([listener]);
  if (
    rest.some(({ word }) => en.TIMES.has(word)) &&
    rest.every(({ word }) => en.TIMES.has(word) || en.HOURS.has(word) || /^\d/.test(word))
  ) {
    return { id: ALIBI };
  }
  if (en.DEATH.test(words.join(" "))) return { id: VICTIM };
  const recent = all.find(({ id }) => id === subjects[0]);
  if (/\b(?:just (?:found|saw|examined|looked at)|last thing)\b/.test(words.join(" ")))
    return oneOf(recent ? [recent] : []);
  const pointer = words.findIndex((word) => en.POINTS_AT_A_THING.has(word) && (word !== "them" || !recent?.pronoun));
  // The "it" of "is it raining" and "what time is it" points at nothing.
  const isEmptyIt = words[pointer] === "it" && /^(?:is|was|will)$/.test(words[pointer - 1] ?? "is") && rest.length > 0;
  if (pointer >= 0) return isEmptyIt || namesSomethingElse(reading) ? undefined : oneOf(recent ? [recent] : []);
  // In "what she thinks of him", the last pronoun is the topic.
  const last = words.findLast((word) => en.PRONOUNS.has(word) || en.GENDER_NOUNS.has(word)) ?? "";
  const isSubject = /^(?:he|she|they)$/.test(last) && en.PRONOUNS.get(last) === listener?.pronoun;
  if (isSubject || !last) return undefined;
  const others = all.filter((each) => each.pronoun && each !== listener);
  const byPronoun = chooseByPronoun(
    phrase,
    reading,
    others,
    words.some((word) => en.OTHER.has(word)) && listener?.pronoun === en.GENDER_NOUNS.get(last)
      ? []
      : [...subjects.slice(0, 1), ...suspects],
  );
  return byPronoun;
}

/** What a question, a confrontation (`shown`) or a look through the notes (no listener) is about. */
export function hearTopic(around: Surroundings, text: string, listenerId?: string, shown = false): Match {
  const { frame } = around;
  const suspects = candidatesOf(frame, "people");
  const listener = suspects.find(({ id }) => id === listenerId);
  const others = suspects.filter((each) => each !== listener);
  const found = [...discovered(around, "things"), ...discovered(around, "topics")];
  const [places, victim] = [candidatesOf(frame, "places"), candidatesOf(frame, "victim")];
  const statements = statementCandidates(around);
  const alibi = makeCandidate(
    SPELLING,
    { id: ALIBI, label: englishLines.labels.alibiLabel(listener?.pronoun ?? "they") },
    [],
  );
  const subjects = [...found, ...suspects, ...places, ...victim];

  const quoted = statements.find(({ label, note, firstNote }) => [label, note, firstNote].includes(text));
  const given = asGiven(text, [alibi, ...subjects]) ?? (quoted && oneOf([quoted]));
  if (given) return given;

  const phrase = parsePhrase(text);
  const reading = read(phrase, [...subjects, ...statements], frame.lookalikes);
  const aboutOthers = {
    ...reading,
    meant: reading.meant.filter(({ candidates }) => candidates.some((each) => each !== listener)),
  };
  // In "any gossip about the cook", the cook is the topic.
  const [matter, object] = aboutOthers.meant;
  const isMatter = frame.topics.some(({ id }) => id === matter?.candidates[0]?.id);
  if (isMatter && object?.candidates[0]?.pronoun && reading.tokens[object.start - 1]?.word === "about")
    aboutOthers.meant.shift();
  const ranked = chooseNamed(aboutOthers, [[...found, ...statements], [...others, ...places], victim], false);
  const named = amongNamesakes(aboutOthers, ranked, others, victim[0]) ?? ranked;
  // A name may open an unknown compound: "king size bed" is not about Mr King.
  const [only] = reading.all;
  const tail = only?.start === 0 && reading.all.length === 1 ? reading.tokens.slice(only.end) : [];
  const opensCompound =
    tail.length >= 2 &&
    !reading.tokens[0]?.possessive &&
    tail.every(({ light, determiner, word }) => !light && !determiner && !/(?:ed|ing|ly)$/.test(word));
  const compound: Match | undefined = opensCompound
    ? { unsure: "not_understood", near: only?.candidates ?? [] }
    : undefined;
  // "What the cook makes of her", asked of the cook, is not about the cook.
  const pointsPastListener =
    listener && /\b(?:of|about|with) (?:him|her|them|it|that|this)$/.test(phrase.words.join(" "));
  const isStatement = statements.some(({ id }) => id === named?.id);
  // The author's own name for something, said by itself, is that thing.
  const isBareName = aboutOthers.meant.some(({ start, end }) => start === 0 && end === reading.tokens.length);
  const isPointer = phrase.words.every((word) => en.POINTS_AT_A_THING.has(word));
  const asked = isBareName || isPointer ? undefined : listener;
  const heard = asked && kindOfQuestion(addressed(phrase, reading, asked, victim[0]));
  const byKind = heard && !(shown && named) ? chooseByKind(around, phrase, reading, asked, heard) : undefined;
  // The alibi and the victim have exact rules, which come first.
  const isStock = byKind?.id !== ALIBI && byKind?.id !== VICTIM;
  const spoken = (asked && chooseAloud(around, phrase, asked.id)) ?? (isStock ? byKind : undefined);
  const cited = isStatement ? undefined : chooseCited(phrase, reading, statements, listenerId, shown);
  const match: Match =
    spoken ??
    compound ??
    (isStatement ? named : cited) ??
    chooseAlibi(addressed(phrase, reading, listener), aboutOthers, named, alibi) ??
    named ??
    (pointsPastListener ? undefined : chooseNamed(reading, [suspects], false)) ??
    (phrase.words.some((word) => en.POINTS_AT_A_THING.has(word)) && byKind?.id === VICTIM ? undefined : byKind) ??
    choosePointedAt(around, phrase, reading, [alibi, ...subjects, ...statements], listener) ??
    chooseUnnamed(reading, subjects);
  if (spoken || match === byKind || match === cited || match.id === undefined || match.id === ALIBI) return match;
  const isUnnamed = !reading.meant.some(({ candidates }) => candidates.some(({ id }) => id === match.id));
  const unexplained = leftOver(reading).filter(({ word }) => !en.ASKING.has(word)).length;
  // A place that was searched a moment ago is seldom what "it" means.
  const isPlace = places.some(({ id }) => id === match.id);
  const isGuess = isUnnamed && !isStatement && saysMuchElse(phrase.words, unexplained, isPlace ? 1 : 2);
  return isGuess || isStray(reading, match.id, heard) ? { id: match.id, isDoubtful: true } : match;
}
