import type { JSX } from "preact";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { Paragraphs, Reasons } from "../../shared/parts.tsx";
import { partyWords } from "../../shared/words.ts";
import { Peek } from "./controls.tsx";
import { Picture } from "./seat.ts";

export function Sheet({ sheet }: Required<Pick<SeatView, "sheet">>): JSX.Element {
  const goals = [partyWords("sheet.verdictGoal"), ...sheet.goals];
  return (
    <section class="panel private">
      <h2>{partyWords("sheet.title")}</h2>
      <p class="fine">{partyWords("sheet.private")}</p>
      <Peek
        prompt={partyWords("sheet.peek")}
        secret={partyWords(sheet.guilty ? "sheet.guilty" : "sheet.innocent", { aim: sheet.aim })}
      />
      <Reasons
        title={partyWords("sheet.goals")}
        reasons={goals.map((goal, at) => partyWords("sheet.goal", { goal, points: sheet.points[at] ?? 1 }))}
      />
      {sheet.acts.toReversed().map(({ round, title, text, picture }) => (
        <div key={round} class="act">
          <h3>{partyWords("sheet.act", { round, title })}</h3>
          <Paragraphs texts={text} />
          <Picture name={picture} />
        </div>
      ))}
      <h3>{partyWords("sheet.story")}</h3>
      <Paragraphs texts={sheet.text} />
      <Picture name={sheet.picture} />
    </section>
  );
}
