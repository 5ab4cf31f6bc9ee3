/** The vote, and what it means for each player. */

import { culpritsOf, suspectRoles } from "../../../case/format/table-rules.ts";
import type { Goal, Question, Sealed, TableFrame } from "../../../case/format/types.ts";
import { outcomeOf } from "../decide-outcome.ts";
import type { SharedEvent } from "../decider.ts";
import type { Outcome } from "../notebook.ts";
import { isOnRecord } from "./decide-dealing.ts";
import type { PartyDecision, SeatMove } from "./moves.ts";
import { NO_SUCH_CHOICE, NOTHING_NEW, OUT_OF_TURN, seatChanged } from "./moves.ts";
import type { Ballot, Hand, PartyState, PlayerResult, TableOutcome } from "./state.ts";

export const hasVotes = ({ hands }: PartyState): boolean => hands.some(({ vote }) => vote !== undefined);

/** A further question may be left unanswered. */
export function vote(frame: TableFrame, { notebook, hands }: PartyState, move: SeatMove<"vote">): PartyDecision {
  const { seat, against, answers = {} } = move;
  if (notebook.party.stage !== "vote") return OUT_OF_TURN;
  if (hands[seat]?.vote !== undefined) return { refusal: "already_voted" };
  const suspects = suspectRoles(frame, hands.length);
  const fits = ({ options }: Question, answer: string): boolean =>
    (options?.map(({ id }) => id) ?? suspects).includes(answer);
  const isOnTheBallot = Object.entries(answers).every(([asked, answer]) =>
    frame.table.ballot?.some((question) => question.id === asked && fits(question, answer)),
  );
  if (against === seat || !suspects.includes(frame.suspects[against]?.id ?? "") || !isOnTheBallot)
    return NO_SUCH_CHOICE;
  return {
    events: [{ type: "hand_changed", seat, change: { vote: against, answers } }, seatChanged(seat, { ready: true })],
  };
}

/** After the ending, a player says whether they met a goal that the game cannot judge. */
export function mark({ notebook }: PartyState, { seat, goal, met }: SeatMove<"mark">): PartyDecision {
  const marked = notebook.outcome?.reveal?.players?.[seat]?.goals[goal];
  if (!marked?.isOwn) return notebook.outcome ? NO_SUCH_CHOICE : OUT_OF_TURN;
  return marked.met === met ? NOTHING_NEW : { events: [{ type: "marked", seat, goal, met }] };
}

/** What has the most votes. A tie for the most chooses nothing. */
function winnerOf<T>(votes: readonly (T | undefined)[]): T | null {
  const cast = votes.filter((each) => each !== undefined);
  const [first, second] = [...Map.groupBy(cast, (each) => each).values()].sort((a, b) => b.length - a.length);
  return first && first.length !== second?.length ? (first[0] as T) : null;
}

function ballotOf({ table }: TableFrame, hands: readonly Hand[]): Ballot {
  const chosen = table.ballot?.map(({ id }) => [id, winnerOf(hands.map(({ answers }) => answers?.[id]))]);
  return {
    votes: hands.map(({ vote }) => vote ?? null),
    convicted: winnerOf(hands.map(({ vote }) => vote)),
    ...(chosen && { chosen: Object.fromEntries(chosen) }),
  };
}

function resultOf(sealed: Sealed<TableFrame>, state: PartyState, ballot: Ballot, seat: number): PlayerResult {
  const { frame, answer, table } = sealed;
  const { sheet, cards, vote, answers } = state.hands[seat] as Hand;
  const role = frame.suspects[seat]?.id as string;
  const isConvicted =
    ballot.convicted === seat || !!frame.table.ballot?.some(({ id, guilty }) => guilty && ballot.chosen?.[id] === role);
  const namedCulprit = frame.suspects[vote ?? -1]?.id === answer.culprit;
  const isMet = ({ wish, clue }: Goal): boolean =>
    ({
      keep: !isOnRecord(state, clue),
      expose: isOnRecord(state, clue),
      hold: cards.some(({ id, seen }) => id === clue && !seen),
      answer: clue === "culprit" ? namedCulprit : answers?.[clue] === table?.answers?.[clue],
      escape: !isConvicted,
      own: false,
    })[wish];
  const guilty = culpritsOf(frame, answer.culprit, table).includes(role);
  return {
    won: guilty ? !isConvicted : namedCulprit,
    guilty,
    goals: (sheet?.goals ?? []).map((goal) => ({
      ...{ text: goal.text, met: isMet(goal), points: goal.points },
      ...(goal.wish === "own" && { isOwn: true as const }),
    })),
  };
}

export function outcome(
  sealed: Sealed<TableFrame>,
  { notebook, hands }: PartyState,
  result: Outcome["result"],
): Outcome {
  const { frame } = sealed;
  // A role that nobody took is no suspect.
  const absent = frame.suspects.map(({ id }) => id).filter((id) => !suspectRoles(frame, hands.length).includes(id));
  const common = outcomeOf(sealed, notebook, result, absent);
  return { ...common, proved: result === "solved" && sealed.deductions.length > 0 && !common.reveal?.missed.length };
}

export function count(sealed: Sealed<TableFrame>, state: PartyState): SharedEvent {
  const { frame, answer, table } = sealed;
  const ballot = ballotOf(frame, state.hands);
  const convicted = frame.suspects[ballot.convicted ?? -1]?.id;
  const { reveal, ...common } = outcome(sealed, state, convicted === answer.culprit ? "solved" : "lost");
  const endings = new Map(Object.entries(table?.endings ?? {}));
  const options = frame.table.ballot?.flatMap(({ id, options }) => (options && ballot.chosen?.[id]) || []) ?? [];
  const verdict = convicted === undefined ? "tie" : endings.has(convicted) ? convicted : "otherwise";
  const counted: TableOutcome = {
    ...common,
    ballot,
    reveal: reveal && {
      ...reveal,
      ending: [...reveal.ending, ...[verdict, ...options].flatMap((key) => endings.get(key) ?? [])],
      players: state.hands.map((_, seat) => resultOf(sealed, state, ballot, seat)),
      answers: table?.answers,
    },
  };
  return { type: "ended", outcome: counted };
}
