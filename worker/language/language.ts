/** All that the game knows of one human language. The game itself deals only in ids. */

import type { Listing, Part, Round } from "../../case/format/types.ts";
import type { Lines } from "./lines/index.ts";
import type { Match } from "./matcher/match.ts";
import type { Memory, Routed } from "./memory.ts";
import type { HelpTopic, HostingStep, NotebookView, NotesWanted, Surroundings } from "./surroundings.ts";

export type { Lines };

/** From the player's words in an argument to an id. The game has already tried the words as an id. */
export interface Hearing {
  title(shelf: readonly Listing[], words: string): Match;
  suspect(around: Surroundings, words: string): Match;
  /** May give a place for a thing, or a thing for a place, if that is what was named. */
  object(around: Surroundings, words: string, wanted: "thing" | "place"): Match;
  /** What a question, a confrontation (`shown`) or a look through the notes (no listener) is about. */
  topic(around: Surroundings, words: string, listener?: string, shown?: boolean): Match;
  /** The id of one of the case's attempts, or of a usual one, unless the words are better read as a name. */
  attempt(around: Surroundings, words: string): string | undefined;
  /** The position of the listener's chat that answers these words, unless they are better read as a topic. */
  chat(around: Surroundings, words: string, listener: string): number | undefined;
  accusation(around: Surroundings, part: Part, words: string): Match;
  /** Exactly four digits, or nothing. */
  digits(words: string): string | undefined;
  hostingStep(words: string, rounds: readonly Round[]): HostingStep | undefined;
  /** The positions of the names that the words could mean. */
  players(words: string, names: readonly string[]): number[];
  /** A name that is safe for an assistant to say, from whatever was typed. */
  firstName(words: string): string | undefined;
  notesWanted(words: string): NotesWanted | undefined;
  notebookView(words: string): NotebookView | undefined;
  /** The times of day that the words could mean, in minutes from midnight. */
  times(words: string): number[] | undefined;
  /** The positions of the notes that the words retell best, if they retell any. */
  nearestNotes(words: string, notes: readonly string[]): number[];
  /** The part of something heard before that a particular question about `subject` is after. */
  passage(question: string, subject: string, say: string): string | undefined;
  isByName(words: string, label: string): boolean;
  isEverywhere(words: string): boolean;
  /** "Look around" sent as a place, or "put them on" as a target, is the same as none. */
  isOnlyAVerb(words: string): boolean;
  helpTopic(words: string): HelpTopic | undefined;
  isNamedIn(note: string, label: string, bySurname: boolean): boolean;
}

/** From whole sentences to calls, for clients that have no language model. A browser loads this part alone. */
export interface Router {
  /** The requests in a sentence that makes several in a row. */
  split(sentence: string): string[];
  route(sentence: string, memory: Memory): Routed;
  /** The reply to a sentence that it cannot route. */
  notUnderstood: string;
}

export interface Language {
  /** BCP 47. */
  tag: string;
  lines: Lines;
  hear: Hearing;
  router: Router;
}
