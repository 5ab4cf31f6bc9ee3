/** Why a call cannot be run here: its game is unknown, has moved to a linked player, or is too new to read. */

import type { ToolArguments } from "../../base/tool-result.ts";
import { offer } from "../choices.ts";
import { matchCase } from "../hearing.ts";
import type { Detour } from "../request.ts";
import { DETOUR } from "../request.ts";
import type { Reply } from "../results.ts";
import { refuse } from "../results.ts";
import type { Game, Tool } from "../tool.ts";
import type { SessionDraft } from "./draft.ts";

interface Absence {
  reply: Reply;
  isWrongCode?: boolean;
}

/** The title of the night that this call is for, if that night has moved while others stayed. */
function movedNight(
  { session, context, visitor }: SessionDraft,
  game: Game,
  tool: Tool,
  values: ToolArguments,
): string | undefined {
  if (!session) return undefined;
  // The page shows which night it is playing, so its own clicks cannot land in the wrong one.
  if (tool.session !== "opens") return tool.session || visitor.key ? undefined : session.movedAway;
  const gone = context.store.get("forward")?.cases?.filter((id) => !session.cases.includes(id)) ?? [];
  const wanted = gone.length > 0 && values.case ? matchCase(game.language, game.shelf, `${values.case}`).id : undefined;
  return game.shelf.find(({ id }) => id === wanted && gone.includes(id))?.title;
}

export function whyAbsent(
  draft: SessionDraft,
  game: Game,
  tool: Tool,
  values: ToolArguments,
  namesGame: boolean,
): Absence | Detour | undefined {
  const { language } = game;
  const { refusals, saves } = language.lines;
  const [erases, needsNone] = [tool.session === "erases", tool.session === "unneeded"];
  if (draft.isTooNew)
    return erases || needsNone ? undefined : { reply: refuse("not_allowed", refusals.savedByNewerRelease) };

  const forward = draft.context.store.get("forward");
  const isTheirs = forward !== undefined && forward.id === draft.visitor.player?.id;
  const title = movedNight(draft, game, tool, values);
  if (isTheirs && (title || !draft.session)) return DETOUR;
  if (title) return { reply: refuse("not_allowed", saves.nightHasMoved(title), offer(language, "resume")) };
  if (draft.session || (erases && values.confirmed && game.justErased)) return undefined;
  // With no code, a guest who names a case is asking for a new game, and may have one.
  const startsAfresh = !namesGame && (needsNone || (tool.session === "opens" && values.case));
  if (forward && !startsAfresh) return { reply: refuse("no_game", saves.gameHasMoved, offer(language, "cases")) };
  if (namesGame && game.justErased) return { reply: refuse("no_game", saves.wasErased, offer(language, "newGame")) };
  return namesGame
    ? { reply: refuse("no_game", refusals.unknownGame, offer(language, "newGame")), isWrongCode: true }
    : undefined;
}
