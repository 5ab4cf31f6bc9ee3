/** Opening a night, handing it over, and help. */

import { fit, fitList, MOST_NARRATION_WORDS, MOST_QUOTED_WORDS } from "./fitting.ts";
import { clause } from "./marks.ts";
import type { Prose } from "./prose.ts";

export interface Recap {
  title: string;
  toSpend: string;
  /** The most telling first. */
  notes: readonly string[];
  open: readonly string[];
}

type Shelved = { title: string; minutes: number; locked?: boolean };

export function openingLines({ say, fixed, chain, and, code, sentence, row, commands, narrate }: Prose) {
  const keepYourPlace = say("opening.keepYourPlace");
  const howToGoOn = say("opening.howToGoOn");

  function recap({ title, toSpend, notes: [note], open }: Recap): string {
    const bare = sentence(note ?? title);
    const known = note ? say("recap.backWithNote", { title, note: bare }) : say("recap.back", { title });
    const rest = (some: readonly string[]): string =>
      say(some.length > 0 ? "recap.leftAndOpen" : "recap.left", { toSpend, commands: commands(some) });
    return fit([
      ...[2, 1].flatMap((most) => [known, bare].map((start) => row(start, rest(open.slice(0, most))))),
      row(bare, rest([])),
    ]);
  }

  const withLengths = (cases: readonly Shelved[]): string =>
    chain(
      "grammar.twoLongItems",
      cases.map(({ title, minutes, locked }) =>
        say(locked ? "shelf.lockedCase" : "shelf.timedCase", { title, minutes }),
      ),
    );

  return {
    keepYourPlace,
    /** The one place where "go on" is taught. */
    HOW_TO_GO_ON: howToGoOn,
    HELP: { ...fixed("help"), joining: say("help.code") },

    shelfInFull: (cases: readonly Shelved[], isLast: boolean): string =>
      row(say("shelf.cases", { cases: withLengths(cases) }), ...(isLast ? [say("shelf.which")] : [])),

    shelf(cases: readonly Shelved[], more: boolean): string {
      const lists = [withLengths(cases), and(cases.map(({ title }) => title))];
      return fit(
        lists.map((list) => row(say("shelf.cases", { cases: list }), say(more ? "shelf.whichOrMore" : "shelf.which"))),
      );
    },

    briefingPart(note: string, more: boolean, questions: number, isFirst = false, remind = false): string {
      const cue = isFirst ? howToGoOn : say("clue.thereIsMore");
      const next = more ? cue : say("opening.begin", { questions });
      const endings = remind
        ? [say("opening.withReminder", { sentence: clause(next) }), say("opening.briefReminder", { more })]
        : [next];
      return fit(endings.map((ending) => row(sentence(note), ending)));
    },

    narrateBriefing(words: string, more: boolean, questions: number, remind: boolean): string {
      if (more) return sentence(words);
      const next = say("opening.begin", { questions });
      const reminders = [row(next, keepYourPlace), row(next, say("opening.keepYourPlaceBriefly")), next, keepYourPlace];
      return narrate([sentence(words)], remind ? reminders : [next]);
    },

    recap,

    /** About half a minute aloud. */
    longRecap(standing: Recap): string {
      const { title, toSpend, notes, open } = standing;
      const steps = open.length > 0 ? say("recap.open", { commands: commands(open.slice(0, 2)) }) : "";
      const told = (some: readonly string[]): string =>
        row(say("recap.backBriefly", { title }), ...some.map(sentence), steps, say("recap.left", { toSpend }));
      return fit([fitList(notes.slice(0, 3), told, MOST_QUOTED_WORDS), recap(standing)], MOST_QUOTED_WORDS);
    },

    finished: (title: string, score: number, solved: boolean, hasEnding: boolean): string =>
      row(
        say(solved ? "opening.solvedBefore" : "opening.unsolvedBefore", { title, score }),
        say("opening.afterTheNight", { hasEnding }),
      ),
    gameCode: (game: string, isLinked = false): string =>
      say(isLinked ? "opening.linkedGameCode" : "opening.gameCode", { code: code(game) }),
    onceMore: (command: string): string => say("opening.onceMore", { command }),
    offering: (command: string, title: string): string => say("opening.offerShortcut", { title, command }),
    narrateOffer: (command: string, narration: string): string =>
      fit(
        [
          row(narration, say("opening.orShortcut", { command })),
          row(narration.replace(howToGoOn, "").trim(), say("opening.goOnOrShortcut", { command })),
        ],
        MOST_NARRATION_WORDS,
      ),
  };
}
