import type { PageGrammar } from "../page-grammar.ts";

/** With no grammar to go by, words are left as they are. */
export const plainPage = (notUnderstood: () => string): PageGrammar => ({
  router: () => ({ split: (sentence) => [sentence], route: () => undefined, notUnderstood: notUnderstood() }),
  alone: (label) => label,
  withoutCues: (words) => words,
  isPutToListener: () => false,
});
