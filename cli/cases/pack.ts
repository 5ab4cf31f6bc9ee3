import { brotliCompressSync, constants } from "node:zlib";

import type { Packed, PackedCase, PackedLibrary } from "../../case/format/packing.ts";
import type { BuiltCase } from "../../case/format/types.ts";
import { isSlip, nameWords } from "../../case/format/words.ts";
import { cataloguesOf } from "./catalogues.ts";

/** The best is a tenth smaller, and takes ten times as long. */
const QUALITIES = { quick: 9, best: 11 };

function packCase(built: BuiltCase, pack: (value: unknown) => Packed): PackedCase {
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
    translations: translations?.map((each) => packCase(each, pack)),
    outside: { listing, briefing },
    story: pack(story),
    picture: picture ? pack(picture) : undefined,
  };
}

/** What the Worker imports as `#cases` and `cases.bin`. */
export function packLibrary(
  cases: readonly BuiltCase[],
  quality: keyof typeof QUALITIES = "quick",
): { index: string; bytes: Buffer } {
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITIES[quality] };
  const pieces: Buffer[] = [];
  let length = 0;
  const pack = (value: unknown): Packed => {
    const piece = brotliCompressSync(JSON.stringify(value), { params });
    pieces.push(piece);
    length += piece.length;
    return [length - piece.length, length];
  };
  const catalogues = Object.entries(cataloguesOf(cases)).map(([tag, catalogue]) => [tag, pack(catalogue)]);
  const library: PackedLibrary = {
    cases: cases.map((each) => packCase(each, pack)),
    catalogues: Object.fromEntries(catalogues),
  };
  return { index: JSON.stringify(library), bytes: Buffer.concat(pieces) };
}
