import type { PageGrammar } from "../page-grammar.ts";
import { englishRouter } from "./index.ts";

export const englishPage: PageGrammar = {
  router: () => englishRouter,
  alone: (label) => label.replace(/^the /i, ""),
  withoutCues: (words) =>
    words
      .replace(/,? (?:so|or) say [^.?]*/g, "")
      .replace(/(?:^| )(?:Just say|Say) [^.?]*[.?]/g, "")
      .trim(),
  isPutToListener: (sentence) => /\byour?\b/i.test(sentence),
};
