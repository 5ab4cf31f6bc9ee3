/** The one table of tools: those that every kind shares, and those that each kind brings. */

import { oncePer } from "../../case/format/once.ts";
import { everyPart, gameArgument } from "./arguments.ts";
import { nextChoices } from "./choices.ts";
import type { Tagged } from "./decider.ts";
import type { Kind } from "./kind.ts";
import { WHOLE } from "./paging.ts";
import { refuse } from "./results.ts";
import type { Scene } from "./scene.ts";
import type { OpenGame, Tool } from "./tool.ts";
import { giveUp, hearEnding, withdraw } from "./tools/ending.ts";
import { listCases, restartCase, startCase } from "./tools/opening.ts";
import { getHelp, getProgress, reviewNotes } from "./tools/reviewing.ts";
import { eraseMyData, getRecord, saveProgress } from "./tools/saves.ts";
import { unlockCase } from "./tools/unlocking.ts";

const OPENING = [listCases, startCase];
const IN_ANY_NIGHT = [
  reviewNotes,
  getProgress,
  getHelp,
  withdraw,
  giveUp,
  hearEnding,
  restartCase,
  saveProgress,
  getRecord,
  eraseMyData,
  unlockCase,
];
const SHARED = [...OPENING, ...IN_ANY_NIGHT];

/** Sends a call to whichever code answers this tool in the open night's kind. */
function dispatching(tool: Tool, kinds: readonly Kind[]): Tool["run"] {
  return (game, { whole, ...given }, repeated) => {
    const values = whole ? { ...given, part: WHOLE } : given;
    const { scene } = game;
    const kind = kinds.find((each) => each === scene?.kind);
    const own = kind?.overrides?.[tool.name]?.(game as OpenGame<Scene, Tagged>, values, repeated);
    if (own) return own;
    if (!scene || SHARED.includes(tool) || kind?.tools.includes(tool)) return tool.run(game, values, repeated);
    return (
      tool.elsewhere?.(scene, values) ??
      refuse("not_allowed", scene.language.lines.refusals.notInThisCase, nextChoices(scene))
    );
  };
}

export const toolsOf = oncePer((kinds: readonly Kind[]): ReadonlyMap<string, Tool> => {
  const tools = new Set([...OPENING, ...kinds.flatMap((kind) => kind.tools), ...IN_ANY_NIGHT]);
  const complete = (tool: Tool): Tool => ({
    ...tool,
    input: { ...tool.input, ...(tool.input.part && { whole: everyPart }), game: gameArgument },
    output: Object.assign({}, tool.output, ...kinds.map(({ addedOutput }) => addedOutput?.[tool.name])),
    run: dispatching(tool, kinds),
  });
  return new Map([...tools].map((tool) => [tool.name, complete(tool)]));
});
