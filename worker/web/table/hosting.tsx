/** A table's public record: with the host's controls on the page, and without them on a television. */

import type { JSX } from "preact";
import type { TableView } from "../../game/table/view.ts";
import { Card } from "../page/card.tsx";
import { Cover, tintOf } from "../page/cover.tsx";
import type { KindPage, NightProps } from "../page/kind-page.ts";
import { READING_TOOLS } from "../page/kind-page.ts";
import { Menu } from "../page/menu.tsx";
import { announce, call } from "../page/store.ts";
import { Masthead, Paragraphs } from "../shared/parts.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { Cast, PublicRecord, stageName, Verdict, VOTING_RULE } from "./record.tsx";

type Party = TableView["party"];

async function run(step: string, player?: string): Promise<void> {
  const result = await call("run_table", { step, player });
  if (result && !result.ok) announce(result.speech);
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

function Hosting({ state, cover, onTelevision }: NightProps<TableView>): JSX.Element {
  const { party } = state.view;
  const hosts = !onTelevision && !state.readOnly;
  const isOver = party.stage === "over";
  return (
    <main class={onTelevision ? "wide tinted television" : "wide tinted"} style={tintOf(cover)}>
      {!onTelevision && (
        <Masthead>
          <Menu state={state} />
        </Masthead>
      )}
      <div class="banner">
        <Cover cover={cover} />
        <div>
          <h1>{party.title}</h1>
          <b>{stageName(party)}</b>
        </div>
      </div>
      <div class="scene">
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
          <Cast view={party} onExcuse={hosts && !isOver ? (name) => run("without", name) : undefined} />
          {!onTelevision && (
            <a class="button" href={`/tv#game=${state.game}`} target="_blank" rel="noopener">
              Open the shared screen
            </a>
          )}
        </div>
      </div>
      {hosts && <Card state={state} />}
    </main>
  );
}

const HOSTING = [...READING_TOOLS, "run_table"];

export const tablePage: KindPage<TableView> = {
  label: "Table game",
  Night: Hosting,
  suitsTelevision: true,
  agentTools: () => HOSTING,
  // The only step left would close the vote, which is the table's accusation.
  withheldArguments: ({ party }) => (party.stage === "vote" ? ["step"] : []),
};
