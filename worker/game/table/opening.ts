/** How players find a table, and what every result says of its seats. */

import { z } from "zod";
import { mostPlayers } from "../../../case/format/table-rules.ts";
import { paged, WHOLE } from "../paging.ts";
import type { Reply } from "../results.ts";
import type { Audience } from "../scene.ts";
import { tableStatus } from "./announcements.ts";
import type { TableScene } from "./state.ts";
import { roleAt } from "./state.ts";

export const tableOutput = {
  join_url: z.string(),
  join_code: z.string().describe("For the players' phones. It is not the game code."),
  seats: z.array(z.object({ name: z.string(), role: z.string(), ready: z.boolean(), presence: z.string() })),
  round: z.int(),
  stage: z.enum(["lobby", "round", "vote", "over"]),
};

export function tableFields({ frame, notebook }: TableScene, origin: string): z.infer<z.ZodObject<typeof tableOutput>> {
  const { joinCode, seats, round, stage } = notebook.party;
  return {
    join_url: joinUrlOf(origin, joinCode),
    join_code: joinCode,
    seats: seats.map(({ name, ready, presence }, seat) => ({
      name,
      role: frame.suspects[roleAt(notebook.party, seat) ?? -1]?.name ?? "",
      ready,
      presence,
    })),
    round,
    stage: notebook.outcome ? "over" : stage,
  };
}

export function joinUrlOf(origin: string, joinCode: string): string {
  return `${origin}/join#${joinCode}`;
}

/** While players are joining, the way in comes before the story. */
export function tableOpening(scene: TableScene, at: number, { origin }: Audience): Reply {
  const { frame, language } = scene;
  const { table: lines, opening } = language.lines;
  const fields = tableFields(scene, origin);
  if (fields.stage !== "lobby")
    return paged(language, [tableStatus(scene)], at, (speech) => ({ speech, briefing: speech, ...fields }));
  const { isReplay, seats } = scene.notebook.party;
  const invitation = lines.invitation(fields.join_url, fields.join_code, at !== WHOLE);
  const note = isReplay && seats.length > 0 ? lines.playingAgain(!!frame.table.isFixed) : invitation;
  const say = lines.welcome(frame.title, frame.table.fewest, mostPlayers(frame), note);
  return paged(
    language,
    [{ say, note }, ...frame.briefing],
    at,
    ({ say, note }, more, page) => ({
      speech: page === 1 ? note : more ? opening.briefingPart(note, more, 0) : lines.lastOfBriefing(note),
      narration: more ? say : lines.lastOfBriefing(say),
      briefing: say,
      ...fields,
    }),
    "",
  );
}
