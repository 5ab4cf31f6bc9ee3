import { and, count, fitList } from "./grammar.ts";

export const alreadySaved =
  "Your game is saved with your detective, after every move. Just say carry on, on any linked device.";

export function saved(stayed: readonly string[]): string {
  const lead = "Saved, so you need no code: just say carry on, on any linked device.";
  return stayed.length === 0
    ? lead
    : fitList(
        stayed,
        (some) => `${lead} Your detective already has a night of ${and(some)}, so that one stays under its guest code.`,
      );
}

export const clash = (titles: readonly string[]): string =>
  fitList(
    titles,
    (some) =>
      `Your detective already has a night of ${and(some)} in progress, so this one stays under its game code. Finish that night, then say save again.`,
  );

export const belongsToAnother =
  "That game belongs to a linked detective. Link that account to play it, or say start a case without the code.";
export const linkFirst = "Link an account to save this game.";

export const noRecord = "You have not finished a night yet. Say carry on to get back to your case.";

export function record(
  title: string,
  tally: { played: number; solved: number; bestScore: number | null },
  more: boolean,
): string {
  const best =
    tally.bestScore === null
      ? "solved none"
      : `solved ${count(tally.solved, "night")}, with a best score of ${count(tally.bestScore, "point")}`;
  return `In ${title} you have finished ${count(tally.played, "night")} and ${best}.${more ? " There is more." : ""}`;
}

export const confirmErase =
  "This deletes every saved night and score in this game, for good. Shall I erase it all: yes or no?";
export const erased = "Your nights and scores are erased. Say start a case whenever you like.";

export const gameHasMoved =
  "That game has moved to a linked account, and nothing is lost. Sign in to carry on with it, or say which case to start without the code.";
export const nightHasMoved = (title: string): string =>
  `Your night of ${title} has moved to a linked account, so sign in to go on with it. Say carry on for the night that is still under this code.`;

export const wasErased = "That game was erased, and its code with it. Say start a case, with no code, for a new one.";
