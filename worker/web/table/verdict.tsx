/** The end of a table: the votes one by one, then the truth, then the scores. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../../game/table/scoreboard.ts";
import type { PartyView } from "../../game/table/view.ts";
import { Paragraphs, Reasons } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { partyWords } from "../shared/words.ts";
import { nameAt } from "./parts.tsx";
import { partyMarkup } from "./wording.ts";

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
                  {partyWords("verdict.voteOf", { name: nameAt(view, seat) })}
                </span>
              ))}
          </li>
        ))}
    </ul>
  );
}

export function verdictOf(view: PartyView): string {
  const { ballot, solved } = view.outcome ?? {};
  if (!ballot) return partyWords("verdict.gaveUp");
  if (ballot.convicted === null) return partyWords("verdict.tie");
  return partyWords(solved ? "verdict.rightly" : "verdict.wrongly", { name: nameAt(view, ballot.convicted) });
}

export function culpritLine({ outcome, roles }: PartyView): string {
  const culprit = roles[outcome?.reveal?.culprit ?? -1];
  if (!culprit) return partyWords("verdict.withheld");
  const { name: role, seat } = culprit;
  return partyWords(seat ? "verdict.culpritPlayedBy" : "verdict.culprit", { role, player: seat?.name });
}

function findingLine({ ask: question, chosen, right }: Finding): string {
  const values = { question, chosen, right };
  if (!chosen) return partyWords(right ? "finding.split" : "finding.splitOpinion", values);
  if (!right) return partyWords("finding.opinion", values);
  return partyWords(right === chosen ? "finding.right" : "finding.wrong", values);
}

export const findingLines = ({ outcome }: PartyView): string[] => outcome?.findings.map(findingLine) ?? [];

export function Scoreboard({ view, isBrief }: { view: PartyView; isBrief?: boolean }): JSX.Element {
  return (
    <ol class="scoreboard" aria-label={partyWords("scores.list")}>
      {view.outcome?.reveal?.scoreboard.map(({ seat, name, role, points, earned }) => (
        <li key={name}>
          <Portrait name={role} face={view.roles[seat]?.portrait} />
          <span>{partyMarkup("cast.playerAsRole", { player: <b>{name}</b>, role })}</span>
          <b>{partyWords("scores.points", { points })}</b>
          {!isBrief && (
            <ul class="fine">
              {earned.map((goal) => (
                <li key={goal.text}>
                  {partyWords(goal.met ? "scores.goalMet" : "scores.goalMissed", {
                    points: goal.points,
                    goal: goal.text,
                  })}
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
      <h2>{isDone ? verdictOf(view) : partyWords("verdict.counting")}</h2>
      {view.outcome?.ballot && <Votes view={view} told={told} />}
      {!isDone && (
        <button type="button" onClick={skip}>
          {partyWords("verdict.skipCount")}
        </button>
      )}
      {isDone && <p class="charge">{culpritLine(view)}</p>}
      {isDone && reveal && (
        <>
          <Paragraphs texts={reveal.ending} />
          <Reasons title={partyWords("verdict.otherQuestions")} reasons={findingLines(view)} />
          {children}
          {reveal.scoreboard.length > 0 && <h3>{partyWords("scores.title")}</h3>}
          <Scoreboard view={view} />
          <Reasons title={partyWords("verdict.shown")} reasons={reveal.had} />
          <Reasons title={partyWords("verdict.hidden")} reasons={reveal.missed} />
        </>
      )}
    </section>
  );
}
