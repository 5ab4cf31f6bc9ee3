/** Taking, using and the keypad. */

import { z } from "zod";
import { held, leadsOf, requirementsOf } from "../../case/format/rules.ts";
import type { Action, RoomFrame } from "../../case/format/types.ts";
import { inventoryOf, knownIn, MOST_WRONG_CODES, type Scene } from "../engine/reading.ts";
import { rankOf } from "../engine/score.ts";
import { NOTHING } from "../voice/hear/choose.ts";
import { hearCode } from "../voice/hear/digits.ts";
import { hearObject } from "../voice/hear/objects.ts";
import * as lines from "../voice/lines/escaping.ts";
import { vary } from "../voice/lines/grammar.ts";
import { RANKS } from "../voice/lines/labels.ts";
import { commandFor, labelOf } from "../voice/speak/labels.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import { act, repeatedAction, roomFacts } from "./acting.ts";
import { digits, part, text } from "./arguments.ts";
import { thingsFound } from "./looking.ts";
import { askAgain, nightIsOver, paged } from "./replies.ts";
import { quoted, type Reply, strings } from "./results.ts";
import { type Night, nightTool, type ReplyWith } from "./tool.ts";

const output = {
  description: quoted,
  inventory: strings,
  score: z.number(),
  escaped: z.boolean(),
  new_to_you: z.boolean(),
};
const item = text("The thing, in the player's words.");

function hearThing(
  scene: Scene,
  slot: "item" | "target",
  words: string | undefined,
  first: readonly string[] = [],
): string | Reply {
  const heard = words === undefined ? undefined : hearObject(scene, words, "thing");
  const found = thingsFound(scene).map(({ id }) => id);
  if (heard?.id !== undefined && found.includes(heard.id)) return heard.id;
  return askAgain(
    slot,
    heard,
    [...new Set([...first, ...found])].map((id) => labelOf(scene, id)),
  );
}

function hearUse(scene: Scene, words: string | undefined, targetWords: string | undefined): Action | Reply {
  const thing = hearThing(scene, "item", words, inventoryOf(scene));
  if (typeof thing !== "string") return thing;
  const alone: Action = { verb: "use", thing };
  if (targetWords === undefined && leadsOf(scene.frame, alone).length > 0) return alone;
  const target = hearThing(scene, "target", targetWords);
  if (typeof target !== "string") return target;
  // "Use the door with the key" is the key's doing.
  const isReversed = knownIn(scene).has(held(target)) && !knownIn(scene).has(held(thing));
  return isReversed ? { verb: "use", thing: target, target: thing } : { verb: "use", thing, target };
}

function failureOf(scene: Scene, action: Action): string {
  const { frame } = scene;
  const [lead] = leadsOf(frame, action);
  const isInHand = (way: Action): boolean => requirementsOf(way).every((id) => knownIn(scene).has(id));
  const kind = action.verb === "take" ? "take" : lead && !lead.when.some(isInHand) ? "not_held" : "use";
  return (
    (kind !== "not_held" && lead?.tooSoon) ||
    vary(commandFor(scene, action).length, (frame as RoomFrame).failures[kind] ?? [])
  );
}

function handle(game: Night, hear: () => Action | Reply, at: number, repeated: boolean): ReplyWith<typeof output> {
  if (game.scene.notebook.outcome) return nightIsOver(game.scene);
  const action = repeatedAction(game.scene.notebook, repeated) ?? hear();
  if ("speech" in action) return action;
  const acted = act(game, action, repeated, at);
  if ("speech" in acted) return acted;
  const { scene } = game;
  const command = commandFor(scene, action);
  const facts = { ...roomFacts(scene), new_to_you: acted.fresh, choices: nextChoices(scene) };
  if (acted.clues.length === 0) {
    return paged([failureOf(scene, action)], at, (reply) => ({
      speech: lines.handled(lines.tryTo(command), reply, false),
      description: reply,
      ...facts,
    }));
  }
  if (!acted.fresh && !repeated && at === 1)
    return { speech: lines.handled(lines.didBefore, acted.clues[0]?.note ?? "", false), ...facts };
  // Taking what cannot be carried may still have words of its own.
  const isOnlyTried = action.verb === "take" && !inventoryOf(scene).includes(action.thing);
  return paged(acted.clues, at, ({ say, note }, more) => ({
    speech: lines.handled(isOnlyTried ? lines.tryTo(command) : command, note, more),
    description: say,
    ...facts,
  }));
}

export const takeItem = nightTool({
  name: "take_item",
  title: "Take a thing",
  description: 'In an escape room, picks a thing up. Costs ten points. For "take", "pick up", "grab".',
  effect: "moves",
  input: { item, part },
  output,
  run(game, { item, part = 1 }, repeated) {
    if (game.scene.frame.kind !== "room") return { speech: lines.NOT_A_ROOM.take, inventory: [] };
    const hear = (): Action | Reply => {
      const thing = hearThing(game.scene, "item", item);
      return typeof thing === "string" ? { verb: "take", thing } : thing;
    };
    return handle(game, hear, part, repeated);
  },
});

export const useItem = nightTool({
  name: "use_item",
  title: "Use one thing on another",
  description:
    'In an escape room, uses a thing on another. Costs ten points, even if it fails. For "use", "unlock it with", "try it on".',
  effect: "moves",
  input: { item, target: text("What to use it on, in the player's words."), part },
  output,
  run(game, { item, target, part = 1 }, repeated) {
    if (game.scene.frame.kind !== "room") return { speech: lines.NOT_A_ROOM.use, inventory: [] };
    return handle(game, () => hearUse(game.scene, item, target), part, repeated);
  },
});

export const enterCode = nightTool({
  name: "enter_code",
  title: "Enter a code",
  description:
    'In an escape room, enters four digits at the keypad. Ten wrong codes lose the night, so enter only what the player says. For "enter", "try the code".',
  effect: "ends",
  input: { code: digits("The four digits, as the player said them.") },
  output: { ...output, rank: z.string(), codes_left: z.int() },
  run(game, values, repeated) {
    const { frame, notebook } = game.scene;
    if (frame.kind !== "room") return { speech: lines.NOT_A_ROOM.enter, inventory: [] };
    if (notebook.outcome && !repeated) return nightIsOver(game.scene);
    const code = values.code && hearCode(values.code);
    if (!code) return askAgain("code", values.code === undefined ? undefined : NOTHING, []);
    if (!repeated) game.play({ type: "enter", code, at: game.now });

    const { scene } = game;
    const { outcome, wrongCodes } = scene.notebook;
    const facts = {
      ...roomFacts(scene),
      codes_left: MOST_WRONG_CODES - wrongCodes.length,
      choices: nextChoices(scene),
    };
    if (facts.escaped)
      return { speech: lines.escaped(facts.score, RANKS[rankOf(scene)]), rank: RANKS[rankOf(scene)], ...facts };
    if (outcome) return { speech: lines.jammed(code, !!outcome.reveal), ...facts };
    // The warning must be heard, so the author's reply goes inside the speech and not in place of it.
    return {
      speech: lines.wrongCode(
        code,
        vary(wrongCodes.length, (frame as RoomFrame).failures.code ?? []),
        facts.codes_left,
      ),
      ...facts,
    };
  },
});
