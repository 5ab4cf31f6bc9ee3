import { isSlip, nameWords, stem } from "../../../../case/format/words.ts";
import type { Spelling } from "../../matcher/spelling.ts";
import { respell, soundLikeness } from "./sound.ts";
import { LIGHT } from "./word-lists.ts";

export const SPELLING: Spelling = {
  nameWords,
  stem,
  isSlip,
  respell,
  soundLikeness,
  isLight: (word) => LIGHT.has(word),
  tradeOf: (word) => word.replace(/(?<=...)(?:er|or|ist)$/, ""),
};
