import type { Variant } from "../../case/format/types.ts";
import type { Draw } from "./decider.ts";
/** Draws the culprit first, so that having more variants makes nobody likelier. Earlier nights count for nothing. */
export function drawVariant(variants: readonly Variant[], draw: Draw): Variant {
  const pick = <T>(items: readonly T[]): T => items[draw(items.length)] as T;
  return pick(pick([...Map.groupBy(variants, ({ answer }) => answer.culprit).values()]));
}
