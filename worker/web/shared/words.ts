/** The page's own words, in the language of the moment. A component that uses them is drawn again when that changes. */

import { signal } from "@preact/signals";
import type { Catalogue } from "../../../case/format/types.ts";
import englishPage from "../../language/en/messages/page.json" with { type: "json" };
import englishParty from "../../language/en/messages/party.json" with { type: "json" };
import type { Say } from "../../language/messages.ts";
import { sayer } from "../../language/messages.ts";

function wordsIn(
  tag: string,
  own?: Pick<Catalogue, "page" | "party">,
): { tag: string; page: Say<keyof typeof englishPage>; party: Say<keyof typeof englishParty> } {
  return { tag, page: sayer(tag, englishPage, own?.page), party: sayer(tag, englishParty, own?.party) };
}

const current = signal(wordsIn("en"));
const loaded = new Map([["en", current.value]]);

export const pageLanguage = (): string => current.value.tag;
export const pageWords: Say<keyof typeof englishPage> = (key, values) => current.value.page(key, values);
export const partyWords: Say<keyof typeof englishParty> = (key, values) => current.value.party(key, values);

/** English stands in for a language that the server does not have. */
export async function loadWords(tag: string): Promise<void> {
  if (loaded.has(tag)) return;
  const response = await fetch(`/api/messages/${tag}`);
  if (response.ok) loaded.set(tag, wordsIn(tag, await response.json()));
  else if (response.status === 404) loaded.set(tag, wordsIn("en"));
  else throw new Error("The page's words did not load.");
}

/** Turns at once to a language that is loaded, or to the words that are given. */
export function showIn(tag: string, page?: Catalogue["page"]): void {
  if (page && !loaded.has(tag)) loaded.set(tag, wordsIn(tag, { page, party: {} }));
  current.value = loaded.get(tag) ?? wordsIn("en");
  document.documentElement.lang = current.peek().tag;
}

/** Await it before showing anything of that language, so that no English is seen first. */
export async function speak(tag: string): Promise<void> {
  await loadWords(tag).catch(() => {});
  showIn(tag);
}

export const listed = (items: readonly string[], style: Intl.ListFormatStyle = "long"): string =>
  new Intl.ListFormat(pageLanguage() === "en" && style === "long" ? "en-GB" : pageLanguage(), { style }).format(items);
