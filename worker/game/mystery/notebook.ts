/** The notebook for the ear: where things stand, who was where when, and which stories hold. It draws no conclusion. */

import { z } from "zod";
import { ALIBI, isMinor, leadsOf, speakerOf, subjectOf } from "../../../case/format/rules.ts";
import type { Clue, Place } from "../../../case/format/types.ts";
import { NOTEBOOK_VIEWS } from "../../language/surroundings.ts";
import { labelsOf } from "../choices.ts";
import { notesOf } from "../notes.ts";
import { paged } from "../paging.ts";
import {
  caughtLying,
  cluesOf,
  inStoryOrder,
  isBroken,
  isEarlyConfession,
  knownIn,
  leadOf,
  suspectOf,
} from "../queries.ts";
import type { Reply } from "../results.ts";
import { strings } from "../results.ts";
import type { Scene } from "../scene.ts";
import { readNotes } from "../tools/reviewing.ts";
import type { MysteryGame, MysteryScene } from "./state.ts";
import { questionsLeft } from "./state.ts";

export const notebookOutput = {
  summary: z.string(),
  timeline: z.array(
    z.object({ from: z.string(), to: z.string(), who: z.string().nullable(), note: z.string(), broken: z.boolean() }),
  ),
  lies: z.object({ broken: strings, unbacked: strings }),
};

/** A moment counts for this long on either side of it. */
const NEAR = 20;

const clockOf = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((each) => `${each}`.padStart(2, "0")).join(":");
const speakerIn = ({ frame }: Scene, { id }: Clue): string | undefined => speakerOf(leadOf(frame, id));
const isAlibi = ({ frame }: Scene, { id }: Clue): boolean =>
  leadOf(frame, id).when.some((action) => subjectOf(action) === ALIBI);

function summaryOf(scene: MysteryScene): { speech: string; narration: string } {
  const { frame, language } = scene;
  const clues = cluesOf(scene);
  const isSearched = ({ id }: Place): boolean =>
    leadsOf(frame, { verb: "search", place: id }).some((lead) => knownIn(scene).has(lead.id));
  const weighty = clues.filter(({ id }) => !leadOf(frame, id).free && !isMinor(frame, leadOf(frame, id)));
  return language.lines.notebook.summary({
    unsearched: labelsOf(frame.places.filter((place) => !isSearched(place))),
    unheard: frame.suspects
      .filter(({ id }) => !clues.some((clue) => speakerIn(scene, clue) === id))
      .map(({ short }) => short),
    caught: caughtLying(scene).map(({ short }) => short),
    latest: (weighty.findLast((clue) => speakerIn(scene, clue)) ?? weighty.at(-1))?.note,
    toSpend: scene.kind.toSpend(scene),
  });
}

/** `at` has the times that the player's words could mean, since "at one" does not say which. */
function timelineOf(scene: Scene, at?: readonly number[]): (Clue & { time: [number, number] })[] {
  const sinceStart = (minutes: number): number => inStoryOrder(scene.frame, minutes);
  const covers = ([from, to]: [number, number], moment: number): boolean => {
    const slack = from === to ? NEAR : 0;
    return sinceStart(from) - slack <= sinceStart(moment) && sinceStart(moment) <= sinceStart(to) + slack;
  };
  return cluesOf(scene)
    .flatMap(({ time, ...clue }) =>
      time && (!at || at.some((moment) => covers(time, moment))) ? { ...clue, time } : [],
    )
    .sort((a, b) => sinceStart(a.time[0]) - sinceStart(b.time[0]));
}

/** A claim is what someone has said of where they were. Whether it is marked as a lie is never looked at. */
function storiesOf(scene: Scene): z.infer<typeof notebookOutput.lies> {
  const { clues } = scene.notebook;
  const isBacked = ({ id, version }: Clue): boolean =>
    clues.some(({ backs = [] }) => backs.includes(id) || backs.includes(version));
  const isClaim = (clue: Clue): boolean =>
    !!speakerIn(scene, clue) && (isAlibi(scene, clue) || (clue.breaks.length > 0 && !!clue.time));
  return {
    broken: clues.filter((clue) => isBroken(scene, clue)).map(({ note }) => note),
    unbacked: cluesOf(scene)
      .filter((clue) => isClaim(clue) && !isBroken(scene, clue) && !isBacked(clue))
      .map(({ note }) => note),
  };
}

export function readNotebook(
  { scene, language }: MysteryGame,
  { about, part = 1 }: { about?: string; part?: number },
): Reply {
  const lines = language.lines.notebook;
  const wanted = NOTEBOOK_VIEWS.find((id) => id === about) ?? (about ? language.hear.notebookView(about) : undefined);
  const summary = summaryOf(scene);
  if (!wanted) return { ...readNotes(scene, about, part, { summary }), ...(!about && { summary: summary.narration }) };

  const facts = { ...notesOf(scene), inventory: [], questions_left: questionsLeft(scene) };
  const read = (notes: readonly string[], none: string, fields: object): Reply =>
    paged(language, notes.length > 0 ? language.lines.clues.notePages(notes) : [[none]], part, (some, more) => ({
      speech: language.lines.clues.notesPage(some, more),
      ...facts,
      ...fields,
    }));
  if (wanted === "summary")
    return paged(language, [summary], part, (worded) => ({ ...worded, ...facts, summary: summary.narration }));
  if (wanted === "lies") {
    const lies = storiesOf(scene);
    const ownedUp = cluesOf(scene)
      .filter((clue) => isEarlyConfession(scene, clue) && !lies.unbacked.includes(clue.note))
      .map(({ note }) => note);
    const told = [...lies.broken.map(lines.broken), ...ownedUp, ...lies.unbacked.map(lines.unbacked)];
    return read(told, lines.noStories, { lies });
  }
  const at = about ? language.hear.times(about) : undefined;
  const timed = timelineOf(scene, at);
  // A case that gives no times still has its alibis.
  const hasNoTimes = timelineOf(scene).length === 0;
  const told = hasNoTimes ? cluesOf(scene).filter((clue) => isAlibi(scene, clue)) : timed;
  const timeline = timed.map((clue) => {
    const speaker = speakerIn(scene, clue);
    const [from = "", to = ""] = clue.time.map(clockOf);
    return {
      from,
      to,
      who: speaker ? suspectOf(scene.frame, speaker).name : null,
      note: clue.note,
      broken: isBroken(scene, clue),
    };
  });
  const isStale = (clue: Clue): boolean => isBroken(scene, clue) && !leadOf(scene.frame, clue.id).tooLate?.note;
  return read(
    told.map((clue) => (isStale(clue) ? lines.broken(clue.note) : clue.note)),
    lines.noTimes(at !== undefined),
    { timeline },
  );
}
