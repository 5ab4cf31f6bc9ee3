import { type Path, type Report, suggest } from "./diagnostics.ts";
import type { Ids, Kind } from "./ids.ts";
import { SPEAKERS } from "./ids.ts";
import { actionKey, speakerOf, VICTIM } from "./rules.ts";
import type { Draft } from "./schema.ts";
import type { Action, Lead, Version } from "./types.ts";

type DraftClue = Draft["clues"][string];
type Effects = Pick<DraftClue, "finds" | "lie" | "breaks" | "backs" | "time" | "where">;

export const NEEDABLE: readonly Kind[] = ["clue", "version", "thing", "topic", "place", ...SPEAKERS];

function compileAction(written: string, path: Path, draft: Draft, ids: Ids, report: Report): Action[] {
  const [verb, first = "", joint, second = "", extra] = written.toLowerCase().split(" ");
  const put = (suspect: string, topic: string): Action[] => [
    { verb: "put", suspect: ids.one(suspect, SPEAKERS, path), topic: ids.topic(topic, path) },
  ];
  if (verb === "search" && first && !joint) return [{ verb, place: ids.one(first, ["place"], path) }];
  if (verb === "examine" && first && !joint) return [{ verb, thing: ids.one(first, ["thing"], path) }];
  if (draft.kind === "room") {
    const thing = (id: string): string => ids.one(id, ["thing"], path);
    const inHand = Object.values(draft.clues).some(({ gives }) => gives.includes(first));
    if (verb === "take" && first && !joint) return [{ verb, thing: thing(first) }];
    if (verb === "use" && first && !joint) return [{ verb, thing: thing(first), inHand }];
    if (verb === "use" && joint === "on" && second && !extra)
      return [{ verb, thing: thing(first), target: thing(second), inHand }];
  } else {
    if (verb === "ask" && joint === "about" && second && !extra) return put(first, second);
    if (verb === "show" && joint === "to" && second && !extra) return put(second, first);
  }
  const others =
    draft.kind === "room" ? "take THING, or use THING on THING" : "ask SUSPECT about X, or show X to SUSPECT";
  const fix = `Write search PLACE, examine THING, ${others}, using ids.`;
  report("bad-action", path, `"${written}" is not something a player can do.`, fix);
  return [];
}

function compileTooLate(id: string, { too_late, versions }: DraftClue, ids: Ids, report: Report): Lead["tooLate"] {
  if (too_late === undefined) return undefined;
  const path = ["clues", id, "too_late"];
  const { after = [], say, note } = typeof too_late === "string" ? { say: too_late, note: undefined } : too_late;
  if (versions && note) {
    report("say-or-versions", path, `One late note would replace every version of "${id}".`, "Leave the note out.");
  }
  return { after: after.length > 0 ? ids.needs(after, NEEDABLE, [...path, "after"]) : undefined, say, note };
}

function compileEvent(
  id: string,
  { when, needs, by, after_spending }: DraftClue,
  ids: Ids,
  report: Report,
): Lead["event"] {
  const path = ["clues", id];
  if (when.join().toLowerCase() !== "event") {
    const stray = by ? "by" : after_spending && "after_spending";
    if (stray)
      report("bad-value", [...path, stray], `"${stray}" is only for an event.`, 'Remove it, or write "when: event".');
    return undefined;
  }
  if (needs.length === 0 && !after_spending)
    report("missing-key", path, `Nothing says when "${id}" happens.`, 'Add "needs:" or "after_spending:".');
  return { spent: after_spending ?? 0, by: by && ids.one(by, SPEAKERS, [...path, "by"]) };
}

function compileLead(id: string, clue: DraftClue, draft: Draft, ids: Ids, report: Report): Lead {
  const path = ["clues", id, "when"];
  const event = compileEvent(id, clue, ids, report);
  const actions = (event ? [] : clue.when).flatMap((written, index) =>
    compileAction(written, [...path, index], draft, ids, report),
  );
  if (new Set(actions.map((action) => action.verb === "put" && action.suspect)).size > 1) {
    const fix = "Give each speaker a clue of their own, and use 'a or b' where either will do.";
    report("bad-action", path, `The words of "${id}" would come from more than one speaker.`, fix);
  }
  if ((clue.free || clue.aloud.length > 0) && actions.some(({ verb }) => verb !== "put")) {
    const key = clue.free ? "free" : "aloud";
    report("bad-value", ["clues", id, key], `"${key}" is only for what a suspect says.`, "Remove it.");
  }
  return {
    id,
    when: [...new Map(actions.map((action) => [actionKey(action), action])).values()],
    needs: ids.needs(clue.needs, NEEDABLE, ["clues", id, "needs"]),
    ...(event && { event }),
    ...(clue.free && { free: true }),
    ...(clue.aloud.length > 0 && { aloud: clue.aloud }),
    tooSoon: clue.too_soon,
    tooLate: compileTooLate(id, clue, ids, report),
    label: clue.label,
    called: clue.called,
  };
}

function compileVersions(lead: Lead, draft: Draft, ids: Ids, report: Report): Version[] {
  const clue = draft.clues[lead.id] as DraftClue;
  const path = ["clues", lead.id];
  const everyVariant = Object.keys(draft.variants);
  const variants = (written: string[], at: Path): string[] => {
    for (const name of written.filter((each) => !everyVariant.includes(each))) {
      report("unknown-id", at, `There is no variant called "${name}".`, suggest(name, everyVariant));
    }
    return written;
  };
  const placed = ({ where, time = clue.time }: Pick<Effects, "where" | "time">, at: Path): Effects["where"] => {
    for (const person of Object.keys(where ?? {})) if (person !== VICTIM) ids.one(person, SPEAKERS, [...at, person]);
    if (where && !time) report("missing-key", at, "This says where people were, and not when.", 'Add "time:".');
    return where;
  };
  const effectsOf = ({ finds, lie, breaks, backs, time, where }: Effects, at: Path): Effects => ({
    time,
    where: placed({ where, time }, [...at, "where"]),
    finds: ids.all(finds, ["thing", "topic", "place", ...SPEAKERS], [...at, "finds"]),
    backs: ids.all(backs, ["clue", "version"], [...at, "backs"]),
    breaks: ids.all(breaks, ["clue", "version"], [...at, "breaks"]),
    lie: /^(true|yes)$/i.test(lie.join())
      ? everyVariant
      : variants(/^(false|no)$/i.test(lie.join()) ? [] : lie, [...at, "lie"]),
  });

  const gives = ids.all(clue.gives, ["thing"], [...path, "gives"]);
  const shared = effectsOf(clue, path);
  // A search turns up what is kept at its place; a later, closer search does not do so again.
  const searched = lead.when.flatMap((action) =>
    action.verb === "search" && (!lead.needs.length || draft.places[action.place]?.locked) ? action.place : [],
  );
  const kept = Object.entries(draft.things).flatMap(([id, { at }]) => (at && searched.includes(at) ? id : []));
  const named = lead.when.flatMap((action) =>
    action.verb === "examine" && draft.things[action.thing]?.findable ? action.thing : [],
  );
  const make = (version: string, holdsIn: string[], say: string, note: string, own: Effects = shared): Version => ({
    id: lead.id,
    version,
    say,
    note,
    finds: [...new Set([...kept, ...named, ...shared.finds, ...own.finds, ...gives])],
    gives,
    in: holdsIn,
    lieIn: holdsIn.filter((variant) => shared.lie.includes(variant) || own.lie.includes(variant)),
    breaks: [...new Set([...shared.breaks, ...own.breaks])],
    ...((own.time ?? shared.time) && { time: own.time ?? shared.time }),
    ...((own.where ?? shared.where) && { where: { ...shared.where, ...own.where } }),
    ...(shared.backs.length + own.backs.length > 0 && { backs: [...new Set([...shared.backs, ...own.backs])] }),
  });

  if (clue.say && clue.note && !clue.versions) return [make(lead.id, everyVariant, clue.say, clue.note)];
  if (!clue.versions || clue.say || clue.note) {
    const fix = "Give it both say and note, or else only versions, each with its own say and note.";
    const fault = clue.versions ? "has versions and also words of its own" : `has no ${clue.say ? "note" : "say"}`;
    report("say-or-versions", path, `"${lead.id}" ${fault}.`, fix);
    return [];
  }
  return Object.entries(clue.versions).map(([id, version]) => {
    const at = [...path, "versions", id];
    return make(id, variants(version.in, [...at, "in"]), version.say, version.note, effectsOf(version, at));
  });
}

/** The game says that such a speaker was caught out, so it must hold whichever version is heard. */
function withRetractions(lead: Lead, leads: readonly Lead[], versions: readonly Version[]): Lead {
  const speaker = speakerOf(lead);
  const own = versions.filter(({ id }) => id === lead.id);
  if (!speaker || own.every(({ breaks }) => breaks.length === 0)) return lead;
  const isBrokenBy = (story: Lead, { breaks }: Version): boolean =>
    versions.some(({ id, version }) => id === story.id && (breaks.includes(id) || breaks.includes(version)));
  const retracts = leads
    .filter((story) => speakerOf(story) === speaker && own.every((each) => isBrokenBy(story, each)))
    .map(({ id }) => id);
  return retracts.length > 0 ? { ...lead, retracts } : lead;
}

export function compileClues(draft: Draft, ids: Ids, report: Report): { leads: Lead[]; versions: Version[] } {
  const leads = Object.entries(draft.clues).map(([id, clue]) => compileLead(id, clue, draft, ids, report));
  const unspoken = new Set(
    leads.filter((lead) => (lead.when.length > 0 || lead.event) && !speakerOf(lead)).map(({ id }) => id),
  );
  for (const lead of leads) {
    for (const action of lead.when) {
      if (action.verb !== "put" || !unspoken.has(action.topic) || ids.kindOf(action.topic) !== "clue") continue;
      const message = `Nobody said "${action.topic}", so it is not a statement to put to someone.`;
      const fix = "Show the thing itself, and list this clue under needs.";
      report("bad-action", ["clues", lead.id, "when"], message, fix);
    }
  }
  const versions = leads.flatMap((lead) => compileVersions(lead, draft, ids, report));
  return { leads: leads.map((lead) => withRetractions(lead, leads, versions)), versions };
}
