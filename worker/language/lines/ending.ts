/** Calling a step off, giving up, starting again, and the ending. */

import { fit, MOST_NARRATION_WORDS } from "./fitting.ts";
import type { Prose } from "./prose.ts";

export function endingLines({ say, fixed, chain, sentence, row, goingOn, narrateAfter }: Prose) {
  const then = (more: boolean): string => say(more ? "clue.thereIsMore" : "ending.drawAgain");
  return {
    ...fixed("ending"),
    confirmGiveUp: (hasEnding: boolean): string => say("ending.confirmGiveUp", { hasEnding }),
    gaveUp: (hasEnding: boolean): string => say("ending.gaveUp", { hasEnding }),
    theAnswer: (answer: string, note: string, more: boolean): string =>
      fit([goingOn(note, more), then(more)].map((rest) => row(say("ending.answer", { answer }), rest))),
    endingPart: (note: string, more: boolean): string => row(sentence(note), then(more)),
    narrateEnding: (answer: string | undefined, words: string, more: boolean): string =>
      narrateAfter(answer ? say("ending.answer", { answer }) : "", words, more ? [] : [then(more)]),
    reasoning: (had: boolean, because: string): string => say("ending.reasoning", { had, because: sentence(because) }),

    withScoreParts(speech: string, parts: readonly { label: string; points: number }[]): string {
      if (parts.length === 0) return speech;
      const worded = parts.map(({ label, points }, at) => {
        const change = points < 0 ? "score.loss" : "score.gain";
        return say(at === 0 ? "score.firstPart" : change, { points: Math.abs(points), reason: label });
      });
      const score = say("score.parts", { parts: chain("grammar.twoItems", worded) });
      return fit([row(speech, score), speech], MOST_NARRATION_WORDS);
    },
  };
}
