/** Who was where, as a chart: a bar for each thing that the notebook says, under the person it is said of. */

import type { JSX } from "preact";
import type { Entry } from "../../game/entries.ts";
import type { View } from "../../game/view.ts";
import { caption } from "../shared/grammars.ts";
import { Portrait } from "../shared/portrait.tsx";
import { pageLanguage, pageWords } from "../shared/words.ts";

type Timed = Entry & { time: [number, number] };

const HOUR = 60;
const MOST_TICKS = 5;

const clockOf = (minutes: number): string =>
  new Date(2000, 0, 1, 0, minutes)
    .toLocaleTimeString(pageLanguage(), { hour: "numeric", minute: minutes % HOUR ? "2-digit" : undefined })
    .replace(/[AP]M/, (half) => half.toLowerCase());

const spanOf = ([from, to]: Timed["time"]): string =>
  from === to ? clockOf(from) : pageWords("timeline.span", { from: clockOf(from), to: clockOf(to) });

/** Round times that take in every entry, evenly spaced. */
function ticksFor(entries: readonly Timed[]): number[] {
  const times = entries.flatMap(({ time }) => time);
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const between = (step: number): number[] => {
    const from = Math.floor(first / step);
    return Array.from({ length: Math.max(2, Math.ceil(last / step) - from + 1) }, (_, at) => (from + at) * step);
  };
  return [15, 30, 60, 120, 180, 360].map(between).find(({ length }) => length <= MOST_TICKS) ?? between(720);
}

function Claim({ view, entry, of, ticks }: { view: View; entry: Timed; of?: string; ticks: number[] }): JSX.Element {
  const { time, broken, by, where, subject, note } = entry;
  const [start = 0, end = 1] = [ticks[0], ticks.at(-1)];
  const share = (minutes: number): string => `${(100 * minutes) / (end - start)}%`;
  const teller = view.suspects.find(({ id }) => id === by);
  const source =
    by && by === of
      ? pageWords("timeline.ownWord")
      : teller
        ? pageWords("timeline.saidBy", { name: teller.short })
        : of && subject;
  return (
    <details class={`claim ${broken ? "broken" : by ? "said" : "found"}`}>
      <summary>
        <span>
          <b>{caption((of && where?.[of]) || subject)}</b> {spanOf(time)}
          {source && ` · ${source}`} {broken && <b class="stamp">{pageWords("notebook.lie")}</b>}
        </span>
        <span class="track" style={{ "--steps": ticks.length - 1 }}>
          <i style={{ left: share(time[0] - start), width: share(time[1] - time[0]) }} />
        </span>
      </summary>
      <p>{note}</p>
    </details>
  );
}

export function Timeline({ view }: { view: View }): JSX.Element {
  const timed = view.notebook
    .filter((entry): entry is Timed => entry.time !== undefined)
    .toSorted((a, b) => a.time[0] - b.time[0]);
  if (timed.length === 0) return <p class="fine">{pageWords("timeline.empty")}</p>;
  const ticks = ticksFor(timed);
  const people = [...view.suspects, ...(view.victim ? [{ id: "victim", ...view.victim }] : [])];
  const rows = people.map((person) => ({ person, claims: timed.filter(({ where }) => where?.[person.id]) }));
  const rest = timed.filter((entry) => !rows.some(({ claims }) => claims.includes(entry)));
  return (
    <div class="timeline">
      <div class="axis" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick}>{clockOf(tick)}</span>
        ))}
      </div>
      {rows
        .filter(({ claims }) => claims.length > 0)
        .map(({ person: { id, name, portrait }, claims }) => (
          <section key={id}>
            <h3>
              <Portrait name={name} face={portrait} /> {name}
            </h3>
            {claims.map((entry) => (
              <Claim key={entry.number} view={view} entry={entry} of={id} ticks={ticks} />
            ))}
          </section>
        ))}
      {rest.length > 0 && (
        <section>
          <h3>{pageWords("timeline.others")}</h3>
          {rest.map((entry) => (
            <Claim key={entry.number} view={view} entry={entry} ticks={ticks} />
          ))}
        </section>
      )}
    </div>
  );
}
