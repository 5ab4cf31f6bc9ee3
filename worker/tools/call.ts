/** The one table of tools, and the one way to call them. */

import { SAY } from "../voice/lines/labels.ts";
import * as lines from "../voice/lines/refusals.ts";
import { isAtTable } from "../voice/speak/party.ts";
import { accuse, getAccusationOptions, reopenCase, withdrawAccusation } from "./accusing.ts";
import { game as gameArgument, readArguments } from "./arguments.ts";
import { AT_TABLE } from "./at-table.ts";
import { giveUp, hearEnding } from "./ending.ts";
import { enterCode, takeItem, useItem } from "./escaping.ts";
import { getHint } from "./hinting.ts";
import { type Hosting, runTable } from "./hosting.ts";
import { eraseMyData, getRecord, saveProgress } from "./keeping.ts";
import { examineEvidence, searchLocation } from "./looking.ts";
import { listCases, restartCase, startCase } from "./opening.ts";
import { listSuspects, presentEvidence, questionSuspect } from "./questioning.ts";
import { type Reply, type Result, refuse } from "./results.ts";
import { getHelp, getProgress, reviewNotes } from "./reviewing.ts";
import type { Game, LastCall, Tool } from "./tool.ts";

export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  [
    listCases,
    startCase,
    listSuspects,
    searchLocation,
    examineEvidence,
    questionSuspect,
    presentEvidence,
    reviewNotes,
    getProgress,
    getHint,
    getHelp,
    getAccusationOptions,
    accuse,
    withdrawAccusation,
    reopenCase,
    giveUp,
    hearEnding,
    restartCase,
    takeItem,
    useItem,
    enterCode,
    saveProgress,
    getRecord,
    eraseMyData,
    runTable,
  ].map((tool) => [tool.name, { ...tool, input: { ...tool.input, game: gameArgument } }]),
);

export interface Called {
  result: Result;
  /** What to remember of this call, if it changed anything. */
  last?: LastCall;
}

export function toResult(reply: Reply, game?: Pick<Game, "code" | "scene">): Result {
  const place = game && {
    ...(game.code ? { game: game.code } : {}),
    phase: game.scene?.notebook.phase ?? ("briefing" as const),
  };
  return { ok: reply.refusal === undefined, ...reply, ...place };
}

export function callTool(game: Game, tool: Tool, sent: unknown): Called {
  const read = readArguments(tool.input, sent);
  if ("fault" in read) {
    return {
      result: toResult(
        {
          ...refuse("bad_input", read.fault === "tooLong" ? lines.tooLong : lines.badInput),
          ...(read.argument ? { asking: read.argument } : {}),
        },
        game,
      ),
    };
  }
  const { game: named, ...values } = read.values;
  const erasingAgain = tool.name === eraseMyData.name && values.confirmed && game.justErased;
  if (named !== undefined && !game.code && !erasingAgain)
    return { result: toResult(refuse("no_game", lines.unknownGame, [SAY.newGame]), game) };

  const call = `${tool.name} ${JSON.stringify({ ...values, part: undefined })}`;
  const repeated = game.last?.call === call;
  if (repeated && game.last?.result && (values.part ?? 1) === 1) return { result: game.last.result };
  const before = { code: game.code, scene: game.scene };
  const needsClick = tool.guards && !game.mayConfirm(tool.guards);
  const atTable = isAtTable(game.scene) && AT_TABLE.get(tool.name);
  const result = toResult(
    atTable ? atTable(game as Hosting, values, repeated) : tool.run(game, values, repeated),
    game,
  );
  // A refusal saves nothing, so the step is undone, and the reply is the same whatever it came to.
  const wouldCommit = result.committed === true || "saved" in result;
  if (needsClick && wouldCommit)
    return { result: toResult(refuse("confirm_on_screen", lines.confirmOnScreen), before) };
  return { result, last: values.confirmed ? { call, result } : { call } };
}
