import type { Listing } from "./types.ts";

export const ENGLISH = "en";

export function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}\b/i.test(tag) && Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

export const languageOf = ({ language = ENGLISH }: Pick<Listing, "language">): string => language;

/** "pt" of "pt-BR". */
export const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0] ?? "";

export const isEnglish = (tag: string = ENGLISH): boolean => baseOf(tag) === ENGLISH;

/** "pt-BR" for "PT-br". */
export const canonicalTag = (tag: string): string => Intl.getCanonicalLocales(tag)[0] ?? tag;

/** The very tag if it is there, and otherwise one of the same language. */
export const nearestTag = (wanted: string, tags: readonly string[]): string | undefined =>
  tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ?? tags.find((tag) => baseOf(tag) === baseOf(wanted));
