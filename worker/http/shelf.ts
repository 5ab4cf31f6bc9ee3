import { oncePer } from "../../case/format/once.ts";
import { listingOf } from "../../case/format/packing.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { Kind } from "../game/kind.ts";
import type { Shelf, ShelfCase } from "../game/page-contract.ts";
import { addressOfPicture } from "../game/pictures.ts";
import { listTools } from "../mcp/listing.ts";

type Library = Dependencies["library"];

function shelfCase(story: Library[number], withPicture: boolean): ShelfCase {
  const { id, title, kind, blurb, minutes, colour, needsCode, shopUrl, author, version, warnings } = listingOf(story);
  const cover = { picture: withPicture ? story.picture : undefined, cover: addressOfPicture(story.art?.cover) };
  return {
    ...{ id, title, kind, blurb, minutes, colour, shopUrl, author, version, warnings, isBuiltIn: story.isBuiltIn },
    ...(needsCode ? { locked: true } : cover),
  };
}

const shelves = (withPictures: boolean) =>
  oncePer((library: Library) =>
    oncePer((kinds: readonly Kind[]): string => {
      const shelf: Shelf = {
        cases: library.map((story) => shelfCase(story, withPictures)),
        tools: listTools(kinds).map(({ name, title, description, inputSchema, annotations }) => ({
          ...{ name, title, description, inputSchema, annotations },
        })),
      };
      return JSON.stringify(shelf);
    }),
  );
const [illustrated, plain] = [shelves(true), shelves(false)];

/** The body of `/api/shelf`, which is the same for every caller. */
export const shelfOf = ({ library, kinds }: Dependencies, withPictures: boolean): string =>
  (withPictures ? illustrated : plain)(library)(kinds);
