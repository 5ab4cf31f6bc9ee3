import { signal } from "@preact/signals";

/** Undefined until the player has opened or closed the rail. */
export const isRailWanted = signal<boolean>();

export function showRail(): void {
  isRailWanted.value = true;
}
