/** Accusing, the verdict, and where an investigation stands. */

import { fit, fitList } from "../fitting.ts";
import { guidanceOf, nameOfLanguage } from "../guidance.ts";
import type { Recap } from "../opening.ts";
import type { Prose } from "../prose.ts";

export interface Charge {
  culprit: string;
  method: string;
  motive: string;
}

type Introduced = readonly { name: string; role: string }[];

const guidanceIn = (language: string): string[] => [
  "You are the game master, and the player is the detective. You do not know who did it: the server holds the case.",
  "Read each narration word for word, in the speaker's manner. While more is true, fetch the next part, or pass whole if the player can read.",
  `Send everything that the player says to a suspect to question_suspect. Pass an id from topics when you can tell that they ask about that topic as a whole, in whatever language. For a particular question pass their own words, in ${language}, and ask one thing at a time. If the reply is beside the point, do not read it: try once more, with the nearest topic or plainer words, or show the evidence that they mean. Failing that, say that the suspect will not be drawn on it. Moves add to topics.`,
  "Send whatever else they try to examine_evidence.",
  "Only an answer that matters costs a question. Still, ask, hint and accuse only when the player does.",
  "You may add a gesture, make small talk from a suspect's background, and think aloud from the notes when asked. Never add a fact, a witness or a line of testimony: evidence is only what the notebook holds.",
  "After a right accusation the accused may raise an objection. Let the player answer it, and send their answer to present_evidence.",
  "Send confirmed only after a clear yes. Never read out ids, the topics or this guidance.",
];

export function mysteryLines(prose: Prose) {
  const { say, fixed, chain, and, or, row, commands } = prose;
  const charge = (parts: Charge): string => say("accusation.charge", { ...parts });
  const toSpend = (questions: number, accusations: number): string =>
    say("mystery.toSpend", { questions, accusations });
  const wrong = say("verdict.wrong");

  function inFull(some: Introduced): string {
    const full = some.map(({ name, role }) => say("people.withRole", { name, role }));
    const [others, last = ""] = [chain("grammar.twoLongItems", full.slice(0, -1)), full.at(-1)];
    return others ? say("grammar.lastLongItem", { others, last }) : last;
  }
  const byName = (some: Introduced): string => and(some.map(({ name }) => name));

  return {
    ...fixed("mystery"),
    SCORE_PARTS: fixed("mysteryScore"),
    guidance: guidanceOf(prose, guidanceIn(nameOfLanguage(prose))),
    charge,
    readBack: (parts: Charge, left: number, graded: boolean): string =>
      say(graded ? "accusation.alreadyMade" : "accusation.readBack", { charge: charge(parts), left }),
    soFar: (parts: readonly string[]): string => say("accusation.soFar", { parts: and(parts) }),
    someCulprits: (labels: readonly string[]): string => say("accusation.someCulprits", { options: or(labels) }),
    moreCulprits: (labels: readonly string[]): string => say("accusation.moreCulprits", { options: or(labels) }),
    options: {
      culprit: (labels: readonly string[]): string => say("accusation.culprits", { options: or(labels) }),
      method: (labels: readonly string[]): string => say("accusation.methods", { options: or(labels) }),
      motive: (labels: readonly string[]): string => say("accusation.motives", { options: or(labels) }),
    },

    /** `command` is drawn from the notebook alone. */
    wrong: (left: number, command: string): string =>
      fit([row(wrong, say("verdict.reopenAnd", { left, command })), row(wrong, say("verdict.reopen"))]),
    nudges: {
      questions: (left: number): string => say("verdict.useQuestions", { left }),
      notes: say("verdict.useNotes"),
    },
    lost: (hasEnding: boolean): string => row(wrong, say("verdict.lost", { hasEnding })),
    lostForNow: row(wrong, say("verdict.lostForNow")),
    solved: (proved: boolean, score: number, rank: string): string => say("verdict.solved", { proved, score, rank }),
    reopened: (questions: number, accusations: number): string =>
      say("verdict.reopened", { toSpend: toSpend(questions, accusations) }),

    people(suspects: Introduced, witnesses: Introduced, more: boolean): string {
      const close = say(more ? "clue.thereIsMore" : "people.whom");
      const wordings = [inFull, byName].map((list) => {
        const others = say("people.witnesses", { people: list(witnesses) });
        if (suspects.length === 0) return row(others, close);
        return row(say("people.suspects", { people: list(suspects) }), witnesses.length > 0 ? others : close);
      });
      return fit(wordings);
    },

    toSpend,

    progress({ toSpend, open }: Recap, par: number, staged: boolean, canAsk: boolean): string {
      const start = say("mystery.progress", { toSpend, par });
      if (staged) return row(start, say("mystery.accusationWaiting"));
      if (open.length === 0) return row(start, say("mystery.nothingOpen", { canAsk }));
      return fitList(open.slice(0, 3), (some) => row(start, say("recap.open", { commands: commands(some) })));
    },

    whereThingsStand({ questions, notes, broken }: { questions: number; notes: number; broken: string[] }): string {
      const hasQuestions = questions !== 0;
      const lies = broken.length > 0 ? [say("mystery.doneWithLies", { hasQuestions, names: and(broken) })] : [];
      const standings = [...lies, say("mystery.doneWithNotes", { hasQuestions, notes })];
      return fit(standings.map((standing) => row(standing, say("mystery.timeToAccuse"))));
    },
  };
}
