import { compileClues, NEEDABLE } from "./compile-clues.ts";
import { withTable } from "./compile-table.ts";
import { ANYONE, compileAnswers, compileAttempts, compileChat } from "./compile-talk.ts";
import type { Report } from "./diagnostics.ts";
import { suggest } from "./diagnostics.ts";
import { type Ids, indexIds, type Kind } from "./ids.ts";
import { compilePassages } from "./passages.ts";
import type { Draft } from "./schema.ts";
import { shortNameOf } from "./short-names.ts";
import type { Suspect } from "./types.ts";
import { type Case, type Deduction, type Frame, type Lead, NO_ANSWER, type Variant } from "./types.ts";

const ANSWERS: readonly Kind[] = ["suspect", "method", "motive"];

function withIds<T extends object>(entries: Record<string, T>): (T & { id: string })[] {
  return Object.entries(entries).map(([id, entry]) => ({ id, ...entry }));
}

/** The schema of the draft's kind has made sure of the fields that its frame needs. */
function compileFrame(draft: Draft, leads: Lead[], ids: Ids, report: Report): Frame {
  const { id, kind, title, called, blurb, featured, minutes, questions, accusations, victim } = draft;
  const answers = compileAnswers(draft, ids);
  const chatOf = compileChat(draft, ids);
  const people = (written: Draft["suspects"]): Suspect[] =>
    withIds(written).map(({ in_view, if_accused, ...each }) => ({
      ...each,
      ...(!in_view && { hidden: true }),
      ifAccused: if_accused,
      answers: answers.get(each.id),
      chat: chatOf(each.id),
      short: shortNameOf(each.id, each, draft, report),
    }));
  return {
    ...{ id, kind, title, called, blurb, featured, minutes, questions, accusations, victim, leads },
    // Par comes from the proof, and lookalikes from the build.
    par: questions,
    lookalikes: [],
    colour: draft.colour?.replace(/^#?/, "#"),
    failures: draft.failures,
    endingFor: draft.ending_for,
    ...(draft.ending_for === "winners" && Object.keys(draft.variants).length === 1 && { mayRetry: true }),
    ...(draft.access === "code" && { needsCode: true }),
    ...{
      language: draft.language && Intl.getCanonicalLocales(draft.language)[0],
      shopUrl: draft.shop_url,
      author: draft.author,
      version: draft.version,
      warnings: draft.content_warnings,
    },
    briefing: compilePassages(draft.briefing),
    attempts: compileAttempts(draft, report),
    chat: chatOf(ANYONE),
    suspects: people(draft.suspects),
    ...(Object.keys(draft.witnesses).length > 0 && { witnesses: people(draft.witnesses) }),
    ...(draft.hints_lead && { hintsLead: true }),
    lostEnding: draft.lost_ending && compilePassages(draft.lost_ending),
    timelineStarts: draft.timeline_starts,
    places: withIds(draft.places).map(({ anyone_says, in_view, ...place }) => ({
      ...place,
      ...(!in_view && { hidden: true }),
      anyoneSays: anyone_says,
    })),
    things: withIds(draft.things).map(({ in_view, at, anyone_says, minor, findable, ...thing }) => ({
      ...thing,
      ...(minor && { minor }),
      ...(findable && { findable }),
      anyoneSays: anyone_says,
      inView: in_view,
      at: at && ids.one(at, ["place"], ["things", thing.id, "at"]),
    })),
    topics: withIds(draft.topics).map(({ in_view, anyone_says, ...topic }) => ({
      ...topic,
      inView: in_view,
      anyoneSays: anyone_says,
    })),
    methods: withIds(draft.methods),
    motives: withIds(draft.motives),
    hints: draft.hints.map((hint, index) => ({
      ...hint,
      toward: ids.needs([hint.toward], ["clue"], ["hints", index, "toward"]).flat(),
      needs: ids.needs(hint.needs, NEEDABLE, ["hints", index, "needs"]),
    })),
  } as Frame;
}

function compileVariants(draft: Draft, ids: Ids): Variant[] {
  return withIds(draft.variants).map(({ id, culprit, method, motive, ending }) => ({
    id,
    answer: {
      ...NO_ANSWER,
      ...(culprit && { culprit: ids.one(culprit, ["suspect"], ["variants", id, "culprit"]) }),
      ...(method && { method: ids.one(method, ["method"], ["variants", id, "method"]) }),
      ...(motive && { motive: ids.one(motive, ["motive"], ["variants", id, "motive"]) }),
    },
    ending: compilePassages(ending),
  }));
}

function compileDeductions(draft: Draft, ids: Ids, report: Report): Deduction[] {
  const answers = [draft.suspects, draft.methods, draft.motives].flatMap(Object.keys);
  const rivalsOf = (id: string): string[] =>
    answers.filter((each) => each !== id && ids.kindOf(each) === ids.kindOf(id));
  return draft.deductions.map(({ from, rules_out, proves, because }, index) => {
    const path = ["deductions", index];
    if (rules_out.length + proves.length === 0) {
      report("missing-key", path, "This deduction concludes nothing.", 'Add "rules_out:" or "proves:".');
    }
    const excluded = ids.all(rules_out, ANSWERS, [...path, "rules_out"]);
    const rivals = ids.all(proves, ANSWERS, [...path, "proves"]).flatMap(rivalsOf);
    return {
      from: ids.needs(from, ["clue", "version"], [...path, "from"]),
      rulesOut: [...new Set([...excluded, ...rivals])],
      because,
    };
  });
}

function compileObjections(draft: Draft, ids: Ids, report: Report): Case["objections"] {
  const variants = Object.keys(draft.variants);
  return withIds(draft.objections).map(({ met_by, ...objection }) => {
    const path = ["objections", objection.id];
    for (const name of objection.in.filter((each) => !variants.includes(each)))
      report("unknown-id", [...path, "in"], `There is no variant called "${name}".`, suggest(name, variants));
    return { ...objection, metBy: ids.all(met_by, ["clue", "version"], [...path, "met_by"]) };
  });
}

/** Resolves every reference. The result is only meaningful if nothing was reported. */
export function compile(draft: Draft, report: Report): Case {
  const ids = indexIds(draft, report);
  const { leads, versions } = compileClues(draft, ids, report);
  for (const id of Object.keys(draft.spots)) ids.one(id, ["place", "thing"], ["spots", id]);
  const story = {
    frame: compileFrame(draft, leads, ids, report),
    variants: compileVariants(draft, ids),
    versions,
    deductions: compileDeductions(draft, ids, report),
    ...(Object.keys(draft.spots).length > 0 && { spots: draft.spots }),
    ...(Object.keys(draft.objections).length > 0 && { objections: compileObjections(draft, ids, report) }),
  };
  return draft.table ? withTable(story, draft.table, ids, report) : story;
}
