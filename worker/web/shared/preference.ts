/** The language for whatever is outside a night: the player's own choice, else the browser's, else the operator's. */

import { signal } from "@preact/signals";
import { ENGLISH, nearestTag } from "../../../case/format/language-tags.ts";
import { keep, kept } from "./kept.ts";
import { meta } from "./shop.ts";

/** Those that some case on the shelf can be played in. */
export const OFFERED_LANGUAGES = meta("languages").split(" ");
export const OPERATORS_LANGUAGE = meta("default-language") || ENGLISH;

export const preferredLanguage = signal(
  [kept("language") ?? "", ...navigator.languages].map((tag) => nearestTag(tag, OFFERED_LANGUAGES)).find(Boolean) ??
    OPERATORS_LANGUAGE,
);

export function prefer(tag: string): void {
  keep("language", tag);
  preferredLanguage.value = tag;
}

export const nameOfLanguage = (tag: string, within: string): string =>
  new Intl.DisplayNames(within, { type: "language" }).of(tag) ?? tag;
