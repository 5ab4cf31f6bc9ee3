/** The game's words around a clue. Each keeps the clue's note whole, and gives up its own words first. */

import type { UsualAttempt } from "../../../case/format/stock.ts";
import { countWords } from "../../../case/format/words.ts";
import { vary } from "../../base/vary.ts";
import { fit, fitList, MOST_NARRATED_WORDS, MOST_WORDS, shortenings } from "./fitting.ts";
import { capital } from "./marks.ts";
import { isMentioned } from "./overlap.ts";
import type { Prose, Worded } from "./prose.ts";

export interface Telling {
  turn: number;
  note: string;
  more: boolean;
  fresh: boolean;
}

export function clueLines(prose: Prose) {
  const { tag, say, fixed, and, or, stop, sentence, row, opening, goingOn, narrate } = prose;

  const after = (leads: readonly string[], note: string, more: boolean): string =>
    fit([...leads, ""].map((lead) => row(lead, goingOn(note, more))));
  const unmentioned = (labels: readonly string[], note: string): string[] =>
    labels.filter((label) => !isMentioned(prose, label, note));
  const notesPage = (notes: readonly string[], more: boolean): string =>
    row(...notes.map((note, index) => goingOn(note, more && index === notes.length - 1)));

  return {
    THERE_IS_MORE: say("clue.thereIsMore"),
    MEANWHILE: say("clue.meanwhile"),
    /** For a case that has not written its own. They must fit any story. */
    ATTEMPTS: fixed("attempt") satisfies Record<UsualAttempt, string>,
    HINT: {
      search: [say("hint.searchNudge"), (place: string): string => capital(say("hint.searchPointer", { place }), tag)],
      examine: [
        say("hint.examineNudge"),
        (thing: string): string => capital(say("hint.examinePointer", { thing }), tag),
      ],
      put: [say("hint.askNudge"), (name: string): string => say("hint.askPointer", { name })],
    } as const,

    inARow: (sentences: readonly string[]): string => row(...sentences),
    goingOn,
    around: (leads: readonly string[], note: string, more: boolean): string => after(leads.map(stop), note, more),

    searched(place: string, finds: readonly string[], { turn, note, more, fresh }: Telling): string {
      const key = fresh ? vary(turn, ["clue.search", "clue.searchReworded"] as const) : "clue.searchAgain";
      const lists = [...shortenings(unmentioned(finds, note)), []];
      return after(
        lists.map((some) => say(key, { place, hasThings: some.length > 0, things: and(some) })),
        note,
        more,
      );
    },

    examined(thing: string, finds: readonly string[], { turn, note, more, fresh }: Telling): string {
      const key = fresh ? vary(turn, ["clue.examine", "clue.examineReworded"] as const) : "clue.examineAgain";
      const lists = [unmentioned(finds, note), []];
      return after(
        lists.map((some) => say(key, { thing, hasThings: some.length > 0, things: and(some) })),
        note,
        more,
      );
    },

    /** A look in the author's words, and what it turned up that those words do not name. */
    narrateLook(words: string, finds: readonly string[]): string {
      const cues = shortenings(unmentioned(finds, words)).map((some) => say("clue.canExamine", { things: and(some) }));
      return narrate([sentence(words)], cues);
    },

    happened: (note: string, more: boolean): string => after([say("clue.happened")], note, more),

    sweptScene(notes: number, events: readonly string[]): Worded {
      const told = (some: readonly string[]): string =>
        row(say("clue.sweptScene", { notes }), ...some.map(sentence), say("clue.afterSweep"));
      return { speech: told([]), narration: fitList(events, told, MOST_NARRATED_WORDS) };
    },

    attempted: (words: string): string => opening(words, 2),
    places: (labels: readonly string[], more: boolean): string =>
      fitList(labels, (some) => say("clue.places", { places: or(some), more })),
    notesPage,

    /** Two notes to a reply when they fit, else one. */
    notePages(notes: readonly string[]): string[][] {
      const pages: string[][] = [];
      for (let at = 0; at < notes.length; ) {
        const size = countWords(notesPage(notes.slice(at, at + 2), at + 2 < notes.length)) <= MOST_WORDS ? 2 : 1;
        pages.push(notes.slice(at, at + size));
        at += size;
      }
      return pages;
    },

    noNotes: (subject: string | undefined, hasOthers: boolean): string =>
      subject ? say("clue.noNotesOn", { subject }) : say(hasOthers ? "clue.noNotesOnThat" : "clue.noNotes"),
    hintToDo: (command: string): string => say("hint.nextStep", { command }),
    hintSpoken: (hint: string, level: number): string =>
      level < 3 ? fit([row(sentence(hint), say("hint.askForStronger")), sentence(hint)]) : hint,
    priced: (price: string, hint: string): string => say("hint.priced", { price, hint }),
  };
}
