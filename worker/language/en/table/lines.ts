/** Hosting a table. */
import { and, clause, count, fit, inWords, narrate, or, sentence } from "../lines/grammar.ts";
import { noSeat } from "../lines/refusals.ts";
import { byNumber } from "../plurals.ts";

const spokenCode = (code: string): string => code.replaceAll("-", ", ");

/** An address as one would dictate it. */
const spokenAddress = (url: string): string =>
  url
    .replace(/^https?:\/\/|#.*/g, "")
    .replace(/[.:/-]/g, (mark) => ` ${{ ".": "dot", ":": "colon", "/": "slash", "-": "dash" }[mark]} `)
    .replace(/\d/g, (digit) => ` ${digit === "0" ? "zero" : inWords(Number(digit))} `)
    .replace(/[^\p{L}]+/gu, " ")
    .trim();

export function invitation(url: string, code: string, more: boolean): string {
  const then = more
    ? "Say go on for the story, and start the game once all have joined."
    : "Say start the game once all have joined.";
  return fit([
    `On your phones, open ${spokenAddress(url)}, and enter ${spokenCode(code)}. ${then}`,
    `On your phones, open this game's join page, and enter ${spokenCode(code)}. ${then}`,
  ]);
}

export const welcome = (title: string, fewest: number, most: number, invited: string): string =>
  `${title} is for ${inWords(fewest)}${most > fewest ? ` to ${inWords(most)}` : ""} players, and I am your host. ${invited}`;

export const playingAgain = (isFixed: boolean): string =>
  isFixed
    ? "Everyone keeps their seat, but this case has only one solution, and you have seen it. Say list the cases for another, or start the game all the same."
    : "Everyone keeps their seat, and the culprit will be drawn afresh. Choose roles on your phones, and say start the game.";

export const television = (origin: string, game: string): string =>
  fit([
    `In the television's browser, open ${spokenAddress(`${origin}/tv`)}, and enter ${spokenCode(game)}. It shows only what the whole table knows.`,
    `In the television's browser, open this game's address with slash t v on the end, and enter ${spokenCode(game)}.`,
  ]);

export const guidance =
  "You host a party whose players hold their secrets on their phones, and you do not know who is guilty. Read each narration word for word. Give the join code, then follow the table with run_table, and move on only when the players ask. After an interruption, the step continue takes up the reading. Ask for the ending whole. Invent no clue.";

export const narrateCard = (lead: string, say: string, isSpoken: boolean): string =>
  narrate([`${lead}.`, ""], isSpoken ? `“${sentence(say)}”` : say);

export const narrateOpening = (heading: string | undefined, say: string): string =>
  narrate(heading ? [`${heading}.`, ""] : [""], say);

export const lastOfBriefing = (note: string): string => `${sentence(note)} Say start the game once all have joined.`;

export function lobby(names: readonly string[], fewest: number, code: string): string {
  const joined =
    names.length === 0 ? "Nobody has joined yet" : `${and(names)} ${byNumber(names.length, "has", "have")} joined`;
  const short = fewest - names.length;
  return short > 0
    ? `${joined}, and the game needs ${count(short, "more player")}. Ask them to join with ${spokenCode(code)}.`
    : `${joined}. Say start the game, or let others join with ${spokenCode(code)}.`;
}

export interface Casting {
  player?: string;
  role: string;
}

function casting(cast: readonly Casting[]): string[] {
  const seated = and(cast.flatMap(({ player, role }) => (player ? `${player} is ${role}` : [])));
  const voiced = cast.flatMap(({ player, role }) => (player ? [] : role));
  return seated ? [...(voiced.length > 0 ? [`${seated}, and I speak for ${and(voiced)}`] : []), seated] : [];
}

export const whoIsWho = (cast: readonly Casting[]): string =>
  fit([...casting(cast).map(sentence), `The roles are ${and(cast.map(({ role }) => role))}.`]);

export function seatsLocked(cast: readonly Casting[], hasOneGuiltyPlayer: boolean): string {
  const guilt = hasOneGuiltyPlayer
    ? "One player is guilty and only their phone says so"
    : "Only your own phone says if you are guilty";
  const read = `${guilt}: read your sheets in private before we continue.`;
  return fit([...casting(cast).map((roles) => `${roles}. ${read}`), read]);
}

export const roundHeading = (round: number, title: string): string => `Round ${inWords(round)}: ${clause(title)}`;
export const forEveryone = (card: string): string => `A clue for everyone: ${card}`;
export const voicing = (role: string): string => `I speak for ${role}`;
export const revealedBy = (player: string, role: string): string => `${player}, as ${role}, has revealed this`;

export const passedOn = (player: string, role: string): string => `${player} has revealed these words, from ${role}`;
export const laidDown = (player: string, card: string): string => `${player} has put ${card} on the table`;

export const openRound = (round: number): string => `open round ${inWords(round)}`;
export const STEP = {
  start: "start the game",
  vote: "call the vote",
  close: "close the vote",
  status: "who are we waiting for",
  continue: "carry on reading",
  yes: "yes",
};

export function roundRules({ minutes, tokens, talks }: { minutes?: number; tokens?: number; talks?: number }): string {
  const each = [tokens && `${count(tokens, "token")} to search with`, talks && count(talks, "private talk")];
  const allowed = each.filter((words) => typeof words === "string");
  return [
    minutes && `This round lasts ${count(minutes, "minute")}, and you can ask me for more time.`,
    allowed.length > 0 && `On your phones, each of you gets ${and(allowed)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const extended = (minutes: number): string => `You have ${count(minutes, "more minute")}. Carry on.`;

export function confirmStep(stage: string, names: readonly string[], next: string): string {
  const have = byNumber(names.length, "has", "have");
  const doubt = { lobby: "chosen a role that needs more players, and would be dealt another", vote: "not voted" }[
    stage
  ];
  return `${and(names)} ${have} ${doubt ?? "not tapped ready"}. Shall I ${next} anyway?`;
}

export const talkItOver = (next: string): string =>
  `Your new cards are on your phones, so talk, and reveal what you choose. Each tap ready when you are done, and then anyone can tell me to ${next}.`;

export const voteCalled =
  "Vote on your phones for the player you think is guilty; votes are final, and hidden until all are in. The most votes convict, and a tie convicts nobody.";

export function waiting(heading: string, names: readonly string[], next: string, revealed: number): string {
  const who = names.length === 0 ? "everyone is ready" : `we are waiting for ${and(names)}`;
  return `${heading}, and ${who}. Say ${revealed > 0 ? `go on to hear the ${byNumber(revealed, "revealed card", count(revealed, "revealed card"))}, or ` : ""}${next}.`;
}

export function inRound(round: number, of: number, minutesLeft?: number): string {
  const time = minutesLeft === undefined ? "" : `, with ${minutesLeft ? count(minutesLeft, "minute") : "no time"} left`;
  return `This is round ${inWords(round)} of ${inWords(of)}${time}`;
}
export const inTheVote = "The vote is open";

export const unseated = (name: string): string =>
  `The seat that ${name} had is free again. Say start the game when you are ready.`;
export const excused = (name: string): string =>
  `We will not wait for ${name}, who can come back at any time, on any phone. Their cards stay sealed, unless you say ${release(name)}.`;
export const without = (name: string): string => `go on without ${name}`;
export const release = (name: string): string => `release the cards of ${name}`;
export const confirmRelease = (name: string): string =>
  `That puts every card that ${name} holds on the record, for good, and is only fair if they have gone. Shall I release them?`;
export const released = (name: string): string =>
  `The cards that ${name} held are on the record, and I will speak for them. Say who are we waiting for to hear the cards.`;
export const whichPlayer = (names: readonly string[], step: string): string =>
  names.length > 0
    ? `I did not catch which player you meant. Say ${step.trim()}, and then ${or(names)}.`
    : "Nobody has joined yet. Ask for the join code.";

export const NEWS = {
  searched: (name: string, deck: string): string => `${name} searched ${deck}.`,
  gave: (name: string, other: string): string => `${name} gave ${other} a card.`,
  showed: (name: string, other: string): string => `${name} showed ${other} a card.`,
  talked: (name: string, other: string): string => `${name} and ${other} went to talk in private.`,
  changed_phone: (name: string): string => `${name} is now on another phone.`,
  came_late: (name: string): string => `${name} has joined the table.`,
  left: (name: string): string => `${name} has left, and their cards are on the record.`,
  released: (name: string): string => `The host released the cards of ${name}.`,
};

export function verdict(convicted: Casting | undefined, right: boolean, hasEnding: boolean): string {
  const result = convicted
    ? `The table convicts ${convicted.player ? `${convicted.player}, who played ` : ""}${convicted.role}, and the table is ${right ? "right" : "wrong"}`
    : "The vote is tied, so nobody is convicted and the culprit goes free";
  return `${result}. Say ${hasEnding ? "hear the ending" : "start again for another try"}.`;
}

export const playedBy = (role: string, player?: string): string => (player ? `${role}, played by ${player}` : role);

export const aim = (guilty: boolean): string =>
  guilty ? "Keep the table from voting for you." : "Give your vote to the real culprit.";

export const finding = (ask: string, right: string, wasChosen: boolean): string =>
  `On the question “${clause(ask)}”, the answer is “${clause(right)}”, ${wasChosen ? "as the table said" : "which the table missed"}.`;

export function topScores(standings: readonly { name: string; points: number }[]): string {
  const best = standings[0]?.points ?? 0;
  const leaders = standings.filter(({ points }) => points === best).map(({ name }) => name);
  return `${and(leaders)} ${byNumber(leaders.length, "leads", "lead")} so far with ${count(best, "point")}; your phones have the scoreboard, or you can ask me for the scores.`;
}

export function howTheyDid(player: string, guilty: boolean, won: boolean, votedFor: string | undefined): string {
  const vote = votedFor ? `voted for ${votedFor}` : "did not vote";
  if (guilty) return `${player} was the culprit, ${vote}, and ${won ? "got away with it" : "was caught"}.`;
  return `${player} ${vote}, and so ${won ? "named" : "missed"} the culprit.`;
}

export const goalResult = (player: string, goal: string, met: boolean): string =>
  `${player} ${met ? "met" : "missed"} this goal: ${sentence(goal)}`;

export const askThemYourself = (player: string, role: string): string =>
  `${player} plays ${role}, and I know only the cards that they choose to reveal. Ask them yourself, or review the notes.`;
export const nothingRevealed = (player?: string): string =>
  `${player ? `${player} has not` : "Nobody has"} revealed a card yet. Players reveal them on their phones.`;
export const nothingOnRecord = (about?: string): string =>
  `Nothing ${about ? `about ${about} ` : ""}is on the record yet. Each round brings clues, and players may reveal their cards.`;

export const help =
  "I host and know no secrets: say start the game, next round, who are we waiting for, or call the vote. You reveal cards and vote on your phones, and I can read back the notes.";

export const REFUSED = {
  noTable: "This is not a table game, so there is no table to run. Say list the cases to find one.",
  notAtATable:
    "At a table the clues come with each round, and I have no hints to give. Ask each other, or say who are we waiting for.",
  accusing:
    "At a table you accuse by voting on your phones, after the last round. Say call the vote when you get there.",
  notStarted: "The game has not started, so there is nothing to give up. Say start the game, or choose another case.",
  withdrawn:
    "This case has changed or left the shelf since the table was opened. Say start again, or choose another case.",
  noTimer: "No timer is running, so take as long as you like. Say next round when you are ready.",
  nothingToRelease: "Nobody holds a card until the game starts. To free a seat, say go on without, and the name.",
  noVotes: "Nobody has voted yet, so there is nothing to count. Vote on your phones, then say close the vote.",
  step: (steps: readonly string[]): string => `I did not catch that step, so nothing has changed. Say ${or(steps)}.`,
  outOfTurn: (next: string): string =>
    `The table is not at that step, so nothing has changed. Say ${next} when you are ready.`,
};

export const TO_A_PHONE = {
  full: "Every seat at this table is taken.",
  locked: "This game has started. Ask the table for your seat back, or for a free role.",
  role_taken: "Somebody has just chosen that role.",
  no_tokens: "You do not have the tokens for that search.",
  nothing_to_find: "You find nothing there for now, and keep your tokens. Another card may tell you where to look.",
  no_talks_left: "One of you has no private talk left in this round.",
  busy: "One of you is already in a private talk.",
  name_taken: "Somebody at this table has that name. Add your initial.",
  no_name: "Enter your first name, in letters.",
  no_seat: noSeat,
  too_few: "The game needs more players.",
  out_of_turn: "The table has moved on, so that did nothing.",
  no_such_choice: "That is not one of your choices.",
  already_voted: "You have already voted, and a vote is final.",
  no_votes: "Nobody has voted yet.",
};
