/** A phone with no seat: it finds a table, and then joins, asks for a seat, or watches. */

import type { JSX } from "preact";
import type { PhoneAnswer } from "../../../game/table/phones.ts";
import type { PartyView } from "../../../game/table/view.ts";
import { OneField, Paragraphs } from "../../shared/parts.tsx";
import { Cast, howMany, stageName } from "../parts.tsx";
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
          <h2>This is phone {own.number}</h2>
          <p>
            Show this screen to the table. {howMany(own.needed - own.approvedBy.length, "more player")} must approve, on
            their own phones.
          </p>
        </>
      ) : (
        <>
          <h2>The game has started</h2>
          <p>If you had a seat on another phone, tap your name.</p>
          <div class="chips">
            {seats.map(({ name }, seat) => (
              <button type="button" key={name} onClick={() => play({ type: "claim", seat })}>
                I am {name}
              </button>
            ))}
          </div>
          {stage === "round" && seats.length < most && (
            <>
              <p>If you are new, you can play {roles[seats.length]?.name}.</p>
              <OneField
                id="name"
                label="Your first name"
                action="Ask to join"
                keepsText
                onSend={(name) => play({ type: "claim", seat: seats.length, name })}
              />
            </>
          )}
          <p class="fine">Or just watch. All that the table knows is below.</p>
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
        <h2>The story</h2>
        <Paragraphs texts={view.briefing} />
        <Cast view={view} />
      </section>
      <button type="button" onClick={forgetTable}>
        Join another table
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
      <p class="overline">A table game</p>
      <h1>{answer?.title ?? "Take your seat"}</h1>
      {answer ? (
        <OneField key="name" id="name" label="Your first name" action="Join" keepsText onSend={join} />
      ) : (
        <OneField
          key="join"
          id="join"
          label="Join code"
          action="Find"
          placeholder="four words"
          keepsText
          onSend={openTable}
        />
      )}
      <p class="fine">
        No account is needed. This phone will hold secrets that nobody else at the table knows, the host included.{" "}
        <a href="/privacy">Privacy</a>
      </p>
    </main>
  );
}
