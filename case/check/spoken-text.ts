/** Lints for the ear: can each text be said, and in one breath? */

import type { Path, Report } from "../format/diagnostics.ts";
import { isEnglish } from "../format/language-tags.ts";
import { DIGITS, peopleOf } from "../format/rules.ts";
import { stockQuestionOf } from "../format/stock.ts";
import type { Case, Passage } from "../format/types.ts";
import { charactersAWord, countWords, sentencesOf } from "../format/words.ts";
import { listOf, pathOf, pathOfSuspect } from "./phrasing.ts";

/** Most words for each use. The game wraps notes and labels in its own words, within a reply of fifty. */
const LIMITS = {
  say: 75,
  background: 60,
  remark: 45,
  passageNote: 40,
  because: 35,
  note: 30,
  objection: 22,
  label: 7,
  name: 4,
};

/** A long run of letters must not slip past a limit on words. */
const MOST_LETTERS_A_WORD = 12;

/** A foreign name takes many kana. */
const LEAST_CHARACTERS = 20;

interface Writing {
  /** A full stop that ends no sentence. */
  abbreviation: RegExp;
  unspeakable: [RegExp, string][];
  inQuotes: RegExp;
  /** Stands for a digit of a room's code. */
  digit: string;
}

const NO_SYMBOLS = "Write it as words, without markdown or symbols.";
const CLOCK_TIME = /\d{1,2}[:.]\d\d/g;

const IN_ENGLISH: Writing = {
  abbreviation: /\b(?:Mr|Mrs|Ms|Dr|St|Prof)\./g,
  unspeakable: [
    [/[^\p{L}\p{M}\p{N} .,;:!?'"‘’“”…–—-]/gu, NO_SYMBOLS],
    [CLOCK_TIME, 'Write a time as people say it: "twenty to three".'],
    [
      /\b(?:Mr|Mrs|Ms|Dr|St|Prof|[ap]\.m)\./g,
      "Leave out the full stop, which a voice takes for the end of a sentence.",
    ],
  ],
  inQuotes: /^["“][^"“”]*["”]$/,
  digit: "nine",
};

const IN_ANY_LANGUAGE: Writing = {
  // An initial, a short title, or an ordinal such as German's "3. Mai".
  abbreviation: /(?<![\p{L}\p{M}\p{N}])(?:\p{Lu}\p{Ll}?|\d{1,2})\./gu,
  unspeakable: [
    [
      /[^\p{L}\p{M}\p{N}\p{Terminal_Punctuation}\p{Quotation_Mark}\p{Dash}\p{Join_Control} …‥・·〜～¿¡《》〈〉]/gu,
      NO_SYMBOLS,
    ],
    [CLOCK_TIME, "Write a time as people say it."],
  ],
  inQuotes: /^(?:["“„«»][^"“”„«»]*["”“«»]|「[^「」]*」)$/,
  digit: "9",
};

/** Why a text is too long, if it is: in characters where words are not spaced. */
function excessOf(text: string, mostWords: number): string | undefined {
  const words = countWords(text);
  const isOver = words > mostWords || text.length > 20 + mostWords * MOST_LETTERS_A_WORD;
  if (!isOver) return undefined;
  const ratio = charactersAWord(text);
  if (!ratio)
    return `has ${words} words in ${text.length} characters, and the most here is ${mostWords} ordinary words`;
  const [characters, most] = [[...text].length, Math.max(LEAST_CHARACTERS, Math.floor(mostWords * ratio + 1e-9))];
  return characters > most ? `has ${characters} characters, and the most here is ${most}` : undefined;
}

export function lintSpokenText({ frame, versions, variants, deductions, objections = [] }: Case, report: Report): void {
  const { abbreviation, unspeakable, inQuotes, digit } = isEnglish(frame.language) ? IN_ENGLISH : IN_ANY_LANGUAGE;
  const lint = (written: string | undefined, path: Path, use: keyof typeof LIMITS): void => {
    if (written === undefined) return;
    const isClue = path[0] === "clues" && !path.includes("too_soon") && !path.includes("too_late");
    const text =
      isClue && frame.kind === "room"
        ? DIGITS.reduce((words, each) => words.replaceAll(each, digit), written)
        : written;
    const excess = excessOf(text, LIMITS[use]);
    if (excess) {
      const message = `${path[0] === "chat" ? `"${text.slice(0, 40)}"` : "This"} ${excess}.`;
      report("too-long", path, message, use === "say" ? "Cut it, or split it in two." : "Cut it.");
    }
    // The full stop of "Dr." is reported below.
    if (LIMITS[use] <= LIMITS.passageNote && sentencesOf(text.replace(abbreviation, "")).length > 1) {
      report(
        "many-sentences",
        path,
        "This should be one sentence, as the game adds another.",
        "Join them, or cut one.",
      );
    }
    for (const [pattern, fix] of unspeakable) {
      const found = [...new Set(text.match(pattern))].slice(0, 8).map((each) => `"${each}"`);
      if (found.length > 0) report("unspeakable", path, `A voice may stumble on ${listOf(found)}.`, fix);
    }
  };
  const lintSpeech = (text: string, path: Path): void => {
    if (!inQuotes.test(text)) return;
    const message = "The game puts quotation marks around what someone says, so these would be doubled.";
    report("extra-quotes", path, message, "Leave them out.");
  };
  const lintPassage = ({ say, note }: Passage, path: Path, noteUse: keyof typeof LIMITS): void => {
    lint(say, [...path, "say"], "say");
    lint(note, [...path, "note"], noteUse);
  };

  lint(frame.title, ["title"], "label");
  lint(frame.blurb, ["blurb"], "note");
  lint(frame.victim?.name, ["victim", "name"], "name");
  for (const [index, passage] of frame.briefing.entries()) lintPassage(passage, ["briefing", index], "passageNote");
  for (const { id, title, opening } of frame.kind === "table" ? frame.table.rounds : []) {
    lint(title, ["rounds", id, "title"], "label");
    for (const [index, passage] of opening.entries()) lintPassage(passage, ["rounds", id, "opening", index], "note");
  }
  for (const { id, endings = {} } of variants)
    for (const [outcome, passages] of Object.entries(endings))
      for (const [index, passage] of passages.entries())
        lintPassage(passage, ["variants", id, "endings", outcome, index], "passageNote");
  const chats = new Map<string, Path>(frame.chat?.map(({ say }, at) => [say, ["anyone", at]]));
  for (const suspect of peopleOf(frame)) {
    const path = pathOfSuspect(frame, suspect.id);
    for (const key of ["name", "role"] as const) lint(suspect[key], [...path, key], "name");
    if (!suspect.name.endsWith(suspect.short)) lint(suspect.short, [...path, "short"], "name");
    lint(suspect.intro, [...path, "intro"], "note");
    for (const [index, shrug] of suspect.shrugs.entries()) {
      lint(shrug, [...path, "shrugs", index], "say");
      lintSpeech(shrug, [...path, "shrugs", index]);
    }
    for (const [at, { say }] of suspect.chat?.entries() ?? []) chats.set(say, [suspect.id, at]);
    lint(suspect.ifAccused, [...path, "if_accused"], "remark");
    lint(suspect.manner, [...path, "manner"], "remark");
    lint(suspect.background, [...path, "background"], "background");
    for (const [topic, remarks] of Object.entries(suspect.answers ?? {})) {
      for (const [index, { say }] of remarks.entries())
        lint(say, ["answers", suspect.id, stockQuestionOf(topic) ?? topic, index], "remark");
    }
  }
  for (const section of ["places", "things", "topics", "methods", "motives"] as const) {
    for (const { id, label, anyoneSays } of frame[section]) {
      lint(label, [section, id, "label"], "label");
      lint(anyoneSays, [section, id, "anyone_says"], "remark");
    }
  }
  for (const [say, path] of chats) lint(say, ["chat", ...path], "remark");
  for (const { id, locked } of frame.places) lint(locked, ["places", id, "locked"], "remark");
  for (const [index, passage] of frame.lostEnding?.entries() ?? [])
    lintPassage(passage, ["lost_ending", index], "passageNote");
  for (const { id, say, reply } of objections) {
    lint(say, ["objections", id, "say"], "objection");
    lint(reply, ["objections", id, "reply"], "remark");
  }
  for (const { id, say } of frame.attempts ?? []) lint(say, ["attempts", id, "say"], "remark");
  for (const { id, label, tooSoon, tooLate } of frame.leads) {
    lint(label, ["clues", id, "label"], "label");
    lint(tooSoon, ["clues", id, "too_soon"], frame.kind === "room" ? "note" : "say");
    lint(tooLate?.say, ["clues", id, "too_late", "say"], "say");
    lint(tooLate?.note, ["clues", id, "too_late", "note"], "note");
  }
  for (const [attempt, replies] of Object.entries(frame.kind === "room" ? frame.failures : {})) {
    for (const [index, reply] of replies.entries()) lint(reply, ["failures", attempt, index], "note");
  }
  for (const version of versions) lintPassage(version, pathOf(version), "note");
  const spoken = new Set(frame.leads.filter(({ when }) => when[0]?.verb === "put").map(({ id }) => id));
  for (const version of versions) if (spoken.has(version.id)) lintSpeech(version.say, [...pathOf(version), "say"]);
  for (const { id, ending } of variants) {
    for (const [index, passage] of ending.entries())
      lintPassage(passage, ["variants", id, "ending", index], "passageNote");
  }
  for (const [index, { because }] of deductions.entries()) lint(because, ["deductions", index, "because"], "because");
  for (const [index, hint] of frame.hints.entries()) {
    for (const key of ["nudge", "pointer"] as const) lint(hint[key], ["hints", index, key], "note");
  }
}
