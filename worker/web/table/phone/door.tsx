/** A phone with no seat: it finds a table, and then joins, asks for a seat, or watches. */

import type { JSX } from "preact";
import type { PhoneAnswer } from "../../../game/table/phones.ts";
import type { PartyView } from "../../../game/table/view.ts";
import { OneField, Paragraphs } from "../../shared/parts.tsx";
import { partyWords } from "../../shared/words.ts";
import { Cast, stageName } from "../parts.tsx";
import { PublicRecord } from "../record.tsx";
import { Verdict } from "../verdict.tsx";
import { forgetTable, openTable, Picture, play } from "./seat.ts";

function WaysIn({ view, claim }: { view: PartyView; claim?: number }): JSX.Element {
  const { seats, most, roles, stage } = view;
  const own = view.claims.find(({ number }) => number === claim);
  return (
    <section class="panel stage errands" aria-live="polite">
      {own ? (
        <>
          <h2>{partyWords("door.phoneNumber", { number: own.number })}</h2>
          <p>{partyWords("door.approvalsNeeded", { count: own.needed - own.approvedBy.length })}</p>
        </>
      ) : (
        <>
          <h2>{partyWords("door.started")}</h2>
          <p>{partyWords("door.hadASeat")}</p>
          <div class="chips">
            {seats.map(({ name }, seat) => (
              <button type="button" key={name} onClick={() => play({ type: "claim", seat })}>
                {partyWords("door.iAm", { name })}
              </button>
            ))}
          </div>
          {stage === "round" && seats.length < most && (
            <>
              <p>{partyWords("door.freeRole", { role: roles[seats.length]?.name })}</p>
              <OneField
                id="name"
                label={partyWords("door.name")}
                action={partyWords("door.askToJoin")}
                keepsText
                onSend={(name) => play({ type: "claim", seat: seats.length, name })}
              />
            </>
          )}
          <p class="fine">{partyWords("door.watch")}</p>
        </>
      )}
    </section>
  );
}

function Watching({ view, claim }: { view: PartyView; claim?: number }): JSX.Element {
  return (
    <main class="tinted phone" style={view.colour ? { "--tint": view.colour } : {}}>
      <div class="name-card">
        <div>
          <p class="overline">{stageName(view)}</p>
          <h1>{view.title}</h1>
        </div>
      </div>
      {view.stage === "over" ? <Verdict view={view} /> : <WaysIn view={view} claim={claim} />}
      <PublicRecord view={view} Picture={Picture} />
      <section class="panel">
        <h2>{partyWords("heading.story")}</h2>
        <Paragraphs texts={view.briefing} />
        <Cast view={view} />
      </section>
      <button type="button" onClick={forgetTable}>
        {partyWords("door.anotherTable")}
      </button>
    </main>
  );
}

export function Door({ answer }: { answer?: PhoneAnswer }): JSX.Element {
  if (answer?.watching && answer.watching.stage !== "lobby")
    return <Watching view={answer.watching} claim={answer.claim} />;
  const join = (name: string): Promise<void> => play({ type: "join", name });
  return (
    <main class="sheet">
      <p class="overline">{partyWords("door.overline")}</p>
      <h1>{answer?.title ?? partyWords("door.title")}</h1>
      {answer ? (
        <OneField
          key="name"
          id="name"
          label={partyWords("door.name")}
          action={partyWords("door.join")}
          keepsText
          onSend={join}
        />
      ) : (
        <OneField
          key="join"
          id="join"
          label={partyWords("door.joinCode")}
          action={partyWords("door.find")}
          placeholder={partyWords("door.joinCodePlaceholder")}
          keepsText
          onSend={openTable}
        />
      )}
      <p class="fine">
        {partyWords("door.noAccount")} <a href="/privacy">{partyWords("door.privacy")}</a>
      </p>
    </main>
  );
}
