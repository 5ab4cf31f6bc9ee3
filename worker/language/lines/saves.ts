/** Saving, the record and erasing. */

import { fitList } from "./fitting.ts";
import type { Prose } from "./prose.ts";

export function saveLines({ say, fixed, and, row, code }: Prose) {
  return {
    ...fixed("save"),
    saved: (stayed: readonly string[]): string =>
      fitList(stayed, (some) =>
        row(say("save.saved"), some.length > 0 ? say("save.stayed", { titles: and(some) }) : ""),
      ),
    clash: (titles: readonly string[], game: string): string =>
      fitList(titles, (some) => say("save.clash", { titles: and(some), code: code(game) })),

    record(
      title: string,
      { played, solved, bestScore }: { played: number; solved: number; bestScore: number | null },
      more: boolean,
    ): string {
      const record =
        bestScore === null
          ? say("save.recordUnsolved", { title, played })
          : say("save.record", { title, played, solved, best: bestScore });
      return row(record, more ? say("clue.thereIsMore") : "");
    },

    nightHasMoved: (title: string): string => say("save.nightHasMoved", { title }),
  };
}
