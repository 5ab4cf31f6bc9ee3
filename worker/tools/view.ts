/** What the page shows of a night. Like speech, it is built from the frame and the notebook alone. */
import { ALIBI, actionKey, optionsOf, speakerOf, subjectOf, VICTIM, waysInto } from "../../case/format/rules.ts";
import { type Answer, type Clue, PARTS, type Part } from "../../case/format/types.ts";
import type { Outcome, Phase, TwoStep } from "../engine/notebook.ts";
import {
  accusationsLeft,
  inventoryOf,
  knownIn,
  MOST_WRONG_CODES,
  questionsLeft,
  type Scene,
} from "../engine/reading.ts";
import { rankOf, scoreOf } from "../engine/score.ts";
import { RANKS } from "../voice/lines/labels.ts";
import { cluesOf, labelOf, leadOf, statementsIn, suspectOf } from "../voice/speak/labels.ts";
import { isAtTable } from "../voice/speak/party.ts";
import { joinUrlOf } from "./hosting.ts";
import { type PartyView, partyViewOf } from "./party-view.ts";

export interface Option {
  id: string;
  label: string;
}

export interface Entry {
  /** Who spoke, if anyone did. */
  speaker?: string;
  subject: string;
  say: string;
  note: string;
}

export interface View {
  case: string;
  /** Present in an escape room. */
  room?: { inventory: Option[]; score: number; codesLeft: number };
  /** Present at a table. */
  party?: PartyView & { joinCode: string; joinUrl: string };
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
  outcome?: Outcome & { score: number; rank?: string };
}

function entryOf(scene: Scene, { id, say, note }: Clue): Entry {
  const lead = leadOf(scene.frame, id);
  const speaker = speakerOf(lead);
  const suspect = speaker ? suspectOf(scene.frame, speaker) : undefined;
  const subject = lead.when.map(subjectOf).find((each) => knownIn(scene).has(each)) ?? "";
  return { speaker: suspect?.name, subject: labelOf(scene, subject, suspect), say, note };
}

export function viewOf(scene: Scene, origin: string): View {
  const { frame, notebook } = scene;
  const known = knownIn(scene);
  const clues = cluesOf(scene);
  const fresh = frame.leads
    .flatMap((lead) => waysInto(lead, known))
    .flatMap((action) => (action.verb === "search" || action.verb === "examine" ? subjectOf(action) : []));
  const lookable = (entries: readonly Option[]): View["things"] =>
    entries.filter(({ id }) => known.has(id)).map(({ id, label }) => ({ id, label, fresh: fresh.includes(id) }));
  const topics = [ALIBI, VICTIM, ...[...frame.suspects, ...frame.topics, ...frame.places].map(({ id }) => id)].filter(
    (id) => known.has(id),
  );
  const things = lookable(frame.things);
  const { outcome, told } = notebook;
  return {
    case: frame.id,
    room:
      frame.kind === "room"
        ? {
            inventory: inventoryOf(scene).map((id) => ({ id, label: labelOf(scene, id) })),
            score: scoreOf(scene) ?? 0,
            codesLeft: MOST_WRONG_CODES - notebook.wrongCodes.length,
          }
        : undefined,
    party: isAtTable(scene)
      ? {
          ...partyViewOf(scene),
          joinCode: scene.notebook.party.joinCode,
          joinUrl: joinUrlOf(origin, scene.notebook.party.joinCode),
        }
      : undefined,
    title: frame.title,
    phase: notebook.phase,
    moves: notebook.moves,
    briefing: frame.briefing.map(({ say }) => say),
    questions: { left: questionsLeft(scene), of: frame.questions, par: frame.par },
    accusationsLeft: accusationsLeft(scene),
    places: lookable(frame.places),
    things,
    suspects: frame.suspects.map((suspect) => ({
      id: suspect.id,
      name: suspect.name,
      role: suspect.role,
      topics: topics.map((id) => ({ id, label: labelOf(scene, id, suspect) })),
      asked: [...topics, ...things.map(({ id }) => id)].filter((topic) =>
        notebook.paid.includes(actionKey({ verb: "put", suspect: suspect.id, topic })),
      ),
    })),
    // A statement goes by its label: the id of a clue could give something away.
    statements: statementsIn(scene).map(({ label }) => ({ id: label, label })),
    notebook: clues.map((clue) => entryOf(scene, clue)),
    told: clues.filter(({ id }) => told?.clues.includes(id)).map((clue) => entryOf(scene, clue)),
    options: Object.fromEntries(PARTS.map((part) => [part, optionsOf(frame, part)])) as View["options"],
    staged: notebook.staged,
    readBack: notebook.readBack?.step,
    outcome: outcome && {
      ...outcome,
      score: scoreOf(scene) ?? 0,
      rank: outcome.result === "solved" ? RANKS[rankOf(scene)] : undefined,
    },
  };
}
