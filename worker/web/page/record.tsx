import type { JSX } from "preact";
import type { ShelfCase } from "../../game/page-contract.ts";
import { pageWords } from "../shared/words.ts";
import { addressOf } from "./address.ts";
import { Cover, tintOf } from "./cover.tsx";
import { inShelfOrder } from "./kinds.ts";
import { recordOf, standingOf } from "./shelf.tsx";

export function RecordPage({ cases }: { cases: ShelfCase[] }): JSX.Element {
  const solved = cases.filter((story) => recordOf(story)?.solved).length;
  return (
    <main class="record">
      <h1>{pageWords("record.title")}</h1>
      <p>{pageWords("record.casesSolved", { solved, count: cases.length })}</p>
      <ul>
        {inShelfOrder(cases).map((story) => {
          const record = recordOf(story);
          return (
            <li key={story.id} class="panel tinted" style={tintOf(story)}>
              <Cover cover={story} />
              <h2 lang={story.language}>
                <a href={addressOf(story.id)}>{story.title}</a>
              </h2>
              <p>{standingOf(record) ?? pageWords("record.notOpened")}</p>
              {Boolean(record?.played) && (
                <p class="fine">
                  {pageWords(
                    record?.isOpen && record.bestScore !== null ? "record.nightsSolvedWithBest" : "record.nightsSolved",
                    { solved: record?.solved, count: record?.played, best: record?.bestScore ?? 0 },
                  )}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </main>
  );
}
