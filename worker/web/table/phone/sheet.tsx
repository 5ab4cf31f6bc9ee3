import type { JSX } from "preact";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { Paragraphs, Reasons } from "../../shared/parts.tsx";
import { howMany } from "../parts.tsx";
import { Peek } from "./controls.tsx";
import { Picture } from "./seat.ts";

export function Sheet({ sheet }: Required<Pick<SeatView, "sheet">>): JSX.Element {
  const [forTheVerdict = 0, ...points] = sheet.points;
  return (
    <section class="panel private">
      <h2>Your sheet</h2>
      <p class="fine">For your eyes only. Say what you like at the table, true or not.</p>
      <Peek
        question="Did you do it?"
        secret={`${sheet.guilty ? "You are the culprit" : "You are innocent"}. ${sheet.aim}`}
      />
      <Reasons
        title="Your goals"
        reasons={[
          `Vote for the culprit or, if that is you, go free. (${howMany(forTheVerdict, "point")})`,
          ...sheet.goals.map((goal, at) => `${goal} (${howMany(points[at] ?? 1, "point")})`),
        ]}
      />
      {sheet.acts.toReversed().map(({ round, title, text, picture }) => (
        <div key={round} class="act">
          <h3>
            Round {round}: {title}
          </h3>
          <Paragraphs texts={text} />
          <Picture name={picture} />
        </div>
      ))}
      <h3>Your story</h3>
      <Paragraphs texts={sheet.text} />
      <Picture name={sheet.picture} />
    </section>
  );
}
