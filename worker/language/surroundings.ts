import type { Known } from "../../case/format/rules.ts";
import type { BaseFrame, Lead } from "../../case/format/types.ts";
/** Something that a suspect has said, which can be put to another. */
export interface Statement {
  lead: Lead;
  speaker: string;
  label: string;
  note: string;
  /** The note as it first was, before any confession replaced it. */
  firstNote: string;
}

/** What the player's words could refer to. It is made from the frame and the notebook alone. */
export interface Surroundings {
  frame: BaseFrame;
  known: Known;
  /** What pronouns point at: the last suspects addressed and the last subjects, newest first. */
  focus: { suspects: string[]; subjects: string[] };
  statements(): Statement[];
}

/** What a host is asked to do. `words` may name a player. */
export type HostingStep =
  | {
      type: "status" | "invite" | "next" | "again" | "vote" | "close" | "extend" | "continue" | "television" | "scores";
    }
  | { type: "round"; round: number }
  | { type: "without" | "release" | "revealed"; words: string };

export type NotesWanted = "everything" | "evidence" | "testimony" | "briefing";

export const NOTEBOOK_VIEWS = ["summary", "timeline", "lies"] as const;
export type NotebookView = (typeof NOTEBOOK_VIEWS)[number];

export const HELP_TOPICS = [
  "code",
  "account",
  "joining",
  "accusing",
  "score",
  "hints",
  "evidence",
  "questions",
] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];
