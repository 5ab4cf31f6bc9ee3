/** A compiled case. Nights store these shapes, so a change to them needs a migration. */

export type Pronoun = "he" | "she" | "they";

/** Every group must be met, by any one of its ids. */
export type Needs = string[][];

export interface Named {
  id: string;
  label: string;
  called: string[];
  /** What any suspect says of it who has no words of their own. */
  anyoneSays?: string;
}

/** Free words that go in no notebook. Of several, the last whose `after` is met is spoken. */
export interface Remark {
  after: Needs;
  say: string;
}

/** A free reply to one particular question. It is not a topic, so it is heard only in the player's own words. */
export interface Chat extends Remark {
  asked: string[];
}

/** Something that a player might try and no clue answers, with the story's reply. */
export interface Attempt {
  id: string;
  called: string[];
  say: string;
}

export interface Person {
  name: string;
  pronoun: Pronoun;
  called: string[];
}

export interface Suspect extends Person {
  id: string;
  short: string;
  role: string;
  shrugs: string[];
  manner?: string;
  background?: string;
  /** By topic. */
  answers?: Record<string, Remark[]>;
  chat?: Chat[];
  /** What they say to any accusation of them that fails. */
  ifAccused?: string;
  /** Not known until a clue finds them. */
  hidden?: true;
  /** At a table: what everyone knows of this role. */
  intro?: string;
}

export interface Place extends Named {
  /** Not known until a clue finds it. */
  hidden?: true;
  /** The reply to a search while none of its clues can be opened. */
  locked?: string;
}

export interface Topic extends Named {
  inView: boolean;
}

export interface Thing extends Topic {
  at?: string;
  /** The search that finds it says all that matters, so no look at it is suggested. */
  minor?: true;
  /** A player who names it before it has been found finds it. */
  findable?: true;
}

export interface Passage {
  say: string;
  note: string;
}

/** Asking about something and showing it are one action, `put`. */
export type Action =
  | { verb: "search"; place: string }
  | { verb: "examine"; thing: string }
  | { verb: "take"; thing: string }
  /** `inHand` is set in a case's own actions, when the thing is one that must be picked up first. */
  | { verb: "use"; thing: string; target?: string; inHand?: boolean }
  | { verb: "put"; suspect: string; topic: string };

/** How a clue is opened, which is the same in every variant. Its words are sealed. */
export interface Lead {
  id: string;
  when: Action[];
  needs: Needs;
  /** The story starts it, once its needs are met and this many actions have been charged. `by` is whose testimony it is. */
  event?: { spent: number; by?: string };
  /** It is only colour, so it costs no question. */
  free?: true;
  /** What a player who has worked it out might say to the speaker's face. */
  aloud?: string[];
  /** The speaker's own stories that it gives up in every variant. */
  retracts?: string[];
  tooSoon?: string;
  /** Words for when the clue has been overtaken: by its lie being broken, or by `after`. */
  tooLate?: { after?: Needs; say: string; note?: string };
  label?: string;
  called: string[];
  /** At a table a clue is dealt, not sought. */
  deal?: Deal;
}

/** A card with no `to`, `holders` or `deck` goes to everyone. */
export interface Deal {
  /** Counted from 1. */
  round: number;
  /** The role whose own words it is. */
  to?: string;
  /** The roles that are dealt a card which is nobody's words. */
  holders?: string[];
  deck?: string;
}

export interface Deck {
  id: string;
  label: string;
  cost: number;
  round: number;
}

/** A question of the ballot, beyond who did it. With no options, it is answered with a role. */
export interface Question {
  id: string;
  ask: string;
  options?: { id: string; label: string }[];
  /** The role that answers it is a culprit too. */
  guilty?: true;
}

export interface Round {
  id: string;
  title: string;
  opening: Passage[];
  minutes?: number;
  /** Given to each player. */
  tokens?: number;
  /** How many private talks each player may have. */
  talks?: number;
}

export interface Hint {
  /** Any one of these clues will do. */
  toward: string[];
  needs: Needs;
  nudge?: string;
  pointer?: string;
}

export const KINDS = ["mystery", "room", "table"] as const;
export type CaseKind = (typeof KINDS)[number];

/** What the shelf says of a case. It is all that is served of one that is locked. */
export interface Listing {
  id: string;
  kind: string;
  title: string;
  called: string[];
  blurb: string;
  featured: boolean;
  colour?: string;
  minutes: number;
  /** BCP 47. Absent means English. */
  language?: string;
  needsCode?: true;
  shopUrl?: string;
  author?: string;
  version?: string;
  warnings?: string[];
  /** Ordinary words one slip away from a word of this case, which must not be taken for it. */
  lookalikes: string[];
}

/** What the frames of all kinds have. A list that a kind has no use for is empty, and a budget is 0. */
export interface BaseFrame extends Listing {
  questions: number;
  accusations: number;
  par: number;
  endingFor: "everyone" | "winners";
  /** It has one truth, which a loser is not told, so they may take the same night up again. */
  mayRetry?: true;
  briefing: Passage[];

  victim?: Person;
  suspects: Suspect[];
  /** People who can be questioned and cannot be accused. */
  witnesses?: Suspect[];
  places: Place[];
  things: Thing[];
  topics: Topic[];
  methods: Named[];
  motives: Named[];
  leads: Lead[];
  hints: Hint[];
  /** The hints are the whole path, so no other look is hinted at while they can be followed. */
  hintsLead?: true;
  attempts?: Attempt[];
  /** The particular replies that anyone would give. */
  chat?: Chat[];
  /** Told before the truth, on a night that was not won. */
  lostEnding?: Passage[];
  /** The time at which the story's day begins, in minutes from midnight. */
  timelineStarts?: number;
}

export interface MysteryFrame extends BaseFrame {
  kind: "mystery";
  victim: Person;
}

export interface RoomFrame extends BaseFrame {
  kind: "room";
  /** Replies to attempts that no clue answers. */
  failures: Record<"take" | "use" | "not_held" | "code", string[]>;
}

export interface TableFrame extends BaseFrame {
  kind: "table";
  /** The frame's suspects are the roles, and a table of any size plays the first of them. */
  table: {
    fewest: number;
    /** Set when the roles past this many are suspects that nobody plays. */
    most?: number;
    rounds: Round[];
    decks?: Deck[];
    /** The author's wording of "who did it". */
    ask?: string;
    ballot?: Question[];
    verdictPoints?: number;
    /** The culprit is always the same, so a group can play it only once. */
    isFixed?: true;
  };
}

export type Frame = MysteryFrame | RoomFrame | TableFrame;

export const PARTS = ["culprit", "method", "motive"] as const;
export type Part = (typeof PARTS)[number];
export type Answer = Record<Part, string>;

/** A room's variants name nobody: its answer is the code drawn for the night. */
export const NO_ANSWER: Answer = { culprit: "", method: "", motive: "" };

/** A clue's words in one variant. `version` is the clue's own id when all variants share them. */
export interface Clue extends Passage {
  id: string;
  version: string;
  finds: string[];
  breaks: string[];
  /** Things that go into the inventory. */
  gives: string[];
  /** From when to when it speaks of, in minutes from midnight. */
  time?: [number, number];
  /** By person, or `victim`: where it puts them at that time. */
  where?: Record<string, string>;
  /** Set as a room's night is played, on a clue that gives some of the code. */
  tellsCode?: true;
  /** The claims that it bears out. */
  backs?: string[];
}

export interface Version extends Clue {
  in: string[];
  lieIn: string[];
}

export interface Deduction {
  from: Needs;
  rulesOut: string[];
  because: string;
}

/** What the accused says after a right accusation, and what they say once any of `metBy` has been shown. */
export interface Objection {
  id: string;
  say: string;
  metBy: string[];
  reply: string;
}

export interface Goal {
  text: string;
  /** What meets it. The player judges their `own`. */
  wish: "keep" | "expose" | "hold" | "answer" | "escape" | "own";
  /** The card or the question that it is about, if any. */
  clue: string;
  points?: number;
  round?: number;
}

/** What only the player of a role may read. */
export interface Sheet {
  text: string[];
  goals: Goal[];
  /** More of it, each part opening with a round. */
  acts?: { round: number; text: string[] }[];
}

/** What a table's variant has beyond its culprit. */
export interface TableTruth {
  /** By question of the ballot. */
  answers?: Record<string, string>;
  /** What follows the ending: by the role convicted, `tie`, `otherwise`, or an option that won its question. */
  endings?: Record<string, Passage[]>;
}

export interface Variant extends TableTruth {
  id: string;
  /** At a table only the culprit is asked for, and the other parts are empty. */
  answer: Answer;
  ending: Passage[];
  /** At a table: by role. */
  sheets?: Record<string, Sheet>;
}

/** A point in the scene's picture, in hundredths from its left and its top. */
export type Spot = [number, number];

export interface Case<F extends BaseFrame = Frame> {
  frame: F;
  variants: Variant[];
  versions: Version[];
  deductions: Deduction[];
  objections?: (Objection & { in: string[] })[];
  /** By place or thing. */
  spots?: Record<string, Spot>;
}

/** A case's pictures, each named by a hash of its bytes, so that a name tells nothing and cannot be guessed. */
export interface Art {
  cover?: string;
  scene?: string;
  /** By the id of a person, place or thing, or `victim`. A person's second face is under `ID-broken`. */
  pictures: Record<string, string>;
  /** By the id of a clue or a version. These are served only to a game that has opened it. */
  clues: Record<string, string>;
}

/** ICU messages, by key. */
export type Messages = Record<string, string>;

/** What the game says, what the page shows, and what a table's screens show. */
export type Catalogue = Record<"game" | "page" | "party", Messages>;

/** A checked case as it is built into the Worker. `revision` changes whenever its content does. */
export interface BuiltCase<F extends BaseFrame = Frame> extends Case<F> {
  revision: string;
  /** The cover itself, if it is an SVG. */
  picture?: string;
  art?: Art;
  isBuiltIn?: true;
  /** The same case in other languages, each with a revision of its own. */
  translations?: BuiltCase<F>[];
  /** The game's own sentences, if the case is not in English. */
  catalogue?: Catalogue;
  /** Set on a case that is still packed, where to read anything else would unpack it. */
  outside?: { listing: Listing; briefing: Passage[] };
  /** The pictures' bytes in base64, by name. They become static files, and are left out of the Worker. */
  files?: Record<string, string>;
}

/** One drawn variant, with the frame it belongs to: all that a night needs. */
export interface Sealed<F extends BaseFrame = Frame> {
  frame: F;
  answer: Answer;
  ending: Passage[];
  clues: Clue[];
  deductions: Deduction[];
  objections?: Objection[];
  /** At a table: each role's sheet, and the clues that their holders know to be lies. */
  table?: TableTruth & { sheets: Record<string, Sheet>; lies: string[] };
}
