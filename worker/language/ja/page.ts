import type { PageGrammar } from "../page-grammar.ts";
import { japaneseRouter } from "./router/index.ts";

/** A whole sentence that only tells the player what to say. */
const CUE = /(?<=^|[。？！])[^。？！]*」と(?:言って|おっしゃって|話しかけて)ください。/g;

export const japanesePage: PageGrammar = {
  router: () => japaneseRouter,
  alone: (label) => label,
  withoutCues: (words) => words.replace(CUE, "").trim() || words,
  isPutToListener: (sentence) => /あなた|貴方|あんた|お前|おまえ/.test(sentence),
};
