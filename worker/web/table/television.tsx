/** The shared screen. It shows only what the whole table knows. */

import type { JSX } from "preact";
import type { PartyView, TableView } from "../../game/table/view.ts";
import { CluePicture } from "../page/clue-picture.tsx";
import { store } from "../page/store.ts";
import { shownCode } from "../shared/codes.ts";
import { capital } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { partyWords } from "../shared/words.ts";
import { Cast, claimText, Invitation, ReplayWarning, stageName, Timer } from "./parts.tsx";
import { News, sourceOf } from "./record.tsx";
import type { Slide } from "./slides.tsx";
import { Slides } from "./slides.tsx";
import { culpritLine, findingLines, Scoreboard, useCount, Votes, verdictOf } from "./verdict.tsx";
import { partyMarkup } from "./wording.ts";

const NOTES_IN_VIEW = 4;

const coverOf = ({ cover }: PartyView): JSX.Element | undefined =>
  cover ? <img class="faint-cover" src={cover} alt="" /> : undefined;

function clueSlides(view: PartyView, from: number): Slide[] {
  return view.record.slice(from).map((entry) => {
    const role = view.roles.find(({ name }) => name === entry.speaker);
    return {
      ...{ overline: sourceOf(entry), title: capital(entry.label), text: entry.say, isSpoken: !!role },
      picture: entry.picture ? (
        <CluePicture name={entry.picture} />
      ) : (
        role && <Portrait name={role.name} face={role.portrait} />
      ),
    };
  });
}

function Lobby({ view }: { view: TableView["party"] }): JSX.Element {
  return (
    <>
      <Slides
        slides={view.briefing.map((text) => ({ overline: partyWords("heading.story"), text, picture: coverOf(view) }))}
      />
      <aside>
        <h2>{partyWords("invitation.title")}</h2>
        <Invitation view={view} />
        <ReplayWarning view={view} />
        <p>{view.seats.map(({ name }) => name).join(" · ")}</p>
      </aside>
    </>
  );
}

function Playing({ view }: { view: TableView["party"] }): JSX.Element {
  const { stage, heading: title, opening, recordBefore, claims, record, ask = partyWords("vote.who") } = view;
  const slides: Slide[] =
    stage === "vote"
      ? [{ overline: partyWords("vote.onPhones"), title: ask, text: partyWords("vote.rule"), picture: coverOf(view) }]
      : [
          ...opening.map((text) => ({ overline: stageName(view), title, text, picture: coverOf(view) })),
          ...clueSlides(view, recordBefore),
        ];
  return (
    <>
      <Slides key={view.leaving} slides={slides} />
      <aside>
        {claims.slice(0, 2).map((claim) => (
          <p key={claim.number} class="problem">
            {partyWords("claim.onTelevision", { claim: claimText(view, claim) })}
          </p>
        ))}
        <h2>{partyWords("record.title")}</h2>
        <ul class="latest">
          {record
            .slice(-NOTES_IN_VIEW + Math.min(2, claims.length))
            .reverse()
            .map(({ label, note }) => (
              <li key={`${label} ${note}`}>{note}</li>
            ))}
        </ul>
        <News view={view} most={2} />
        <p class="fine">
          {partyMarkup("television.joinLate", {
            address: `${new URL(view.joinUrl).host}/join`,
            code: <b class="in-one-piece">{shownCode(view.joinCode)}</b>,
          })}
        </p>
      </aside>
    </>
  );
}

function Ending({ view }: { view: PartyView }): JSX.Element {
  const { told, isDone } = useCount(view);
  const reveal = view.outcome?.reveal;
  const votes = view.outcome?.ballot && <Votes view={view} told={told} />;
  if (!isDone) return <Slides slides={[{ title: partyWords("verdict.counting"), body: votes }]} />;
  const culprit = view.roles[reveal?.culprit ?? -1];
  const picture = culprit && <Portrait name={culprit.name} face={culprit.portrait} />;
  const scores = reveal?.scoreboard.length
    ? [{ title: partyWords("scores.title"), body: <Scoreboard view={view} isBrief /> }]
    : [];
  const slides: Slide[] = [
    { title: verdictOf(view), body: votes },
    { overline: partyWords("verdict.truth"), title: culpritLine(view), picture },
    ...(reveal?.ending ?? []).map((text) => ({ overline: partyWords("verdict.whatHappened"), text, picture })),
    ...findingLines(view).map((text) => ({ overline: partyWords("verdict.otherQuestions"), text })),
    ...scores,
  ];
  return <Slides key="truth" slides={slides} loops={false} />;
}

export function Television({ view }: { view: TableView["party"] }): JSX.Element {
  const { stage, colour } = view;
  return (
    <main class={`tinted television ${stage}-stage`} style={colour ? { "--tint": colour } : {}}>
      <header>
        <h1>{view.title}</h1>
        <b>{stageName(view)}</b>
        <Timer endsAt={view.endsAt} clockOffset={store.clockOffset} />
      </header>
      {stage === "lobby" ? <Lobby view={view} /> : stage === "over" ? <Ending view={view} /> : <Playing view={view} />}
      {stage !== "over" && <Cast view={view} />}
    </main>
  );
}
