/** What the page shows of a night. Like speech, it is built from the frame and the notebook alone. */

import { ALIBI, isMinor, optionsOf, peopleOf, subjectOf, VICTIM, waysInto } from "../../case/format/rules.ts";
import { STOCK_QUESTIONS, stockTopic } from "../../case/format/stock.ts";
import { type Answer, PARTS, type Part, type Spot } from "../../case/format/types.ts";
import type { Option } from "../language/matcher/match.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { labelOf, publicIdOf, statementId, statementsIn } from "./labels.ts";
import type { Outcome, Phase, TwoStep } from "./notebook.ts";
import { addressOfPicture, faceOf, type Pictures, pictureOf, spotOf } from "./pictures.ts";
import { caughtLying, knownIn, wasAsked } from "./queries.ts";
import type { Scene, ScorePart } from "./scene.ts";

/** A place or a thing. */
export interface Sight extends Option {
  /** Looking now would add to the notebook. */
  fresh: boolean;
  /** The place where a thing is kept. */
  at?: string;
  spot?: Spot;
  picture?: string;
}

export interface PersonView {
  id: string;
  name: string;
  short: string;
  role: string;
  background?: string;
  isWitness: boolean;
  /** A story of theirs has been broken. */
  isCaught: boolean;
  portrait?: string;
  /** The portrait, or the second face once they are caught. */
  face?: string;
  topics: Option[];
  asked: string[];
}

/** A kind may add to it. */
export interface View {
  case: string;
  kind: string;
  language: string;
  title: string;
  minutes: number;
  phase: Phase;
  moves: number;
  briefing: string[];
  scene?: string;
  victim?: { name: string; portrait?: string };
  questions: { left: number; of: number; par: number };
  accusationsLeft: number;
  places: Sight[];
  things: Sight[];
  /** The witnesses too. */
  suspects: PersonView[];
  statements: Option[];
  notebook: Entry[];
  /** The last thing heard. */
  told: Entry[];
  options: Record<Part, Option[]>;
  staged: Partial<Answer>;
  /** The accusations that have been found wrong. */
  wrong: Answer[];
  readBack?: TwoStep;
  readBackId?: string;
  outcome?: Outcome & {
    score: number;
    rank?: string;
    scoreParts?: ScorePart[];
    lostEnding: string[];
    mayRetry: boolean;
    /** The deductions that the player has argued, and need not be told. */
    argued: string[];
  };
}

function peopleIn(scene: Scene, pictures: Pictures): PersonView[] {
  const { frame } = scene;
  const isKnown = (id: string): boolean => knownIn(scene).has(id);
  const people = peopleOf(frame);
  const topics = [ALIBI, VICTIM, ...[...people, ...frame.topics, ...frame.places].map(({ id }) => id)].filter(isKnown);
  const askable = [...topics, ...frame.things.map(({ id }) => id).filter(isKnown), ...STOCK_QUESTIONS.map(stockTopic)];
  const caught = caughtLying(scene);
  return people.map((person) => {
    const { id, name, short, role, background } = person;
    return {
      ...{ id, name, short, role, background },
      isWitness: !frame.suspects.includes(person),
      isCaught: caught.includes(person),
      portrait: pictureOf(pictures, id),
      face: faceOf(pictures, scene, id),
      topics: topics.map((topic) => ({ id: topic, label: labelOf(scene, topic, person) })),
      asked: askable
        .filter((topic) => wasAsked(scene, { verb: "put", suspect: id, topic }))
        .map((topic) => publicIdOf(scene, topic)),
    };
  });
}

function outcomeIn(scene: Scene): View["outcome"] {
  const { frame, notebook, kind } = scene;
  const { outcome } = notebook;
  if (!outcome) return undefined;
  const isWon = outcome.result === "solved";
  return {
    ...(kind.shownOutcome?.(outcome) ?? outcome),
    score: kind.score(scene) ?? 0,
    rank: isWon ? kind.rank(scene) : undefined,
    scoreParts: kind.scoreParts?.(scene),
    mayRetry: !!frame.mayRetry && frame.accusations > 0 && !outcome.reveal,
    lostEnding: isWon ? [] : (frame.lostEnding ?? []).map(({ say }) => say),
    argued: (outcome.reveal && kind.ending(scene, outcome.reveal).argued) ?? [],
  };
}

export function viewOf(scene: Scene, origin: string, pictures: Pictures = {}): View {
  const { frame, notebook, kind } = scene;
  const budget = kind.budget(scene);
  const known = knownIn(scene);
  const fresh = frame.leads
    .filter((lead) => !isMinor(frame, lead))
    .flatMap((lead) => waysInto(lead, known))
    .flatMap((action) => (action.verb === "search" || action.verb === "examine" ? subjectOf(action) : []));
  const sights = (entries: readonly (Option & { at?: string })[]): Sight[] =>
    entries
      .filter(({ id }) => known.has(id))
      .map(({ id, label, at }) => ({
        ...{ id, label, fresh: fresh.includes(id), at: at && known.has(at) ? at : undefined },
        ...{ spot: spotOf(pictures, id), picture: pictureOf(pictures, id) },
      }));
  const entries = entriesOf(scene, pictures);
  return {
    case: frame.id,
    kind: kind.name,
    language: scene.language.tag,
    ...kind.view(scene, origin, pictures),
    title: frame.title,
    minutes: frame.minutes,
    phase: notebook.phase,
    moves: notebook.moves,
    briefing: frame.briefing.map(({ say }) => say),
    scene: addressOfPicture(pictures.art?.scene),
    victim: frame.victim && { name: frame.victim.name, portrait: pictureOf(pictures, VICTIM) },
    questions: { left: budget.questions, of: frame.questions, par: frame.par },
    accusationsLeft: budget.accusations,
    places: sights(frame.places),
    things: sights(frame.things),
    suspects: peopleIn(scene, pictures),
    statements: statementsIn(scene).map(({ label }, place) => ({ id: statementId(place), label })),
    notebook: entries,
    told: entries.filter(({ number }) => notebook.told?.clues.includes(notebook.clues[number]?.id ?? "")),
    options: Object.fromEntries(PARTS.map((part) => [part, optionsOf(frame, part)])) as View["options"],
    staged: notebook.staged,
    wrong: notebook.wrong,
    readBack: notebook.readBack?.step,
    readBackId: notebook.readBack?.id,
    outcome: outcomeIn(scene),
  };
}
