import type { PageGrammar } from "../page-grammar.ts";
import { plainPage } from "../plain/page.ts";

/** A whole sentence that only tells the player what to say. */
const CUE = /(?<=^|[。？！])[^。？！]*」と(?:言って|おっしゃって|話しかけて)ください。/g;

export const japanesePage: PageGrammar = {
  router: plainPage(() => "ボタンをお使いください。").router,
  alone: (label) => label,
  withoutCues: (words) => words.replace(CUE, "").trim() || words,
  isPutToListener: (sentence) => /あなた|貴方|あんた|お前|おまえ/.test(sentence),
};
