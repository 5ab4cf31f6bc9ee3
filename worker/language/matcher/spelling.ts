/** What the matcher needs to know about a language's words. It knows no language of its own. */
export interface Spelling {
  /** The words of a name that carry its meaning. */
  nameWords(name: string): string[];
  stem(word: string): string;
  /** True of a word that frames a request without naming anything. */
  isLight(word: string): boolean;
  /** True when `heard` could be a mistyping of `word`. */
  isSlip(heard: string, word: string): boolean;
  /** What a person with this title does: a gardener gardens. */
  tradeOf(word: string): string;
  /** A word written as it sounds. */
  respell(word: string): string;
  /** How alike two respelled words are, from 0 to 1. */
  soundLikeness(a: string, b: string): number;
}

/** A word that could be part of a name. Articles and filler are left out, but leave their mark. */
export interface Token {
  word: string;
  stem: string;
  light: boolean;
  /** The article or title just before it, if any. */
  determiner?: string;
  possessive: boolean;
  clause: number;
}
