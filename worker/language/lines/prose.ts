/** Puts an author's words and the game's together, with the catalogue's own marks and spacing. */

import { sentencesOf } from "../../../case/format/words.ts";
import { fit, MOST_NARRATED_WORDS } from "./fitting.ts";
import { clause, FULL_STOP, isEnded } from "./marks.ts";
import type { Speaker } from "./speaker.ts";

export interface Worded {
  speech: string;
  narration: string;
}

export interface Prose extends Speaker {
  /** Adds a full stop. */
  stop(words: string): string;
  /** Adds a full stop, unless the text has ended already. */
  sentence(text: string): string;
  /** Sentences in a row. Empty ones are left out. */
  row(...sentences: string[]): string;
  quote(words: string): string;
  /** Things that the player could say, as alternatives. */
  commands(commands: readonly string[]): string;
  /** The first sentences of an author's text, for a reply that has room for no more. */
  opening(text: string, sentences: number): string;
  goingOn(note: string, more: boolean): string;
  /** The first of the wordings, with the first of the cues, that there is room for. */
  narrate(wordings: readonly string[], cues?: readonly string[]): string;
  /** An author's words, after the lead if there is room for it. */
  narrateAfter(lead: string, words: string, cues?: readonly string[]): string;
}

export function proseOf(speaker: Speaker): Prose {
  const { say, chain, or } = speaker;
  const stop = (words: string): string => say("grammar.sentence", { words });
  const sentence = (text: string): string => (isEnded(text) ? text : stop(text));
  const row = (...sentences: string[]): string => chain("grammar.twoSentences", sentences.filter(Boolean));
  const marksOf = (key: "grammar.quotation" | "grammar.quotationInQuotation"): string[] =>
    say(key, { words: "\n" }).split("\n");
  const [outer, inner] = [marksOf("grammar.quotation"), marksOf("grammar.quotationInQuotation")];

  function quote(text: string): string {
    const nested = outer.reduce((words, mark, at) => (mark ? words.replaceAll(mark, inner[at] ?? mark) : words), text);
    const hasOwnEnding = isEnded(nested) && !FULL_STOP.test(nested);
    const words = hasOwnEnding
      ? nested
      : say("grammar.lastSentenceInQuotation", { words: nested.replace(FULL_STOP, "") });
    return say("grammar.quotation", { words });
  }

  const narrate: Prose["narrate"] = (wordings, cues = []) =>
    fit(
      [...cues, ""].flatMap((cue) => wordings.map((wording) => row(wording, cue))),
      MOST_NARRATED_WORDS,
    );

  return {
    ...speaker,
    stop,
    sentence,
    row,
    quote,
    commands: (commands) => or(commands.map((command) => say("grammar.commandInList", { command }))),
    opening: (text, sentences) => sentence(row(...sentencesOf(text).slice(0, sentences))),
    goingOn: (note, more) => (more ? say("clue.noteWithMore", { note: clause(note) }) : sentence(note)),
    narrate,
    narrateAfter: (lead, words, cues) => narrate([row(lead, sentence(words)), sentence(words)], cues),
  };
}
