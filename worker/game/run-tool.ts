/** The part of a call that never waits: read the arguments, run the tool on a draft, and word the result. */

import { isLanguageTag, languageOf } from "../../case/format/language-tags.ts";
import { editionsOf, listingOf } from "../../case/format/packing.ts";
import type { ToolArguments, ToolResult } from "../base/tool-result.ts";
import { readArguments } from "./arguments.ts";
import { toolsOf } from "./catalogue.ts";
import { readGameArgument } from "./game-argument.ts";
import { matchCase } from "./hearing.ts";
import type { Call, Detour } from "./request.ts";
import { isDetour } from "./request.ts";
import { bareRefusal, refuse, toResult } from "./results.ts";
import { whyAbsent } from "./session/absence.ts";
import type { SessionDraft } from "./session/draft.ts";
import { gameOf } from "./session/game.ts";
import type { LastCall } from "./session/rows.ts";
import { Unconfirmed } from "./session/safeguards.ts";
import type { Game, Tool } from "./tool.ts";

export interface Answered {
  result: ToolResult;
  /** What to remember of this call, if it changes anything. */
  last?: LastCall;
  /** The call named a game that does not exist. */ isWrongCode?: boolean;
  /** The player's words, if they were not understood. */
  unheard?: string;
}

const READ_BACK_ID = /^rb-[0-9a-z]{6}$/;

function placeOf({ session, night }: SessionDraft): Pick<ToolResult, "game" | "phase"> {
  return { ...(session && { game: session.code }), phase: night?.state.notebook.phase ?? "briefing" };
}

/** The tool's own arguments, with what a model made up left out, and a title given as `game` put where it belongs. */
function tidyValues(
  draft: SessionDraft,
  game: Game,
  tool: Tool,
  { game: named, ...values }: ToolArguments,
): { values: ToolArguments; namesGame: boolean } {
  if (!values.confirmed || !READ_BACK_ID.test(`${values.read_back}`)) delete values.read_back;
  const given = readGameArgument(named, draft.context.library);
  if (given.is !== "no code") return { values, namesGame: true };
  const title = given.words && tool.input.case && !values.case && matchCase(game.language, game.shelf, given.words).id;
  return { values: title ? { case: title, ...values } : values, namesGame: false };
}

/** A case that is named only in another language is wanted in that one. */
function languageWanted(
  { context, visitor }: SessionDraft,
  game: Game,
  { language, case: words }: ToolArguments,
): string | undefined {
  if (typeof language === "string" && isLanguageTag(language)) return language;
  if (typeof words !== "string" || matchCase(game.language, game.shelf, words).id) return visitor.language;
  const listings = Map.groupBy(context.library.flatMap(editionsOf).map(listingOf), languageOf);
  const naming = [...listings].find(([tag, some]) => matchCase(context.languages.get(tag), some, words).id);
  return naming?.[0] ?? visitor.language;
}

/** An earlier release stored its results with no narration. */
const replayed = (result: ToolResult): ToolResult => ({ ...result, narration: result.narration ?? result.speech });

/** The answer to a call whose request id has already made a move. */
function answerCopy(draft: SessionDraft, { requestId }: Call): ToolResult | undefined {
  const { store } = draft.context;
  if (!requestId || !draft.cases.some((id) => store.get(`night:${id}`)?.requests?.includes(requestId)))
    return undefined;
  const last = draft.night?.last;
  if (last?.requestId === requestId && last.result) return replayed(last.result);
  return { ...bareRefusal("not_allowed", draft.language.lines.refusals.alreadyDone), ...placeOf(draft) };
}

export function runTool(draft: SessionDraft, sent: Call): Answered | Detour {
  const tool = toolsOf(draft.context.kinds).get(sent.tool) as Tool;
  const game = gameOf(draft);
  const before = placeOf(draft);
  const read = readArguments(tool.input, sent.arguments);
  if ("fault" in read) {
    const reply = {
      ...refuse("bad_input", game.language.lines.refusals[read.fault]),
      ...(read.argument && { asking: read.argument }),
    };
    return { result: toResult(reply, { tool: tool.name, arguments: {} }, before) };
  }
  const { values, namesGame } = tidyValues(draft, game, tool, read.values as ToolArguments);
  if (tool.input.language || tool.session === "opens") draft.wantsLanguage = languageWanted(draft, game, values);
  const call = { tool: tool.name, arguments: values };
  const absent = whyAbsent(draft, game, tool, values, namesGame);
  if (absent)
    return isDetour(absent)
      ? absent
      : { result: toResult(absent.reply, call, before), isWrongCode: absent.isWrongCode };
  const copy = answerCopy(draft, sent);
  if (copy) return { result: copy };

  // A call that is identical to the last move is a retry. Asking for another part of the reply does not make it differ.
  const key = `${tool.name} ${JSON.stringify({ ...values, part: undefined, whole: undefined })}`;
  const last = draft.night?.last;
  const repeated = last?.call === key;
  if (repeated && values.confirmed && last.result && (values.part ?? 1) === 1) return { result: replayed(last.result) };
  draft.answersReadBack = values.read_back as string | undefined;
  draft.keepsReadBack = repeated ? draft.night?.state.notebook.readBack?.id : undefined;
  try {
    const result = toResult(tool.run(game, values, repeated), call, placeOf(draft));
    const { requestId } = sent;
    const unheard = result.refusal === "not_understood" ? values[result.asking ?? ""] : undefined;
    return {
      result,
      unheard: typeof unheard === "string" && tool.session !== "opens" ? unheard : undefined,
      isWrongCode: draft.redemption && "refusal" in draft.redemption && draft.redemption.refusal === "unknown",
      last: { call: key, ...(requestId && { requestId }), ...((requestId || values.confirmed) && { result }) },
    };
  } catch (error) {
    if (!(error instanceof Unconfirmed)) throw error;
    if (error.tellPages) draft.context.platform.tell(error.tellPages);
    return { result: toResult(error.reply, call, before) };
  }
}
