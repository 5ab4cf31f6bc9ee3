import type { BaseFrame } from "../../case/format/types.ts";
import type { Language } from "../language/language.ts";
import type { HelpTopic } from "../language/surroundings.ts";
import type { Notebook, Outcome, Reveal } from "./notebook.ts";
import type { Pictures } from "./pictures.ts";
import type { Position } from "./queries.ts";
import type { Choice, Reply } from "./results.ts";
/** What replies are built from. The drawn variant is not in it. */
export interface Scene<F extends BaseFrame = BaseFrame, N extends Notebook = Notebook> extends Position<F, N> {
  kind: Presenter;
  language: Language;
}

export interface ScorePart {
  label: string;
  points: number;
}

/** What `start_case` needs to know of the session. */
export interface Audience {
  /** The session is a linked player's, who needs no game code. */
  readonly linked: boolean;
  /** The address that clients see. */
  readonly origin: string;
}

/** The half of a kind that speaks. The tools that all kinds share ask it for whatever differs between them. */
export interface Presenter<S extends Scene = Scene> {
  /** As in a case's `kind`. */
  name: string;
  /** What is left to spend. 0 for what this kind has no use for. */
  budget(scene: S): { questions: number; accusations: number };
  /** Null while a score would give something away. */
  score(scene: S): number | null;
  /** What the score is made of, while there is one. The points add up to it. */
  scoreParts?(scene: S): ScorePart[] | undefined;
  /** The title that a won night has earned. */
  rank(scene: S): string;
  /** What to suggest while the night goes on. */
  choices(scene: S): Choice[];
  /** One part of the briefing, or of a recap. */
  opening(scene: S, part: number, audience: Audience): Reply;
  /** How to run a night of this kind, for the assistant. Some hosts show it no instructions. */
  guidance?(scene: S): string;
  /** A way past the opening, for someone who has played this case before. */
  shortcut?(scene: S): Choice;
  progress(scene: S): string;
  /** Help while the night goes on. Undefined leaves it to the general help. */
  help(scene: S, topic: HelpTopic | undefined): string | undefined;
  /** The answer as it is spoken, any sentences to follow the author's ending, the result's own fields, and any deductions that need no telling. */
  ending(scene: S, reveal: Reveal): { answer: string; results: string[]; fields: object; argued?: string[] };
  /** What the page shows beyond the common view. */
  view(scene: S, origin: string, pictures: Pictures): object;
  /** The outcome less what the page must not be given yet. */
  shownOutcome?(outcome: Outcome): Outcome;
}
