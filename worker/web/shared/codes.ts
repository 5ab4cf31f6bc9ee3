import { digitsOf } from "../../base/codes.ts";
import { pageLanguage } from "./words.ts";

/** A game, join or unlock code as a player reads it: spaced words in English, and otherwise digits. */
export const shownCode = (code: string): string =>
  pageLanguage() === "en" ? code.replaceAll("-", " ") : digitsOf(code);

/** The same for copying, where English keeps its hyphens. */
export const writtenCode = (code: string): string => (pageLanguage() === "en" ? code : digitsOf(code));
