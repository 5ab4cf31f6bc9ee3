import type { Router } from "./language.ts";

/** What a page needs of a language beyond its catalogue. */
export interface PageGrammar {
  router(): Router;
  /** A label as it stands outside a sentence. */
  alone(label: string): string;
  /** The page has a button for whatever a voice player is told to say. */
  withoutCues(words: string): string;
  /** The sentence is plainly put to the person whom the player is facing. */
  isPutToListener(sentence: string): boolean;
}
