/** Drawing a night. */
import { seal, seatedRoles } from "../../case/format/rules.ts";
import type { BuiltCase, Sealed, Variant } from "../../case/format/types.ts";
import { EMPTY_NOTEBOOK } from "../engine/notebook.ts";
import { newParty } from "../engine/party.ts";
import { JOIN_CODE_WORDS, wordsFrom } from "../gate/game-code.ts";
import type { Night } from "./night.ts";
import type { World } from "./world.ts";

const sealedVariants = new WeakMap<Variant, Sealed>();

export function sealedOf(story: BuiltCase, variant: Variant): Sealed {
  const sealed = sealedVariants.get(variant) ?? seal(story, variant);
  sealedVariants.set(variant, sealed);
  return sealed;
}

type Script = Pick<Night, "sealed" | "revision" | "variant">;

function scriptOf(story: BuiltCase, variant: Variant): Script {
  return { sealed: sealedOf(story, variant), revision: story.revision, variant: variant.id };
}

/** The culprit first, so that having more variants makes nobody likelier. Earlier nights count for nothing. */
function drawVariant(variants: readonly Variant[], world: World): Variant {
  const pick = <T>(items: readonly T[]): T => items[world.random(items.length)] as T;
  return pick(pick([...Map.groupBy(variants, ({ answer }) => answer.culprit).values()]));
}

export function drawNight(
  story: BuiltCase,
  world: World,
  now: number,
  { tally, guard }: Pick<Night, "tally" | "guard">,
): Night {
  const night = { notebook: { ...EMPTY_NOTEBOOK, startedAt: now }, movedAt: now, tally, guard };
  if (story.frame.kind === "table") {
    const party = newParty(
      wordsFrom(JOIN_CODE_WORDS, (bound) => world.random(bound)),
      now,
    );
    // Nothing is drawn until the seats lock. The lobby needs only the frame, which any variant has.
    return {
      ...night,
      ...scriptOf(story, story.variants[0] as Variant),
      notebook: { ...night.notebook, party },
      hands: [],
    };
  }
  const script = scriptOf(story, drawVariant(story.variants, world));
  return {
    ...night,
    ...script,
    keypad: story.frame.kind === "room" ? `${world.random(10_000)}`.padStart(4, "0") : undefined,
  };
}

/** Draws among the roles that are seated. Undefined if the case can no longer seat this many. */
export function drawForTable(story: BuiltCase, world: World, players: number): Script | undefined {
  const { frame, variants } = story;
  const seated = seatedRoles(frame, players);
  if (frame.kind !== "table" || seated.length < players || players < frame.table.fewest) return undefined;
  return scriptOf(
    story,
    drawVariant(
      variants.filter(({ answer }) => seated.includes(answer.culprit)),
      world,
    ),
  );
}
