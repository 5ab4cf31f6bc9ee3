/** The ordinary tools that mean something else at a table. The rest work as they do anywhere. */
import { speakerOf } from "../../case/format/rules.ts";
import { hearSuspect } from "../voice/hear/people.ts";
import { hearPlayers } from "../voice/hear/steps.ts";
import * as lines from "../voice/lines/party.ts";
import { leadOf } from "../voice/speak/labels.ts";
import { castOf, cluePages } from "../voice/speak/party.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import { giveUp } from "./ending.ts";
import type { Hosting } from "./hosting.ts";
import { suspectsOf } from "./opening.ts";
import { askAgain, nightIsOver, paged } from "./replies.ts";
import { type Reply, refuse } from "./results.ts";

type Run = (game: Hosting, values: Record<string, unknown>, repeated: boolean) => Reply;

const refusing =
  (speech: string): Run =>
  ({ scene }) =>
    scene.notebook.outcome ? nightIsOver(scene) : refuse("not_allowed", speech, nextChoices(scene));

/** A role that nobody plays answers with the cards it has been dealt. */
const question: Run = ({ scene }, { suspect: words, part = 1 }) => {
  const { frame, notebook } = scene;
  const heard = typeof words === "string" ? hearSuspect(scene, words) : undefined;
  const [seat = frame.suspects.findIndex(({ id }) => id === heard?.id)] = hearPlayers(
    `${words ?? ""}`,
    notebook.party.seats,
  );
  const role = frame.suspects[seat];
  if (!role)
    return askAgain(
      "suspect",
      heard,
      frame.suspects.map(({ name }) => name),
    );
  const player = notebook.party.seats[seat];
  if (player && player.presence !== "left")
    return refuse("not_allowed", lines.askThemYourself(player.name, role.short), nextChoices(scene));
  const told = notebook.clues.map(({ id }) => id).filter((id) => speakerOf(leadOf(frame, id)) === role.id);
  if (told.length === 0) return { speech: lines.nothingOnRecord(role.short) };
  return paged(cluePages(scene, told), Number(part), (page, more) => ({ ...page(more), suspect_id: role.id }));
};

const noLooking = refusing(lines.REFUSED.notAtATable);
const noAccusing = refusing(lines.REFUSED.accusing);

export const AT_TABLE: ReadonlyMap<string, Run> = new Map(
  Object.entries<Run>({
    list_suspects: ({ scene }) => ({
      speech: lines.whoIsWho(castOf(scene)),
      suspects: suspectsOf(scene),
      choices: nextChoices(scene),
    }),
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
    give_up: (game, values, repeated) =>
      (game.scene.notebook.party.stage === "lobby" ? refusing(lines.REFUSED.notStarted) : giveUp.run)(
        game,
        values,
        repeated,
      ),
  }),
);
