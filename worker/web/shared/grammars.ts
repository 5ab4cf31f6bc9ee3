/** A language's router and grammar are fetched only when a player comes to it. */

import { baseOf } from "../../../case/format/language-tags.ts";
import { englishPage } from "../../language/en/page.ts";
import type { Router } from "../../language/language.ts";
import type { PageGrammar } from "../../language/page-grammar.ts";
import { capital } from "./parts.tsx";
import { loadWords, pageLanguage, pageWords } from "./words.ts";

const loaded = new Map([["en", englishPage]]);

async function fetchGrammar(tag: string): Promise<PageGrammar> {
  if (baseOf(tag) === "ja") return (await import("../../language/ja/page.ts")).japanesePage;
  return (await import("../../language/plain/page.ts")).plainPage(() => pageWords("router.notUnderstood"));
}

/** After this, `showIn` can turn to the language with nothing to wait for. */
export async function loadLanguage(tag: string): Promise<void> {
  if (loaded.has(tag)) return;
  const [fetched] = await Promise.all([fetchGrammar(tag), loadWords(tag)]);
  loaded.set(tag, fetched);
}

export const grammar = (): PageGrammar => loaded.get(pageLanguage()) ?? englishPage;

/** The page is always in the language of the night that it shows. */
export const pageRouter = (): Router => grammar().router();

/** A thing's label as it stands on a button. */
export const caption = (label: string): string => capital(grammar().alone(label));
