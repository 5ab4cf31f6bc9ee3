/** The game's words around the summary, the timeline and the lies. */

import { fit, MOST_WORDS, shortenings } from "../fitting.ts";
import type { Prose, Worded } from "../prose.ts";
import type { Key } from "../speaker.ts";

export interface Standing {
  unsearched: string[];
  unheard: string[];
  caught: string[];
  latest?: string;
  toSpend: string;
}

const MOST_SUMMARY_WORDS = 60;

export function notebookLines({ say, and, sentence, row }: Prose) {
  const few = (names: string[], most: number, many: Key): string =>
    names.length > most ? say(many, { count: names.length }) : and(names);

  function undone({ unsearched, unheard }: Standing): string {
    const [places, suspects] = [few(unsearched, 2, "summary.manyPlaces"), few(unheard, 2, "summary.manySuspects")];
    if (places && suspects) return say("summary.factUnsearchedAndUnheard", { places, suspects });
    return places ? say("summary.factUnsearched", { places }) : suspects && say("summary.factUnheard", { suspects });
  }

  return {
    summary(standing: Standing): Worded {
      const { caught, latest, toSpend } = standing;
      const people = few(caught, 3, "summary.manyPeople");
      const facts = [
        say("summary.factLeft", { toSpend }),
        people && say("summary.factCaught", { people }),
        undone(standing),
      ];
      const standings = shortenings(facts.filter(Boolean)).map((some) =>
        say("summary.listOfFacts", { facts: and(some) }),
      );
      const wordings = [
        ...(latest ? standings.map((each) => row(each, say("summary.latest", { note: sentence(latest) }))) : []),
        ...standings,
      ];
      return { speech: fit(wordings, MOST_WORDS - 3), narration: fit(wordings, MOST_SUMMARY_WORDS - 3) };
    },

    broken: (note: string): string => say("notebook.broken", { note }),
    unbacked: (note: string): string => say("notebook.unbacked", { note }),
    noStories: say("notebook.noStories"),
    noTimes: (isOneTime: boolean): string => say("notebook.noTimes", { isOneTime }),
  };
}
