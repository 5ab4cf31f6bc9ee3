import { z } from "zod";
import { headWord } from "../../case/format/names.ts";
import { subjectOf } from "../../case/format/rules.ts";
import type { Action } from "../../case/format/types.ts";
import { wordsOf } from "../../case/format/words.ts";
import { freeSteps } from "../engine/hints.ts";
import { knownIn, type Scene } from "../engine/reading.ts";
import { hearObject } from "../voice/hear/objects.ts";
import * as lines from "../voice/lines/investigating.ts";
import { labelOf, leadOf } from "../voice/speak/labels.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import { act, repeatedAction, roomFacts } from "./acting.ts";
import { part, text } from "./arguments.ts";
import { askAgain, nightIsOver, paged } from "./replies.ts";
import { quoted } from "./results.ts";
import { type Night, nightTool, type ReplyWith } from "./tool.ts";

const output = {
  location: z.string(),
  item: z.string(),
  description: quoted,
  items: z.array(z.object({ id: z.string(), label: z.string(), examined: z.boolean() })),
  new_to_you: z.boolean(),
  inventory: z.array(z.string()),
  score: z.number(),
  escaped: z.boolean(),
};

type Looked = ReplyWith<typeof output>;

/** The things found so far, the unexamined first. */
export function thingsFound(scene: Scene): { id: string; label: string; examined: boolean }[] {
  const known = knownIn(scene);
  const actions = scene.notebook.clues.flatMap(({ id }) => leadOf(scene.frame, id).when);
  const examined = new Set(actions.filter(({ verb }) => verb === "examine").map(subjectOf));
  return scene.frame.things
    .filter(({ id }) => known.has(id))
    .map(({ id, label }) => ({ id, label, examined: examined.has(id) }))
    .sort((a, b) => Number(a.examined) - Number(b.examined));
}

function unsearched(scene: Scene): string | undefined {
  const [first] = freeSteps(scene);
  return first?.action.verb === "search" ? labelOf(scene, first.action.place) : undefined;
}

function look(
  game: Night,
  wanted: "thing" | "place",
  words: string | undefined,
  at: number,
  repeated: boolean,
): Looked {
  const { frame, notebook } = game.scene;
  if (notebook.phase === "over") return nightIsOver(game.scene);
  let action: Action | undefined = repeatedAction(notebook, repeated);
  if (!action) {
    const heard = words === undefined ? undefined : hearObject(game.scene, words, wanted);
    const usual = wanted === "place" ? frame.places : thingsFound(game.scene);
    if (heard?.id === undefined)
      return askAgain(
        wanted === "place" ? "place" : "item",
        heard,
        usual.map(({ label }) => label),
        wanted === "thing" ? unsearched(game.scene) : undefined,
      );
    action = frame.places.some(({ id }) => id === heard.id)
      ? { verb: "search", place: heard.id }
      : { verb: "examine", thing: heard.id };
  }
  const acted = act(game, action, repeated, at);
  if ("speech" in acted) return acted;

  const { scene } = game;
  const subject = subjectOf(action);
  const label = labelOf(scene, subject);
  const finds = acted.clues.flatMap((clue) => clue.finds);
  const items = thingsFound(scene).filter(({ id }) => finds.includes(id));
  const tell = action.verb === "search" ? lines.searched : lines.examined;
  const labels = items.filter(({ examined }) => !examined).map((item) => item.label);
  const unmentionedIn = (note: string): string[] =>
    labels.filter((each) => !wordsOf(note).includes(headWord(each) ?? ""));
  return paged(acted.clues, at, ({ say, note }, more) => ({
    speech: tell(label, unmentionedIn(note), { turn: scene.notebook.moves, note, more, fresh: acted.fresh || at > 1 }),
    ...(action.verb === "search" ? { location: subject } : { item: subject }),
    description: say,
    items,
    ...(frame.kind === "room" ? roomFacts(scene) : {}),
    new_to_you: acted.fresh,
    choices: nextChoices(scene),
  }));
}

export const searchLocation = nightTool({
  name: "search_location",
  title: "Search a place",
  description:
    'Searches a place for things to examine. Free. For "search", "look around", "go to", "check behind". With no place, names the places.',
  effect: "moves",
  input: { place: text("The place, in the player's words."), part },
  output: { ...output, places_to_search: z.array(z.string()) },
  run(game, { place, part = 1 }, repeated) {
    const [only, another] = game.scene.frame.places;
    if (place === undefined && !another) return look(game, "place", only?.id, part, repeated);
    if (place !== undefined || game.scene.notebook.outcome) return look(game, "place", place, part, repeated);
    const labels = game.scene.frame.places.map(({ label }) => label);
    return { speech: lines.places(labels), places_to_search: labels, asking: "place", choices: labels };
  },
});

export const examineEvidence = nightTool({
  name: "examine_evidence",
  title: "Examine a thing",
  description:
    'Looks closely at a thing that is in view or has been found. Free. For "examine", "look at", "read", "inspect", "look again".',
  effect: "moves",
  input: { item: text("The thing, in the player's words."), part },
  output,
  run: (game, { item, part = 1 }, repeated) => look(game, "thing", item, part, repeated),
});
