/** Taking things, and using one on another. */

import { held, leadsOf, requirementsOf, waysInto } from "../../../case/format/rules.ts";
import type { Action } from "../../../case/format/types.ts";
import { vary } from "../../base/vary.ts";
import { part, text } from "../arguments.ts";
import { attemptIn } from "../attempts.ts";
import { nextChoices } from "../choices.ts";
import type { Page } from "../clues/acting.ts";
import { act, repeatedAction, tell } from "../clues/acting.ts";
import { thingsFound } from "../clues/looking.ts";
import { matchObject } from "../hearing.ts";
import { commandFor, labelOf, optionsIn } from "../labels.ts";
import { isFirstPart } from "../paging.ts";
import { inventoryOf, knownIn } from "../queries.ts";
import { askAgain, nightIsOver } from "../replies.ts";
import type { Reply } from "../results.ts";
import { nightTool, type ReplyWith } from "../tool.ts";
import { handlingOutput, roomFields } from "./score.ts";
import type { RoomGame, RoomScene } from "./state.ts";

const item = text("The thing, in the player's words.");

function hearThing(
  scene: RoomScene,
  slot: "item" | "target",
  words: string | undefined,
  first: readonly string[] = [],
): string | Reply {
  const attempt = slot === "item" && attemptIn(scene, words);
  if (attempt) return attempt;
  const heard = words === undefined ? undefined : matchObject(scene, words, "thing");
  const found = thingsFound(scene).map(({ id }) => id);
  if (heard?.id !== undefined && found.includes(heard.id)) return heard.id;
  return askAgain(scene.language, slot, { match: heard, usual: optionsIn(scene, [...new Set([...first, ...found])]) });
}

function hearUse(scene: RoomScene, words: string | undefined, targetWords: string | undefined): Action | Reply {
  const thing = hearThing(scene, "item", words, inventoryOf(scene));
  if (typeof thing !== "string") return thing;
  const alone: Action = { verb: "use", thing };
  if (targetWords === undefined && leadsOf(scene.frame, alone).length > 0) return alone;
  const target = hearThing(scene, "target", targetWords);
  if (typeof target !== "string") return target;
  // "Use the door with the key" is the key's doing.
  const reversed: Action = { verb: "use", thing: target, target: thing };
  const isWritten = (action: Action): boolean => leadsOf(scene.frame, action).length > 0;
  const isReversed =
    !isWritten({ verb: "use", thing, target }) &&
    (isWritten(reversed) || (knownIn(scene).has(held(target)) && !knownIn(scene).has(held(thing))));
  return isReversed ? reversed : { verb: "use", thing, target };
}

function failureOf(scene: RoomScene, action: Action): string {
  const { frame } = scene;
  const [lead] = leadsOf(frame, action);
  const isInHand = (way: Action): boolean => requirementsOf(way).every((id) => knownIn(scene).has(id));
  const kind = action.verb === "take" ? "take" : lead && !lead.when.some(isInHand) ? "not_held" : "use";
  return (kind !== "not_held" && lead?.tooSoon) || vary(commandFor(scene, action).length, frame.failures[kind]);
}

/** Whoever uses a thing that is lying there means to pick it up. Returns its label, if that was needed and done. */
function pickUpFirst(game: RoomGame, action: Action): string | undefined {
  const { scene } = game;
  if (action.verb !== "use" || inventoryOf(scene).includes(action.thing)) return undefined;
  const take: Action = { verb: "take", thing: action.thing };
  const isNeeded = leadsOf(scene.frame, action).some(({ when }) =>
    when.some((way) => way.verb === "use" && way.inHand),
  );
  const canTake = leadsOf(scene.frame, take).some((lead) => waysInto(lead, knownIn(scene)).length > 0);
  if (!isNeeded || !canTake || game.play({ type: "act", action: take, isOnTheWay: true })) return undefined;
  return inventoryOf(game.scene).includes(action.thing) ? labelOf(scene, action.thing) : undefined;
}

function handle(
  game: RoomGame,
  hear: () => Action | Reply,
  at: number,
  repeated: boolean,
): ReplyWith<typeof handlingOutput> {
  if (game.scene.notebook.outcome) return nightIsOver(game.scene);
  const action = repeatedAction(game.scene.notebook, repeated) ?? hear();
  if ("speech" in action) return action;
  const pickedUp = repeated || at > 1 ? undefined : pickUpFirst(game, action);
  const acted = act(game, action, repeated, at);
  if ("speech" in acted) return acted;
  const { scene } = game;
  const lines = scene.language.lines.room;
  const command = commandFor(scene, action);
  const deed = pickedUp ? lines.pickingUp(pickedUp, command) : lines.did(command);
  const facts = { ...roomFields(scene), new_to_you: acted.fresh, choices: nextChoices(scene) };
  const [first] = acted.clues;
  if (!first) {
    const reply = failureOf(scene, action);
    return tell(
      scene,
      acted,
      [(more) => ({ speech: lines.handled(lines.tryTo(command), reply, more), description: reply })],
      at,
      facts,
    );
  }
  if (!acted.fresh && !repeated && isFirstPart(at))
    return tell(scene, acted, [(more) => ({ speech: lines.handled(lines.didBefore, first.note, more) })], at, facts);
  // Taking what cannot be carried may still have words of its own.
  const isOnlyTried = action.verb === "take" && !inventoryOf(scene).includes(action.thing);
  const pages = acted.clues.map(
    ({ say, note }): Page =>
      (more, page) => ({
        speech: lines.handled(isOnlyTried ? lines.tryTo(command) : deed, note, more),
        narration: pickedUp && page === 1 ? lines.narratePickingUp(pickedUp, say) : say,
        description: say,
      }),
  );
  return tell(scene, acted, pages, at, facts);
}

export const takeItem = nightTool({
  name: "take_item",
  title: "Take a thing",
  description: 'In an escape room, picks a thing up. Costs ten points. For "take", "pick up", "grab".',
  effect: "moves",
  input: { item, part },
  output: handlingOutput,
  elsewhere: (scene, { item }) => ({
    speech: scene.language.lines.room.ELSEWHERE.take,
    ...attemptIn(scene, item),
    inventory: [],
  }),
  run(game: RoomGame, { item, part = 1 }, repeated) {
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
  output: handlingOutput,
  elsewhere: (scene, { item, target }) => ({
    speech: scene.language.lines.room.ELSEWHERE.use,
    ...attemptIn(scene, item, target),
    inventory: [],
  }),
  run(game: RoomGame, { item, target, part = 1 }, repeated) {
    const named = target && game.language.hear.isOnlyAVerb(target) ? undefined : target;
    return handle(game, () => hearUse(game.scene, item, named), part, repeated);
  },
});
