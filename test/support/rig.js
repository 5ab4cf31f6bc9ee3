// Fixes the codes, clock, draw, cases and stored format, for the Worker and for a game in memory alike.
import { seeded } from "./random.js";

export function createRig(real) {
  let codes;
  let draws = 0;
  const rig = {
    settings: {},
    /** Changes some settings, or with `reset` replaces them all. */
    set({ reset, ...changes }) {
      rig.settings = { ...(reset ? {} : rig.settings), ...changes };
      if (reset || "seed" in changes) codes = rig.settings.seed === undefined ? undefined : seeded(rig.settings.seed);
      draws = 0;
    },
    dependencies: {
      ...real,
      get library() {
        return rig.settings.library ?? real.library;
      },
      get storedFormat() {
        return rig.settings.storedFormat ?? real.storedFormat;
      },
      now: () => rig.settings.now ?? Date.now(),
      random(bound) {
        const { keypad, draw } = rig.settings;
        // Codes and ids draw from 256 or more. A night draws twice from fewer: a culprit, then a variant.
        if (bound === 10_000 && keypad) return Number(keypad);
        if (bound >= 256) return codes ? codes.below(bound) : real.random(bound);
        return draw ? draw[draws++ % 2] % bound : real.random(bound);
      },
    },
  };
  return rig;
}

/** The two draws that give this variant. */
export function drawOf({ variants }, variant) {
  const groups = [...Map.groupBy(variants, ({ answer }) => answer.culprit).values()];
  const group = groups.findIndex((each) => each.includes(variant));
  return [group, groups[group].indexOf(variant)];
}
