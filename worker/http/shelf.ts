import { ENGLISH, languageOf, nearestTag } from "../../case/format/language-tags.ts";
import { oncePer } from "../../case/format/once.ts";
import { editionIn, editionsOf, listingOf } from "../../case/format/packing.ts";
import type { Dependencies } from "../game/dependencies.ts";

import type { Shelf, ShelfCase } from "../game/page-contract.ts";
import { addressOfPicture } from "../game/pictures.ts";
import { listTools } from "../mcp/listing.ts";

type Library = Dependencies["library"];

function shelfCase(story: Library[number], withPicture: boolean, language: string): ShelfCase {
  const listing = listingOf(editionIn(story, language));
  const { id, title, kind, blurb, minutes, colour, needsCode, shopUrl, author, version, warnings } = listing;
  const cover = { picture: withPicture ? story.picture : undefined, cover: addressOfPicture(story.art?.cover) };
  return {
    ...{ id, title, kind, blurb, minutes, colour, shopUrl, author, version, warnings, isBuiltIn: story.isBuiltIn },
    language: languageOf(listing),
    languages: editionsOf(story).map(listingOf).map(languageOf),
    ...(needsCode ? { locked: true } : cover),
  };
}

/** By library, then by how it was asked for. */
const bodies = oncePer((_: Library) => new Map<string, string>());

/** The body of `/api/shelf`, which is the same for every caller. */
export function shelfOf(
  { library, kinds, languages }: Dependencies,
  withPictures: boolean,
  wanted: string = ENGLISH,
): string {
  const language = nearestTag(wanted, languages.tags) ?? ENGLISH;
  const key = `${language} ${withPictures}`;
  const shelf = (): Shelf => ({
    languages: languages.tags,
    cases: library.map((story) => shelfCase(story, withPictures, language)),
    tools: listTools(kinds).map(({ name, title, description, inputSchema, annotations }) => ({
      ...{ name, title, description, inputSchema, annotations },
    })),
  });
  const body = bodies(library).get(key) ?? JSON.stringify(shelf());
  bodies(library).set(key, body);
  return body;
}
