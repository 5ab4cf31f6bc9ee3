/** A table is fair if, at every size, the innocent can find the culprit together and none of them can alone. */
import type { Report } from "../format/diagnostics.ts";
import { knownFrom, ruledOut, seatedRoles } from "../format/rules.ts";
import type { Clue } from "../format/types.ts";
import { checkVersions } from "./complete.ts";
import type { Model, VariantModel } from "./model.ts";
import { answerName, listOf } from "./phrasing.ts";
import { checkSound } from "./sound.ts";
import { checkLengths } from "./tells.ts";

/** What reaches the table anyway, and what these seats hold. */
function cluesSeen({ sealed, clues }: VariantModel, seated: readonly string[], seats: readonly string[]): Clue[] {
  return sealed.frame.leads
    .filter(({ deal }) => !deal?.to || !seated.includes(deal.to) || seats.includes(deal.to))
    .flatMap(({ id }) => clues.get(id) ?? []);
}

function checkTable(
  model: Model,
  world: VariantModel,
  possible: readonly VariantModel[],
  seated: string[],
  report: Report,
): void {
  const { frame, deductions, answer } = world.sealed;
  const innocent = seated.filter((role) => role !== answer.culprit);
  const uncleared = (seats: readonly string[]): string[] => {
    model.spend(frame.leads.length + deductions.length);
    const out = ruledOut(deductions, knownFrom(frame, cluesSeen(world, seated, seats)));
    return innocent.filter((role) => !out.has(role));
  };
  const where = `With ${seated.length} players in variant ${world.variant.id}`;
  const path = ["variants", world.variant.id, "culprit"];
  const culprit = answerName(frame, answer.culprit);

  const rivals = uncleared(innocent);
  if (rivals.length > 0) {
    const names = listOf(rivals.map((role) => answerName(frame, role)));
    const message = `${where}, the innocent cannot tell ${culprit} from ${names} without the culprit's own clues.`;
    report("needs-culprit", path, message, `Rule out ${listOf(rivals)} from clues that others hold.`);
  }
  for (const seat of innocent) {
    // Players are told which of their own cards are lies.
    const isOwnLie = ({ sealed }: VariantModel, id: string): boolean =>
      !!sealed.table?.lies.includes(id) && frame.leads.some((lead) => lead.id === id && lead.deal?.to === seat);
    const seen = (each: VariantModel): string =>
      cluesSeen(each, seated, [seat])
        .map(({ id, version }) => [version, isOwnLie(each, id)])
        .join();
    model.spend(possible.length * frame.leads.length);
    const others = possible.filter(({ variant }) => ![seat, answer.culprit].includes(variant.answer.culprit));
    // Players know their own innocence without any clue.
    if (uncleared([seat]).every((role) => role === seat)) {
      const message = `${where}, ${answerName(frame, seat)} can name ${culprit} with nobody's help.`;
      report("one-seat-solves", path, message, "Let clearing a role take a clue which that role holds.");
    } else if (others.length > 0 && others.every((other) => seen(other) !== seen(world))) {
      const message = `${where}, what ${answerName(frame, seat)} is dealt would name ${culprit} to anyone who has played before.`;
      report("seat-tell", path, message, "Let a clue differ only when its own holder is guilty.");
    }
  }
}

export function proveTable(model: Model, fewest: number, report: Report, failed: () => boolean): void {
  const { story, worlds } = model;
  const { frame } = story;
  const reach = new Map(worlds.map(({ variant, sealed }) => [variant.id, knownFrom(frame, sealed.clues)]));
  checkVersions(story, reach, report);
  if (failed()) return;
  checkSound(story, reach, report);
  if (failed()) return;

  for (let players = fewest; players <= frame.suspects.length; players++) {
    const seated = seatedRoles(frame, players);
    const possible = worlds.filter(({ variant }) => seated.includes(variant.answer.culprit));
    if (possible.length === 0) {
      const message = `With ${players} players, no variant's culprit is at the table.`;
      report("nobody-guilty", ["roles"], message, "Move a culprit up the list of roles, or raise fewest_players.");
    }
    for (const world of possible) checkTable(model, world, possible, seated, report);
  }
  for (const { id, name } of frame.suspects) {
    if (worlds.some(({ variant }) => variant.answer.culprit === id)) continue;
    report("never-guilty", ["roles", id], `${name} is the culprit in no variant.`, "Write one in which they are.");
  }
  checkLengths(model, report);
}
