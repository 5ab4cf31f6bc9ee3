/** The game's words in the showdown, and around a verdict. */

import { fit, MOST_NARRATED_WORDS, MOST_NARRATION_WORDS } from "../fitting.ts";
import type { Prose, Worded } from "../prose.ts";

export function showdownLines({ say, row, quote, commands, opening }: Prose) {
  const [honour, how] = [say("showdown.honour"), say("showdown.how")];
  const says = (name: string, words: string): string => say("interview.says", { name, quote: quote(words) });

  return {
    HONOUR: honour,
    WHAT_HAPPENED: say("showdown.whatHappened"),
    nothingAnswers: say("showdown.nothingAnswers"),

    firstObjection(name: string, objection: string, proved: boolean, score: number): Worded {
      const values = { name, quote: quote(objection), proved, score };
      return {
        speech: fit([row(say("showdown.objects", values), how), row(say("showdown.objectsBriefly", values), how)]),
        narration: row(say("showdown.objectsNarrated", values), how),
      };
    },

    stands(name: string, objection: string, wasTried: boolean, offered: readonly string[]): Worded {
      const told = say(wasTried ? "showdown.saysAgain" : "interview.says", { name, quote: quote(objection) });
      const offers = offered.length > 0 ? [say("showdown.couldTry", { commands: commands(offered) })] : [];
      const wordings = [...offers, wasTried ? say("showdown.tryAnother") : how].map((next) => row(told, next));
      return { speech: fit(wordings), narration: fit(wordings, MOST_NARRATED_WORDS) };
    },

    nextObjection: (name: string, reply: string, objection: string): Worded => ({
      speech: say("showdown.next", { name, quote: quote(objection) }),
      narration: say("showdown.nextNarrated", { name, reply: quote(reply), quote: quote(objection) }),
    }),

    broken(name: string, reply: string): Worded {
      const won = say("showdown.won", { honour });
      return { speech: fit([row(says(name, opening(reply, 1)), won), won]), narration: row(says(name, reply), won) };
    },

    withReaction: (name: string, words: string, verdict: string): string =>
      fit(
        [verdict, opening(verdict, 1)].map((rest) => row(says(name, words), rest)),
        MOST_NARRATION_WORDS,
      ),
  };
}
