/** The part of a call that never waits: read the arguments, run the tool on a draft, and word the result. */

import type { ToolArguments, ToolResult } from "../base/tool-result.ts";
import { readArguments } from "./arguments.ts";
import { offer } from "./choices.ts";
import type { Reply } from "./results.ts";
import { refuse, toResult } from "./results.ts";
import type { SessionDraft } from "./session/draft.ts";
import { gameOf } from "./session/game.ts";
import type { LastCall } from "./session/rows.ts";
import { Unconfirmed } from "./session/safeguards.ts";
import type { Game, Tool } from "./tool.ts";

export interface Answered {
  result: ToolResult;
  /** What to remember of this call, if it changes anything. */
  last?: LastCall;
}

function placeOf({ session, night }: SessionDraft): Pick<ToolResult, "game" | "phase"> {
  return { ...(session && { game: session.code }), phase: night?.state.notebook.phase ?? "briefing" };
}

/** The refusal for a call that has no game to be run on. */
function withoutGame(
  draft: SessionDraft,
  game: Game,
  tool: Tool,
  named: boolean,
  confirmed: boolean,
): Reply | undefined {
  const { refusals } = game.language.lines;
  const erases = tool.session === "erases";
  if (draft.isTooNew)
    return erases || tool.session === "unneeded" ? undefined : refuse("not_allowed", refusals.savedByNewerRelease);
  const isErasingAgain = erases && confirmed && game.justErased;
  return named && !draft.session && !isErasingAgain
    ? refuse("no_game", refusals.unknownGame, offer(game.language, "newGame"))
    : undefined;
}

export function runTool(draft: SessionDraft, tool: Tool, sent: unknown): Answered {
  const game = gameOf(draft);
  const before = placeOf(draft);
  const read = readArguments(tool.input, sent);
  if ("fault" in read) {
    const reply = {
      ...refuse("bad_input", game.language.lines.refusals[read.fault]),
      ...(read.argument && { asking: read.argument }),
    };
    return { result: toResult(reply, { tool: tool.name, arguments: {} }, before) };
  }
  const { game: named, ...values } = read.values as ToolArguments;
  const call = { tool: tool.name, arguments: values };
  const stopped = withoutGame(draft, game, tool, named !== undefined, values.confirmed === true);
  if (stopped) return { result: toResult(stopped, call, before) };

  // A call that is identical to the last move is a retry. Asking for another part of the reply does not make it differ.
  const key = `${tool.name} ${JSON.stringify({ ...values, part: undefined })}`;
  const last = draft.night?.last;
  const repeated = last?.call === key;
  if (repeated && last.result && (values.part ?? 1) === 1) return { result: last.result };
  try {
    const reply = tool.run(game, values, repeated);
    const result = toResult(reply, call, placeOf(draft));
    return { result, last: values.confirmed ? { call: key, result } : { call: key } };
  } catch (error) {
    if (!(error instanceof Unconfirmed)) throw error;
    if (error.tellPages) draft.context.platform.tell(error.tellPages);
    return { result: toResult(error.reply, call, before) };
  }
}
