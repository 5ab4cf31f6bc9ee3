import built from "#cases";
import type { BuiltCase } from "../../case/format/types.ts";

/** Everything the rules do not decide. Tests bring their own; the deployed Worker has only this one. */
export interface World {
  /** The default case comes first. */
  library: readonly BuiltCase[];
  now(): number;
  /** A whole number from zero up to, but not including, `bound`. */
  random(bound: number): number;
}

export const realWorld: World = {
  library: built,
  now: () => Date.now(),
  random(bound) {
    const fair = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const [value = fair] = crypto.getRandomValues(new Uint32Array(1));
      if (value < fair) return value % bound;
    }
  },
};
