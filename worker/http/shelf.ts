import { oncePer } from "../../case/format/once.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { Kind } from "../game/kind.ts";
import type { Shelf } from "../game/page-contract.ts";
import { addressOfPicture } from "../game/pictures.ts";
import { listTools } from "../mcp/listing.ts";

const shelves = oncePer((library: Dependencies["library"]) =>
  oncePer((kinds: readonly Kind[]): string => {
    const shelf: Shelf = {
      cases: library.map(({ frame: { id, title, kind, blurb, minutes, colour }, picture, art }) => ({
        id,
        title,
        kind,
        blurb,
        minutes,
        colour,
        picture,
        cover: addressOfPicture(art?.cover),
      })),
      tools: listTools(kinds).map(({ name, title, description, inputSchema, annotations }) => ({
        name,
        title,
        description,
        inputSchema,
        annotations,
      })),
    };
    return JSON.stringify(shelf);
  }),
);

/** The body of `/api/shelf`, which is the same for every caller. */
export const shelfOf = (library: Dependencies["library"], kinds: readonly Kind[]): string => shelves(library)(kinds);
