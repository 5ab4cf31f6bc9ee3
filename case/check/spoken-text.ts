/** Lints for the ear: can each text be said, and in one breath? */

import type { Path, Report } from "../format/diagnostics.ts";
import { DIGITS, peopleOf } from "../format/rules.ts";
import { stockQuestionOf } from "../format/stock.ts";
import type { Case, Passage } from "../format/types.ts";
import { countWords, sentencesOf } from "../format/words.ts";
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

/** Text without spaces must not slip past a limit on words. */
const MOST_LETTERS_A_WORD = 12;

const TITLE = /\b(?:Mr|Mrs|Ms|Dr|St|Prof)\./g;

const UNSPEAKABLE: [RegExp, string][] = [
  [/[^\p{L}\p{M}\p{N} .,;:!?'"‘’“”…–—-]/gu, "Write it as words, without markdown or symbols."],
  [/\d{1,2}[:.]\d\d/g, 'Write a time as people say it: "twenty to three".'],
  [/\b(?:Mr|Mrs|Ms|Dr|St|Prof|[ap]\.m)\./g, "Leave out the full stop, which a voice takes for the end of a sentence."],
];

export function lintSpokenText({ frame, versions, variants, deductions, objections = [] }: Case, report: Report): void {
  const lint = (text: string | undefined, path: Path, use: keyof typeof LIMITS): void => {
    if (text === undefined) return;
    const words = countWords(text);
    if (words > LIMITS[use] || text.length > 20 + LIMITS[use] * MOST_LETTERS_A_WORD) {
      const message = `${path[0] === "chat" ? `"${text.slice(0, 40)}"` : "This"} has ${words} words in ${text.length} characters, and the most here is ${LIMITS[use]} ordinary words.`;
      report("too-long", path, message, use === "say" ? "Cut it, or split it in two." : "Cut it.");
    }
    // The full stop of "Dr." is reported below.
    if (LIMITS[use] <= LIMITS.passageNote && sentencesOf(text.replace(TITLE, "")).length > 1) {
      report(
        "many-sentences",
        path,
        "This should be one sentence, as the game adds another.",
        "Join them, or cut one.",
      );
    }
    const isClue = path[0] === "clues" && !path.includes("too_soon") && !path.includes("too_late");
    const spoken =
      isClue && frame.kind === "room" ? DIGITS.reduce((words, digit) => words.replaceAll(digit, "nine"), text) : text;
    for (const [pattern, fix] of UNSPEAKABLE) {
      const found = [...new Set(spoken.match(pattern))].slice(0, 8).map((each) => `"${each}"`);
      if (found.length > 0) report("unspeakable", path, `A voice may stumble on ${listOf(found)}.`, fix);
    }
  };
  const lintSpeech = (text: string, path: Path): void => {
    if (!/^["“][^"“”]*["”]$/.test(text)) return;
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
  const chats = new Map(frame.chat?.map(({ say }) => [say, "anyone"]));
  for (const suspect of peopleOf(frame)) {
    const path = pathOfSuspect(frame, suspect.id);
    for (const key of ["name", "role"] as const) lint(suspect[key], [...path, key], "name");
    if (!suspect.name.endsWith(suspect.short)) lint(suspect.short, [...path, "short"], "name");
    lint(suspect.intro, [...path, "intro"], "note");
    for (const [index, shrug] of suspect.shrugs.entries()) {
      lint(shrug, [...path, "shrugs", index], "say");
      lintSpeech(shrug, [...path, "shrugs", index]);
    }
    for (const { say } of suspect.chat ?? []) chats.set(say, suspect.id);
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
  for (const [say, speaker] of chats) lint(say, ["chat", speaker], "remark");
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
