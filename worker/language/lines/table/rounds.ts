/** Hosting a table's rounds. */

import { clause } from "../marks.ts";
import type { Prose } from "../prose.ts";

export function roundLines({ say, fixed, and, stop, row, quote, narrateAfter }: Prose) {
  return {
    STEP: fixed("step"),
    help: say("round.help"),
    forEveryone: (card: string): string => say("round.forEveryone", { card }),
    voteCalled: say("round.voteCalled"),
    inTheVote: say("round.stageOfVote"),

    narrateCard: (lead: string, words: string, isSpoken: boolean): string =>
      narrateAfter(stop(lead), isSpoken ? quote(words) : words),
    narrateOpening: (heading: string | undefined, words: string): string =>
      narrateAfter(heading ? stop(heading) : "", words),
    roundHeading: (round: number, title: string): string => say("round.heading", { round, title: clause(title) }),
    voicing: (role: string): string => say("round.voicing", { role }),
    revealedBy: (player: string, role: string): string => say("round.revealedBy", { player, role }),
    passedOn: (player: string, role: string): string => say("round.passedOn", { player, role }),
    laidDown: (player: string, card: string): string => say("round.laidDown", { player, card }),
    openRound: (round: number): string => say("step.openRound", { round }),

    roundRules({ minutes, tokens, talks }: { minutes?: number; tokens?: number; talks?: number }): string {
      const allowance = and([
        ...(tokens ? [say("round.tokens", { tokens })] : []),
        ...(talks ? [say("round.talks", { talks })] : []),
      ]);
      return row(minutes ? say("round.lasts", { minutes }) : "", allowance && say("round.allowance", { allowance }));
    },

    extended: (minutes: number): string => say("round.extended", { minutes }),
    confirmStep: (stage: string, names: readonly string[], command: string): string =>
      say("round.confirmStep", { stage, names: and(names), count: names.length, command }),
    talkItOver: (command: string): string => say("round.talkItOver", { command }),
    waiting: (stage: string, names: readonly string[], command: string, cards: number): string =>
      row(
        say("round.waiting", { stage, names: and(names), count: names.length }),
        say(cards > 0 ? "round.hearCardsOrNext" : "round.sayNext", { cards, command }),
      ),
    inRound: (round: number, rounds: number, minutes?: number): string =>
      say(minutes === undefined ? "round.stage" : "round.stageWithTime", { round, rounds, minutes }),

    askThemYourself: (player: string, role: string): string => say("round.askThemYourself", { player, role }),
    nothingRevealed: (player?: string): string =>
      say(player ? "round.nothingRevealedBy" : "round.nothingRevealed", { player }),
    nothingOnRecord: (subject?: string): string =>
      say(subject ? "round.nothingOnRecordAbout" : "round.nothingOnRecord", { subject }),

    NEWS: {
      searched: (name: string, deck: string): string => say("news.searched", { name, deck }),
      gave: (name: string, other: string): string => say("news.gave", { name, other }),
      showed: (name: string, other: string): string => say("news.showed", { name, other }),
      talked: (name: string, other: string): string => say("news.talked", { name, other }),
      changed_phone: (name: string): string => say("news.changed_phone", { name }),
      came_late: (name: string): string => say("news.came_late", { name }),
      left: (name: string): string => say("news.left", { name }),
      released: (name: string): string => say("news.released", { name }),
    },
  };
}
