import { seal, seatedRoles } from "../../case/format/rules.ts";
import type { BuiltCase, Sealed, Variant } from "../../case/format/types.ts";
import type { World } from "./world.ts";

/** The culprit first, so that having more variants makes nobody likelier. Earlier nights count for nothing. */
export function drawVariant(variants: readonly Variant[], world: World): Variant {
  const pick = <T>(items: readonly T[]): T => items[world.random(items.length)] as T;
  return pick(pick([...Map.groupBy(variants, ({ answer }) => answer.culprit).values()]));
}

const sealedVariants = new WeakMap<Variant, Sealed>();

export function sealedOf(story: BuiltCase, variant: Variant): Sealed {
  const sealed = sealedVariants.get(variant) ?? seal(story, variant);
  sealedVariants.set(variant, sealed);
  return sealed;
}

/** The variants that a table of this size can draw. None, if the case can no longer seat it. */
export function variantsForTable({ frame, variants }: BuiltCase, players: number): Variant[] {
  const seated = seatedRoles(frame, players);
  const fits = frame.table && seated.length === players && players >= frame.table.fewest;
  return fits ? variants.filter(({ answer }) => seated.includes(answer.culprit)) : [];
}
