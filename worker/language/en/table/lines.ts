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

export const guidance =
  "You host a party whose players hold their secrets on their phones, and you do not know who is guilty. Read each narration word for word. Give the join code, then follow the table with run_table, and move on only when the players ask. Invent no clue.";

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

const READ_YOUR_SHEET =
  "One player is guilty and only their phone says so: read your sheets in private before we continue.";

export const seatsLocked = (cast: readonly Casting[]): string =>
  fit([...casting(cast).map((roles) => `${roles}. ${READ_YOUR_SHEET}`), READ_YOUR_SHEET]);

export const roundHeading = (round: number, title: string): string => `Round ${inWords(round)}: ${clause(title)}`;
export const forEveryone = "A clue for everyone";
export const voicing = (role: string): string => `I speak for ${role}`;
export const revealedBy = (player: string, role: string): string => `${player}, as ${role}, has revealed this`;

export const openRound = (round: number): string => `open round ${inWords(round)}`;
export const STEP = {
  start: "start the game",
  vote: "call the vote",
  close: "close the vote",
  status: "who are we waiting for",
};

export const talkItOver = (next: string): string =>
  `Your new cards are on your phones, so talk, and reveal what you choose. Each tap ready when you are done, and then anyone can tell me to ${next}.`;

export const voteCalled =
  "Vote on your phones for the player you think is guilty; votes are final, and hidden until all are in. The most votes convict, and a tie convicts nobody.";

export function waiting(heading: string, names: readonly string[], next: string, revealed: number): string {
  const who = names.length === 0 ? "everyone is ready" : `we are waiting for ${and(names)}`;
  return `${heading}, and ${who}. Say ${revealed > 0 ? `go on to hear the ${byNumber(revealed, "revealed card", count(revealed, "revealed card"))}, or ` : ""}${next}.`;
}

export const inRound = (round: number, of: number): string => `This is round ${inWords(round)} of ${inWords(of)}`;
export const inTheVote = "The vote is open";

export const unseated = (name: string): string =>
  `The seat that ${name} had is free again. Say start the game when you are ready.`;
export const excused = (name: string): string =>
  `We will not wait for ${name}, who can come back at any time. Their cards stay sealed unless they leave the table on their phone.`;
export const without = (name: string): string => `go on without ${name}`;
export const whichPlayer = (names: readonly string[]): string =>
  names.length > 0
    ? `I did not catch which player you meant. Say go on without, and then ${or(names)}.`
    : "Nobody has joined yet. Ask for the join code.";

export function verdict(convicted: Casting | undefined, right: boolean, hasEnding: boolean): string {
  const result = convicted
    ? `The table convicts ${convicted.player}, who played ${convicted.role}, and the table is ${right ? "right" : "wrong"}`
    : "The vote is tied, so nobody is convicted and the culprit goes free";
  return `${result}. Say ${hasEnding ? "hear the ending" : "start again for another try"}.`;
}

export const playedBy = (role: string, player: string): string => `${role}, played by ${player}`;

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
  noVotes: "Nobody has voted yet, so there is nothing to count. Vote on your phones, then say close the vote.",
  step: (steps: readonly string[]): string => `I did not catch that step, so nothing has changed. Say ${or(steps)}.`,
  outOfTurn: (next: string): string =>
    `The table is not at that step, so nothing has changed. Say ${next} when you are ready.`,
};

export const TO_A_PHONE = {
  full: "Every seat at this table is taken.",
  locked: "This game has started, so its seats are locked. If you had a seat, use the browser that you joined with.",
  name_taken: "Somebody at this table has that name. Add your initial.",
  no_name: "Enter your first name, in letters.",
  no_seat: noSeat,
  too_few: "The game needs more players.",
  out_of_turn: "The table has moved on, so that did nothing.",
  no_such_choice: "That is not one of your choices.",
  already_voted: "You have already voted, and a vote is final.",
  no_votes: "Nobody has voted yet.",
};
