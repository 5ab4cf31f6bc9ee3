import { baseOf, ENGLISH, nearestTag } from "../../case/format/language-tags.ts";
import { oncePer } from "../../case/format/once.ts";
import type { Catalogue } from "../../case/format/types.ts";
import { english, englishRouter } from "./en/index.ts";
import englishPage from "./en/messages/page.json" with { type: "json" };
import { japaneseHearing, japaneseRouter } from "./ja/index.ts";
import type { Language } from "./language.ts";
import { linesFrom } from "./lines/index.ts";
import { type Say, sayer } from "./messages.ts";
import { plainHearing, plainRouter } from "./plain/index.ts";

/** The languages that a server has. */
export interface Languages {
  tags: readonly string[];
  /** The nearest that it has, or else English. */
  get(tag: string | undefined): Language;
  /** Undefined for English, which the page has built in. */
  catalogueOf(tag: string): Catalogue | undefined;
}

function languageFrom(tag: string, catalogue: Catalogue): Language {
  const isJapanese = baseOf(tag) === "ja";
  const hear = isJapanese ? japaneseHearing : plainHearing(tag, catalogue.game);
  const router = isJapanese
    ? japaneseRouter
    : plainRouter(catalogue.page["router.notUnderstood"] ?? englishRouter.notUnderstood);
  return { tag, lines: linesFrom(tag, catalogue.game), hear, router };
}

/** A catalogue is read only when its language is first wanted. */
export function languagesFrom(tags: readonly string[], read: (tag: string) => Catalogue): Languages {
  const made = new Map<string, Language>();
  const nearest = (wanted: string): string | undefined =>
    baseOf(wanted) === ENGLISH ? undefined : nearestTag(wanted, tags);
  return {
    tags: [ENGLISH, ...tags],
    get(wanted = ENGLISH) {
      const tag = nearest(wanted);
      if (!tag) return english;
      if (!made.has(tag)) made.set(tag, languageFrom(tag, read(tag)));
      return made.get(tag) as Language;
    },
    catalogueOf(wanted) {
      const tag = nearest(wanted);
      return tag === undefined ? undefined : read(tag);
    },
  };
}

const pagesOf = oncePer((_: Languages) => new Map<string, Catalogue["page"] | undefined>());

function pageOf(languages: Languages, tag: string): Catalogue["page"] | undefined {
  const pages = pagesOf(languages);
  if (!pages.has(tag)) pages.set(tag, languages.catalogueOf(tag)?.page);
  return pages.get(tag);
}

export type PageKey = keyof typeof englishPage;

/** For what the Worker writes into a page before its script runs. */
export const pageWordsOf = (languages: Languages, tag: string): Say<PageKey> =>
  sayer(tag, englishPage, pageOf(languages, tag));

/** The few that the screen view uses. Undefined for English. */
export function screenWordsOf(languages: Languages, tag: string): Catalogue["page"] | undefined {
  const page = pageOf(languages, tag);
  return page && Object.fromEntries(Object.entries(page).filter(([key]) => key.startsWith("screen.")));
}
