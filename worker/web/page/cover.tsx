import type { JSX } from "preact";
import type { ShelfCase } from "../../game/page-contract.ts";

export function tintOf(cover: ShelfCase | undefined): Record<string, string> {
  return cover?.colour ? { "--tint": cover.colour } : {};
}

/** An author's picture is only ever an image, so nothing in it can run or load. */
export function Cover({ cover }: { cover?: ShelfCase }): JSX.Element {
  if (!cover?.cover) return <img class="cover plain" src="/assets/mark.svg" alt="" />;
  return <img class="cover" src={cover.cover} alt="" />;
}
