import { brotliCompressSync, constants } from "node:zlib";
import { oncePer } from "../../case/format/once.ts";
import type { PackedCase } from "../../case/format/packing.ts";
import type { BuiltCase } from "../../case/format/types.ts";
import { isSlip, nameWords } from "../../case/format/words.ts";

/** The two qualities above this take ten times as long. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export const pack = (value: unknown): string => brotliCompressSync(JSON.stringify(value), QUALITY).toString("base64");

const packCase = oncePer((built: BuiltCase): PackedCase => {
  const { files: _, revision, art, picture, isBuiltIn, ...story } = built;
  const { id, kind, title, called, blurb, featured, colour, minutes, briefing } = story.frame;
  const { needsCode, shopUrl, author, version, warnings } = story.frame;
  const words = [title, ...called].flatMap(nameWords);
  const lookalikes = story.frame.lookalikes.filter((ordinary) => words.some((word) => isSlip(ordinary, word)));
  const listing = {
    ...{ id, kind, title, called, blurb, featured, colour, minutes, lookalikes },
    ...{ needsCode, shopUrl, author, version, warnings },
  };
  return {
    revision,
    art,
    isBuiltIn,
    outside: { listing, briefing },
    story: pack(story),
    picture: picture && pack(picture),
  };
});

/** What the Worker imports as `#cases`. */
export const casesModule = (cases: readonly BuiltCase[]): string => JSON.stringify(cases.map(packCase));
