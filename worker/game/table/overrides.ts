/** The other tools that mean something else at a table. The rest work as they do anywhere. */

import { optionsOf, speakerOf } from "../../../case/format/rules.ts";
import { nextChoices } from "../choices.ts";
import { matchSuspect } from "../hearing.ts";
import { paged } from "../paging.ts";
import { leadOf } from "../queries.ts";
import { askAgain, nightIsOver, suspectsOf } from "../replies.ts";
import type { Reply } from "../results.ts";
import { refuse } from "../results.ts";
import { giveUp } from "../tools/ending.ts";
import { readNotes } from "../tools/reviewing.ts";
import { castOf, cluePages, playersOf } from "./announcements.ts";
import type { TableGame } from "./moves.ts";

interface TableValues {
  suspect?: string;
  about?: string;
  part?: number;
}
type Run = (game: TableGame, values: TableValues, repeated: boolean) => Reply;

const refusing =
  (line: "notAtATable" | "accusing" | "notStarted"): Run =>
  ({ scene }) =>
    scene.notebook.outcome
      ? nightIsOver(scene)
      : refuse("not_allowed", scene.language.lines.table.REFUSED[line], nextChoices(scene));

/** A role that nobody plays answers with the cards it has been dealt. */
const question: Run = ({ scene, language }, { suspect: words, part = 1 }) => {
  const { frame, notebook } = scene;
  const lines = language.lines.table;
  const match = words === undefined ? undefined : matchSuspect(scene, words);
  const [seat = frame.suspects.findIndex(({ id }) => id === match?.id)] = language.hear.players(
    words ?? "",
    playersOf(scene),
  );
  const role = frame.suspects[seat];
  if (!role) return askAgain(language, "suspect", { match, usual: optionsOf(frame, "culprit") });
  const player = notebook.party.seats[seat];
  if (player && player.presence !== "left")
    return refuse("not_allowed", lines.askThemYourself(player.name, role.short), nextChoices(scene));
  const told = notebook.clues.map(({ id }) => id).filter((id) => speakerOf(leadOf(frame, id)) === role.id);
  if (told.length === 0) return { speech: lines.nothingOnRecord(role.short) };
  return paged(language, cluePages(scene, told), part, (page, more) => ({ ...page(more), suspect_id: role.id }));
};

const noLooking = refusing("notAtATable");
const noAccusing = refusing("accusing");

export const TABLE_OVERRIDES = {
  list_suspects: ({ scene, language }) => ({
    speech: language.lines.table.whoIsWho(castOf(scene)),
    suspects: suspectsOf(scene),
    choices: nextChoices(scene),
  }),
  review_notes({ scene, language }, { about, part }) {
    // A player's name stands for their role.
    const [seat = -1] = about ? language.hear.players(about, playersOf(scene)) : [];
    return readNotes(scene, about, part, {
      subject: scene.frame.suspects[seat]?.id,
      none: language.lines.table.nothingOnRecord,
    });
  },
  give_up: (game, values, repeated) =>
    game.scene.notebook.party.stage === "lobby"
      ? refusing("notStarted")(game, values, repeated)
      : giveUp.run(game, { ...values }, repeated),
  question_suspect: question,
  present_evidence: question,
  search_location: noLooking,
  examine_evidence: noLooking,
  get_hint: noLooking,
  take_item: noLooking,
  use_item: noLooking,
  enter_code: noLooking,
  get_accusation_options: noAccusing,
  accuse: noAccusing,
  reopen_case: noAccusing,
} satisfies Record<string, Run>;
