/** Cases that are sold. */

import type { Prose } from "./prose.ts";

export function shopLines({ say, fixed }: Prose) {
  return {
    ...fixed("shop"),
    locked: (title: string): string => say("shop.locked", { title }),
    unlocked: (title: string): string => say("shop.unlocked", { title }),
    REFUSED: fixed("unlockRefused"),
  };
}
