/** The end of a table: the votes one by one, then the truth, then the scores. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PartyView } from "../../game/table/view.ts";
import { Paragraphs, Reasons } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { howMany, nameAt } from "./parts.tsx";

const BETWEEN_VOTES_MS = 1600;

/** How many votes have been told so far. Every screen counts at the same pace, so that a phone does not spoil the television. */
export function useCount({ outcome }: PartyView): { told: number; isDone: boolean; skip(): void } {
  const beats = outcome?.ballot ? outcome.ballot.votes.length + 1 : 0;
  const [told, setTold] = useState(0);
  useEffect(() => {
    const next = told < beats ? setTimeout(() => setTold(told + 1), BETWEEN_VOTES_MS) : undefined;
    return () => clearTimeout(next);
  }, [told, beats]);
  return { told, isDone: told >= beats, skip: () => setTold(beats) };
}

export function Votes({ view, told }: { view: PartyView; told: number }): JSX.Element {
  const votes = view.outcome?.ballot?.votes.slice(0, told) ?? [];
  return (
    <ul class="votes">
      {[...view.roles.entries()]
        .filter(([, { isSuspect }]) => isSuspect)
        .map(([index, { name, portrait }]) => (
          <li key={name}>
            <Portrait name={name} face={portrait} />
            <b>{nameAt(view, index)}</b>
            {[...votes.entries()]
              .filter(([, against]) => against === index)
              .map(([seat]) => (
                <span key={seat} class="tag done">
                  {nameAt(view, seat)}'s vote
                </span>
              ))}
          </li>
        ))}
    </ul>
  );
}

export function verdictOf(view: PartyView): string {
  const { ballot, solved } = view.outcome ?? {};
  if (!ballot) return "The table gave up";
  if (ballot.convicted === null) return "A tie: the culprit goes free";
  return `${nameAt(view, ballot.convicted)} is convicted, ${solved ? "rightly" : "wrongly"}`;
}

export function culpritLine({ outcome, roles }: PartyView): string {
  const culprit = roles[outcome?.reveal?.culprit ?? -1];
  if (!culprit) return "This case keeps its ending for a table that solves it.";
  return `It was ${culprit.name}${culprit.seat ? `, played by ${culprit.seat.name}` : ""}.`;
}

export const findingLines = ({ outcome }: PartyView): string[] =>
  (outcome?.findings ?? []).map(({ ask, chosen = "no agreement", right }) =>
    [ask, `The table said: ${chosen}.`, right && (right === chosen ? "That is right." : `The truth: ${right}.`)]
      .filter(Boolean)
      .join(" "),
  );

export function Scoreboard({ view, isBrief }: { view: PartyView; isBrief?: boolean }): JSX.Element {
  return (
    <ol class="scoreboard" aria-label="Scoreboard">
      {view.outcome?.reveal?.scoreboard.map(({ seat, name, role, points, earned }) => (
        <li key={name}>
          <Portrait name={role} face={view.roles[seat]?.portrait} />
          <span>
            <b>{name}</b> as {role}
          </span>
          <b>{howMany(points, "point")}</b>
          {!isBrief && (
            <ul class="fine">
              {earned.map((goal) => (
                <li key={goal.text}>
                  {goal.met ? `+${goal.points}` : "Missed"}: {goal.text}
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ol>
  );
}

/** `children` stand before the scoreboard. */
export function Verdict({ view, children }: { view: PartyView; children?: JSX.Element }): JSX.Element {
  const { told, isDone, skip } = useCount(view);
  const reveal = view.outcome?.reveal;
  return (
    <section class="panel stage">
      <h2>{isDone ? verdictOf(view) : "Counting the votes"}</h2>
      {view.outcome?.ballot && <Votes view={view} told={told} />}
      {!isDone && (
        <button type="button" onClick={skip}>
          Skip to the result
        </button>
      )}
      {isDone && <p class="charge">{culpritLine(view)}</p>}
      {isDone && reveal && (
        <>
          <Paragraphs texts={reveal.ending} />
          <Reasons title="The other questions" reasons={findingLines(view)} />
          {children}
          {reveal.scoreboard.length > 0 && <h3>The scores</h3>}
          <Scoreboard view={view} />
          <Reasons title="What the record showed" reasons={reveal.had} />
          <Reasons title="What stayed hidden" reasons={reveal.missed} />
        </>
      )}
    </section>
  );
}
