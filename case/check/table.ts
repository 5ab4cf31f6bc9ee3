/** A table is fair if, at every size, the innocent can find the culprit together and none of them can alone. */

import type { Report } from "../format/diagnostics.ts";
import { isMet, knownFrom, learn, ruledOut } from "../format/rules.ts";
import { culpritsOf, holdersOf, isPlayable, mostPlayers, seatedRoles, suspectRoles } from "../format/table-rules.ts";
import type { Clue, Lead, TableFrame } from "../format/types.ts";
import { checkVersions } from "./complete.ts";
import type { Model, VariantModel } from "./model.ts";
import { answerName, listOf } from "./phrasing.ts";
import { checkSound } from "./sound.ts";
import { checkLengths } from "./tells.ts";

/** The cards that come within reach, as each unlocks others. */
function gather({ sealed: { frame }, clues }: VariantModel, isInReach: (lead: Lead) => boolean): Clue[] {
  const known = knownFrom(frame, []);
  const gathered: Clue[] = [];
  for (let before = -1; before < gathered.length; ) {
    before = gathered.length;
    for (const lead of frame.leads) {
      const clue = !known.has(lead.id) && isInReach(lead) && isMet(lead.needs, known) && clues.get(lead.id);
      if (!clue) continue;
      gathered.push(clue);
      learn(known, clue);
    }
  }
  return gathered;
}

/** What reaches the table anyway, what these seats are dealt, and, if they are `searching`, all that the decks hold. */
function cluesSeen(
  world: VariantModel,
  seated: readonly string[],
  seats: readonly string[],
  searching = false,
): Clue[] {
  return gather(world, (lead) => {
    const holders = holdersOf(lead).filter((role) => seated.includes(role));
    return lead.deal?.deck ? searching : holders.length === 0 || holders.some((role) => seats.includes(role));
  });
}

/** Returns whether the proof leans on the decks, whose cards the culprit may draw first. */
function checkTable(
  model: Model,
  world: VariantModel,
  possible: readonly VariantModel[],
  players: number,
  report: Report,
): boolean {
  const { deductions, answer, table } = world.sealed;
  const frame = world.sealed.frame as TableFrame;
  const seated = seatedRoles(frame, players);
  const isInnocent = (role: string): boolean => !culpritsOf(frame, answer.culprit, table).includes(role);
  const innocent = seated.filter(isInnocent);
  const uncleared = (seats: readonly string[], searching?: boolean): string[] => {
    model.spend(frame.leads.length + deductions.length);
    const out = ruledOut(deductions, knownFrom(frame, cluesSeen(world, seated, seats, searching)));
    return suspectRoles(frame, players).filter((role) => isInnocent(role) && !out.has(role));
  };
  const where = `With ${players} players in variant ${world.variant.id}`;
  const path = ["variants", world.variant.id, "culprit"];
  const culprit = answerName(frame, answer.culprit);

  const rivals = uncleared(innocent, true);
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
  return rivals.length === 0 && uncleared(innocent).length > 0;
}

function checkReachable({ story, worlds }: Model, report: Report): void {
  const { leads, table } = story.frame as TableFrame;
  const tokens = table.rounds.reduce((sum, round) => sum + (round.tokens ?? 0), 0);
  for (const { id, cost } of table.decks ?? []) {
    const cards = leads.filter(({ deal }) => deal?.deck === id).length;
    if (cards === 0) report("unreachable", ["decks", id], `The deck "${id}" has no cards.`, `Give a clue "to: ${id}".`);
    else if (cost > tokens)
      report("unreachable", ["decks", id], `Nobody ever has the tokens to search "${id}".`, 'Give a round "tokens:".');
  }
  const reached = new Set(worlds.flatMap((world) => gather(world, () => true).map(({ id }) => id)));
  for (const { id } of leads.filter((lead) => !reached.has(lead.id)))
    report(
      "unreachable",
      ["clues", id, "needs"],
      `Nothing can unlock "${id}".`,
      "See that its needs can be met without it.",
    );
}

function sayWhatIsUnproved({ story }: Model, leanOnDecks: readonly number[], report: Report): void {
  const { table } = story.frame as TableFrame;
  if (story.deductions.length === 0) {
    const message = "Fairness is unproved: with no deductions, nothing shows that the table can find the culprit.";
    report("unproved", ["variants"], message, "None is needed. To have it proved, write deductions.");
    return;
  }
  if (leanOnDecks.length > 0) {
    const message = `With ${listOf([...new Set(leanOnDecks)].map(String))} players, the culprit is proved only with cards from the decks, which the culprit may draw, or nobody.`;
    report("unproved", ["decks"], message, "None is needed. To have it proved, deal those facts to roles as well.");
  }
  for (const { id } of (table.ballot ?? []).filter(({ id }) => story.variants.some(({ answers }) => answers?.[id])))
    report(
      "unproved",
      ["ballot", id],
      `Nothing proves that "${id}" can be answered. Deductions cover only who did it.`,
      "None is needed. Try it in a rehearsal.",
    );
}

export function proveTable(model: Model, report: Report, failed: () => boolean): void {
  const { story, worlds } = model;
  const frame = story.frame as TableFrame;
  const reach = new Map(worlds.map(({ variant, sealed }) => [variant.id, knownFrom(frame, sealed.clues)]));
  checkVersions(story, reach, report);
  if (failed()) return;
  checkReachable(model, report);
  checkSound(story, reach, report);
  if (failed()) return;

  const leanOnDecks: number[] = [];
  for (let players = frame.table.fewest; players <= mostPlayers(frame); players++) {
    const possible = worlds.filter(({ variant }) => isPlayable(frame, variant, players));
    if (possible.length === 0) {
      const message = `With ${players} players, no variant's culprit is at the table.`;
      report("nobody-guilty", ["roles"], message, "Move a culprit up the list of roles, or raise fewest_players.");
    }
    for (const world of story.deductions.length > 0 ? possible : [])
      if (checkTable(model, world, possible, players, report)) leanOnDecks.push(players);
  }
  sayWhatIsUnproved(model, leanOnDecks, report);
  if (frame.table.isFixed) return;
  for (const { id, name } of frame.suspects) {
    if (worlds.some(({ variant }) => variant.answer.culprit === id)) continue;
    report("never-guilty", ["roles", id], `${name} is the culprit in no variant.`, "Write one in which they are.");
  }
  checkLengths(model, report);
}
