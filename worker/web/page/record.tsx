import type { JSX } from "preact";
import type { ShelfCase } from "../../game/page-contract.ts";
import { counted } from "../../language/en/plurals.ts";
import { addressOf } from "./address.ts";
import { Cover, tintOf } from "./cover.tsx";
import { inShelfOrder } from "./kinds.ts";
import { recordOf, standingOf } from "./shelf.tsx";

export function RecordPage({ cases }: { cases: ShelfCase[] }): JSX.Element {
  const solved = cases.filter((story) => recordOf(story)?.solved).length;
  return (
    <main class="record">
      <h1>Your record</h1>
      <p>
        You have solved {solved} of {counted(cases.length, "case")}.
      </p>
      <ul>
        {inShelfOrder(cases).map((story) => {
          const record = recordOf(story);
          return (
            <li key={story.id} class="panel tinted" style={tintOf(story)}>
              <Cover cover={story} />
              <h2>
                <a href={addressOf(story.id)}>{story.title}</a>
              </h2>
              <p>{standingOf(record) ?? "Not opened yet"}</p>
              {Boolean(record?.played) && (
                <p class="fine">
                  Solved {record?.solved} of {counted(record?.played ?? 0, "night")}
                  {record?.isOpen && record.bestScore !== null && `, best score ${record.bestScore}`}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </main>
  );
}
