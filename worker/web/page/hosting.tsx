/** A table's public record: with the host's controls on the page, and without them on a television. */
import type { JSX } from "preact";
import type { PageState, ShelfCase } from "../../session/page-contract.ts";
import type { View } from "../../tools/view.ts";
import { Paragraphs } from "../shared/parts.tsx";
import { Cast, PublicRecord, stageName, Verdict, VOTING_RULE } from "../shared/party.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { Card } from "./card.tsx";
import { Cover, tintOf } from "./cover.tsx";
import { Keeping } from "./keeping.tsx";
import { call, update } from "./store.ts";

type Party = NonNullable<View["party"]>;

async function run(step: string): Promise<void> {
  const result = await call("run_table", { step });
  if (result && !result.ok) update({ notice: result.speech });
}

function nextStep({ stage, round, rounds }: Party): [label: string, step: string] {
  if (stage === "lobby") return ["Start the game", "start"];
  if (stage === "vote") return ["Close the vote", "close"];
  return round < rounds ? [`Open round ${round + 1}`, `round ${round + 1}`] : ["Call the vote", "vote"];
}

function Moment({ party, hosts }: { party: Party; hosts: boolean }): JSX.Element {
  const { stage, joinCode, joinUrl, fewest, roles } = party;
  const [label, step] = nextStep(party);
  return (
    <section class="panel stage moment" aria-live="polite">
      <h2>{stage === "lobby" ? "Join on your phone" : stage === "vote" ? "Vote on your phones" : party.heading}</h2>
      {stage === "lobby" && (
        <div class="invitation">
          <QrCode text={joinUrl} label="QR code that joins this table" />
          <div>
            <p>
              Scan the square, or open <b>{new URL(joinUrl).host}/join</b> and enter
            </p>
            <p class="join-code">{joinCode.replaceAll("-", " ")}</p>
            <p class="fine">
              For {fewest} to {roles.length} players. Seats lock when the game starts.
            </p>
          </div>
        </div>
      )}
      {stage !== "lobby" && <Paragraphs texts={stage === "vote" ? [VOTING_RULE] : party.opening} />}
      {hosts && (
        <button type="button" class="primary" onClick={() => run(step)}>
          {label}
        </button>
      )}
    </section>
  );
}

interface HostingProps {
  state: PageState;
  party: Party;
  cover?: ShelfCase;
  onTelevision: boolean;
}

export function Hosting({ state, party, cover, onTelevision }: HostingProps): JSX.Element {
  const hosts = !onTelevision && !state.readOnly;
  const isOver = party.stage === "over";
  return (
    <main class={onTelevision ? "tinted television" : "tinted"} style={tintOf(cover)}>
      <div class="banner">
        <Cover cover={cover} />
        <div>
          <h1>{party.title}</h1>
          <b>{stageName(party)}</b>
        </div>
      </div>
      <div class="scene still">
        <div class="controls">
          {isOver ? <Verdict view={party} /> : <Moment party={party} hosts={hosts} />}
          {isOver && hosts && (
            <button type="button" class="primary" onClick={() => call("restart_case")}>
              Lay a new table
            </button>
          )}
          {party.stage === "lobby" ? (
            <section class="panel">
              <h2>The story</h2>
              <Paragraphs texts={party.briefing} />
            </section>
          ) : (
            <PublicRecord view={party} />
          )}
        </div>
        <div class="controls">
          <Cast view={party} onExcuse={hosts && !isOver ? (name) => run(`without ${name}`) : undefined} />
          {!onTelevision && (
            <a class="button" href={`/tv#game=${state.game}`} target="_blank" rel="noopener">
              Open the shared screen
            </a>
          )}
        </div>
      </div>
      {!onTelevision && <Keeping state={state} />}
      {hosts && <Card state={state} />}
    </main>
  );
}
