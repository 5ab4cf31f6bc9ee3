import { brotliCompressSync, constants } from "node:zlib";
import { oncePer } from "../../case/format/once.ts";
import type { PackedCase, PackedLibrary } from "../../case/format/packing.ts";
import type { BuiltCase } from "../../case/format/types.ts";
import { isSlip, nameWords } from "../../case/format/words.ts";
import { cataloguesOf } from "./catalogues.ts";

/** The two qualities above this take ten times as long. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export const pack = (value: unknown): string => brotliCompressSync(JSON.stringify(value), QUALITY).toString("base64");

const packCase: (built: BuiltCase) => PackedCase = oncePer((built: BuiltCase): PackedCase => {
  const { files: _, catalogue: __, translations, revision, art, picture, isBuiltIn, ...story } = built;
  const { id, kind, title, called, blurb, featured, colour, minutes, briefing } = story.frame;
  const { language, needsCode, shopUrl, author, version, warnings } = story.frame;
  const words = [title, ...called].flatMap(nameWords);
  const lookalikes = story.frame.lookalikes.filter((ordinary) => words.some((word) => isSlip(ordinary, word)));
  const listing = {
    ...{ id, kind, title, called, blurb, featured, colour, minutes, lookalikes },
    ...{ language, needsCode, shopUrl, author, version, warnings },
  };
  return {
    revision,
    art,
    isBuiltIn,
    translations: translations?.map(packCase),
    outside: { listing, briefing },
    story: pack(story),
    picture: picture && pack(picture),
  };
});

export function casesModule(cases: readonly BuiltCase[]): string {
  const catalogues = Object.entries(cataloguesOf(cases)).map(([tag, catalogue]) => [tag, pack(catalogue)]);
  const library: PackedLibrary = { cases: cases.map(packCase), catalogues: Object.fromEntries(catalogues) };
  return JSON.stringify(library);
}
