/** Sixty bits, and one word more than a game code, so that the two are never mixed up. */
export const UNLOCK_CODE_WORDS = 6;

export const MOST_CODES_AT_ONCE = 1000;
/** A full code asks each of its holders whether they are still there, and the free plan allows fifty such requests. */
export const MOST_USES = 40;
/** A phone, a computer and an assistant. */
export const USUAL_USES = 3;

export interface MadeCodes {
  case: string;
  title: string;
  blurb: string;
  shop: string;
  contact?: string;
  uses: number;
  codes: string[];
  /** The same codes in digits, for a title that is not only in English. */
  digits?: string[];
}
