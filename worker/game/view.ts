/** What the page shows of a night. Like speech, it is built from the frame and the notebook alone. */

import {
  ALIBI,
  isMinor,
  optionsOf,
  peopleOf,
  speakerOf,
  subjectOf,
  VICTIM,
  waysInto,
} from "../../case/format/rules.ts";
import { type Answer, type Clue, PARTS, type Part } from "../../case/format/types.ts";
import type { Option } from "../language/matcher/match.ts";
import { labelOf, statementId, statementsIn } from "./labels.ts";
import type { Outcome, Phase, TwoStep } from "./notebook.ts";
import { cluesOf, knownIn, leadOf, suspectOf, wasAsked } from "./queries.ts";
import type { Scene } from "./scene.ts";

export interface Entry {
  /** Who spoke, if anyone did. */
  speaker?: string;
  subject: string;
  say: string;
  note: string;
}

/** A kind may add to it. */
export interface View {
  case: string;
  kind: string;
  title: string;
  phase: Phase;
  moves: number;
  briefing: string[];
  questions: { left: number; of: number; par: number };
  accusationsLeft: number;
  /** `fresh` means that looking now would add to the notebook. */
  places: (Option & { fresh: boolean })[];
  things: (Option & { fresh: boolean })[];
  suspects: { id: string; name: string; role: string; topics: Option[]; asked: string[] }[];
  statements: Option[];
  notebook: Entry[];
  /** The last thing heard. */
  told: Entry[];
  options: Record<Part, Option[]>;
  staged: Partial<Answer>;
  readBack?: TwoStep;
  readBackId?: string;
  outcome?: Outcome & { score: number; rank?: string };
}

function entryOf(scene: Scene, { id, say, note }: Clue): Entry {
  const lead = leadOf(scene.frame, id);
  const speaker = speakerOf(lead);
  if (lead.event) return { subject: lead.label ?? scene.language.lines.clues.MEANWHILE, say, note };
  const suspect = speaker ? suspectOf(scene.frame, speaker) : undefined;
  const subject = lead.when.map(subjectOf).find((each) => knownIn(scene).has(each)) ?? "";
  return { speaker: suspect?.name, subject: labelOf(scene, subject, suspect), say, note };
}

export function viewOf(scene: Scene, origin: string): View {
  const { frame, notebook, kind } = scene;
  const budget = kind.budget(scene);
  const known = knownIn(scene);
  const clues = cluesOf(scene);
  const fresh = frame.leads
    .filter((lead) => !isMinor(frame, lead))
    .flatMap((lead) => waysInto(lead, known))
    .flatMap((action) => (action.verb === "search" || action.verb === "examine" ? subjectOf(action) : []));
  const lookable = (entries: readonly Option[]): View["things"] =>
    entries.filter(({ id }) => known.has(id)).map(({ id, label }) => ({ id, label, fresh: fresh.includes(id) }));
  const topics = [ALIBI, VICTIM, ...[...peopleOf(frame), ...frame.topics, ...frame.places].map(({ id }) => id)].filter(
    (id) => known.has(id),
  );
  const things = lookable(frame.things);
  const { outcome, told } = notebook;
  return {
    case: frame.id,
    kind: kind.name,
    ...kind.view(scene, origin),
    title: frame.title,
    phase: notebook.phase,
    moves: notebook.moves,
    briefing: frame.briefing.map(({ say }) => say),
    questions: { left: budget.questions, of: frame.questions, par: frame.par },
    accusationsLeft: budget.accusations,
    places: lookable(frame.places),
    things,
    suspects: peopleOf(frame).map((suspect) => ({
      id: suspect.id,
      name: suspect.name,
      role: suspect.role,
      topics: topics.map((id) => ({ id, label: labelOf(scene, id, suspect) })),
      asked: [...topics, ...things.map(({ id }) => id)].filter((topic) =>
        wasAsked(scene, { verb: "put", suspect: suspect.id, topic }),
      ),
    })),
    statements: statementsIn(scene).map(({ label }, place) => ({ id: statementId(place), label })),
    notebook: clues.map((clue) => entryOf(scene, clue)),
    told: clues.filter(({ id }) => told?.clues.includes(id)).map((clue) => entryOf(scene, clue)),
    options: Object.fromEntries(PARTS.map((part) => [part, optionsOf(frame, part)])) as View["options"],
    staged: notebook.staged,
    readBack: notebook.readBack?.step,
    readBackId: notebook.readBack?.id,
    outcome: outcome && {
      ...outcome,
      score: kind.score(scene) ?? 0,
      rank: outcome.result === "solved" ? kind.rank(scene) : undefined,
    },
  };
}
