/** An escape room: find things, use them on each other, and learn the keypad's code. */

import { z } from "zod";
import { ROOM_RULES } from "../../../case/format/clue-rules.ts";
import { isMinor, waysInto } from "../../../case/format/rules.ts";
import type { RoomFrame } from "../../../case/format/types.ts";
import type { Option } from "../../language/matcher/match.ts";
import { nextChoices, offer } from "../choices.ts";
import { getHint } from "../clues/hinting.ts";
import { stepsHinted } from "../clues/hints.ts";
import { examineEvidence, searchLocation } from "../clues/looking.ts";
import { briefOrRecap, nearestFirst, openSteps } from "../clues/recap.ts";
import type { Seeking } from "../clues/seeking.ts";
import type { Kind } from "../kind.ts";
import { optionsIn } from "../labels.ts";
import type { Position } from "../queries.ts";
import { cluesOf, inventoryOf, knownIn } from "../queries.ts";
import { finishedLine, inventoryLabels } from "../replies.ts";
import { refuse } from "../results.ts";
import { readNotes } from "../tools/reviewing.ts";
import type { View } from "../view.ts";
import { roomDecider } from "./decide.ts";
import { takeItem, useItem } from "./handling.ts";
import { enterCode } from "./keypad.ts";
import { hintPrice, roomFields, roomOutput, roomRank, roomScore, roomScoreParts } from "./score.ts";
import type { RoomEvent, RoomMove, RoomOutcome, RoomReveal, RoomScene, RoomState } from "./state.ts";
import { codesLeft, MOST_HINTS } from "./state.ts";

export interface RoomView extends View {
  room: {
    inventory: Option[];
    score: number;
    codesLeft: number;
    codeNotes: string[];
    tried: string[];
    hintsLeft: number;
    hintPrice: string;
  };
  outcome?: View["outcome"] & RoomOutcome;
}

const codeNotes = (scene: Position): string[] =>
  cluesOf(scene).flatMap(({ tellsCode, note }) => (tellsCode ? note : []));

const hintsLeft = ({ notebook }: Position): number => MOST_HINTS - stepsHinted(notebook).length;

export const room: Kind<RoomFrame, RoomState, RoomMove, RoomEvent> & Seeking<RoomScene> = {
  name: "room",
  ...roomDecider,
  tools: [searchLocation, examineEvidence, getHint, takeItem, useItem, enterCode],
  addedOutput: { search_location: roomOutput, examine_evidence: roomOutput, hear_ending: { code: z.string() } },
  overrides: {
    review_notes: ({ scene }, { about, part }: { about?: string; part?: number }) =>
      readNotes(scene, about, part, { first: codeNotes(scene) }),
  },

  budget: () => ({ questions: 0, accusations: 0 }),
  score: roomScore,
  scoreParts: roomScoreParts,
  guidance: ({ language }) => language.lines.room.guidance,
  rank: (scene) => scene.language.lines.labels.RANKS[roomRank(scene)],
  choices: (scene: RoomScene) => [
    ...openSteps(scene, 3),
    ...offer(scene.language, "notes"),
    { label: scene.language.lines.room.hintFor(hintPrice(scene)), tool: getHint.name },
  ],
  opening: (scene: RoomScene, part, audience) => briefOrRecap(scene, part, audience),
  progress: (scene: RoomScene) =>
    finishedLine(scene) ??
    scene.language.lines.room.progress(inventoryLabels(scene), roomScore(scene), scene.kind.toSpend(scene)),
  help: ({ language }, topic) => language.lines.room.HELP[topic === "score" || topic === "hints" ? "score" : "play"],
  ending: ({ language }, { keypad }: RoomReveal) => ({
    answer: language.lines.room.spokenCode(keypad),
    results: [],
    fields: { code: keypad },
  }),
  view: (scene): Pick<RoomView, "room"> => ({
    room: {
      inventory: optionsIn(scene, inventoryOf(scene)),
      score: roomScore(scene),
      codesLeft: codesLeft(scene),
      codeNotes: codeNotes(scene),
      tried: scene.notebook.wrongCodes,
      hintsLeft: hintsLeft(scene),
      hintPrice: hintPrice(scene),
    },
  }),

  rules: ROOM_RULES,
  openActions(scene) {
    // To suggest more than a first look would be a hint.
    const firstSteps = scene.frame.leads
      .filter((lead) => lead.needs.length === 0 && !isMinor(scene.frame, lead))
      .flatMap((lead) => waysInto(lead, knownIn(scene)));
    return nearestFirst(
      scene,
      firstSteps.filter(({ verb }) => verb === "search" || verb === "examine"),
    );
  },
  toSpend: (scene) => scene.language.lines.room.toSpend(codesLeft(scene), hintsLeft(scene)),
  lookFields: roomFields,
  hintPrice,
  lookAtOther: () => undefined,
  afterTheHints: ({ language }) => ({
    hint: language.lines.room.noHint,
    tool: "review_notes",
    choices: offer(language, "notes"),
  }),
  refused(scene, refusal) {
    const others = nextChoices(scene).filter(({ tool }) => tool !== getHint.name);
    return refusal === "no_hints_left"
      ? refuse("not_allowed", scene.language.lines.room.noHintsLeft, others)
      : undefined;
  },
};
