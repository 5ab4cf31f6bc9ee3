import type { PageGrammar } from "../page-grammar.ts";
import { plainRouter } from "./router.ts";

/** With no grammar to go by, words are left as they are. */
export const plainPage = (notUnderstood: () => string): PageGrammar => ({
  router: () => plainRouter(notUnderstood()),
  alone: (label) => label,
  withoutCues: (words) => words,
  isPutToListener: () => false,
});
