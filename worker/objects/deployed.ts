import built from "#cases";
import bytes from "../../.build/cases.bin";
import type { Packed } from "../../case/format/packing.ts";
import { shelve } from "../../case/format/packing.ts";
import type { Dependencies } from "../game/dependencies.ts";
import { KINDS } from "../game/kinds.ts";
import { TODAYS_FORMAT } from "../game/session/migration.ts";
import { languagesFrom } from "../language/languages.ts";
import { unpackerOf } from "./unpack.ts";

const unpack = unpackerOf(bytes);

export const DEPLOYED: Dependencies = {
  library: built.cases.map((packed) => shelve(packed, unpack)),
  kinds: KINDS,
  languages: languagesFrom(Object.keys(built.catalogues), (tag) => unpack(built.catalogues[tag] as Packed)),
  storedFormat: TODAYS_FORMAT,
  now: () => Date.now(),
  /** Values past the last whole multiple of `bound` are drawn again, or low numbers would be likelier. */
  random(bound) {
    const fair = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const [value = fair] = crypto.getRandomValues(new Uint32Array(1));
      if (value < fair) return value % bound;
    }
  },
};
