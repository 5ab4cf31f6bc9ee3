/** Every refusal says that nothing was lost, or what to do next. */

import { fitList } from "./fitting.ts";
import { clause } from "./marks.ts";
import type { Prose } from "./prose.ts";
import type { NameIn } from "./speaker.ts";

export type Slot = NameIn<"question">;

export function refusalLines({ say, fixed, or, row }: Prose) {
  function whichOne(slot: Slot, choices: readonly string[], lead = ""): string {
    const question = say(`question.${slot}`);
    if (choices.length === 0) return row(lead, question);
    return fitList(choices, (some) =>
      row(lead, say("refusal.questionWithChoices", { question: clause(question), choices: or(some) })),
    );
  }

  function wait(seconds: number): string {
    const inAll = Math.ceil(seconds / 60);
    const [hours, minutes] = [Math.floor(inAll / 60), inAll % 60];
    if (hours === 0) return say("wait.minutes", { minutes });
    return say(minutes > 0 ? "wait.hoursAndMinutes" : "wait.hours", { hours, minutes });
  }

  return {
    ...fixed("refusal"),
    notReadBack: fixed("notReadBack"),
    whichOne,

    notUnderstood(slot: Slot, choices: readonly string[], place?: string): string {
      const notFound = say(`notFound.${slot}`);
      const lead = place ? say("refusal.notFoundButUnsearched", { notFound: clause(notFound), place }) : notFound;
      return choices.length > 0 || slot === "code"
        ? whichOne(slot, choices, lead)
        : row(lead, say("refusal.searchFirst"));
    },

    didYouMean: (choices: readonly string[]): string =>
      fitList(choices, (some) => say("refusal.didYouMean", { choices: or(some) })),
    tooManyGames: (seconds: number): string => say("refusal.tooManyGames", { wait: wait(seconds) }),
    tooManyCodes: (seconds: number): string => say("refusal.tooManyCodes", { wait: wait(seconds) }),
    tooManyDetectives: (seconds: number): string => say("refusal.tooManyDetectives", { wait: wait(seconds) }),
  };
}
