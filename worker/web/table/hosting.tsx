/** The host's page: the public record, and the steps. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ToolArguments } from "../../base/tool-result.ts";
import type { TableView } from "../../game/table/view.ts";
import { Card } from "../page/card.tsx";
import { CluePicture } from "../page/clue-picture.tsx";
import { Cover, tintOf } from "../page/cover.tsx";
import { Dialog } from "../page/dialog.tsx";
import type { KindPage, NightProps } from "../page/kind-page.ts";
import { READING_TOOLS } from "../page/kind-page.ts";
import { Menu } from "../page/menu.tsx";
import { announce, call, store } from "../page/store.ts";
import { shownCode } from "../shared/codes.ts";
import { Masthead, Paragraphs } from "../shared/parts.tsx";
import { partyWords } from "../shared/words.ts";
import { Cast, claimText, Invitation, nextStep, ReplayWarning, stageName, Timer } from "./parts.tsx";
import { News, PublicRecord } from "./record.tsx";
import { Television } from "./television.tsx";
import { Verdict } from "./verdict.tsx";
import { partyMarkup } from "./wording.ts";

type Party = TableView["party"];
type Run = (values: ToolArguments) => void;

interface Question {
  words: string;
  yes: ToolArguments;
}

/** Takes a step. If the game asks first, so does the page. */
function useSteps(): [Run, JSX.Element | undefined] {
  const [question, ask] = useState<Question>();
  const run: Run = async (values) => {
    ask(undefined);
    const result = await call("run_table", { ...values, whole: true });
    const yes = result?.asking === "step" && result.choice_calls?.[0]?.arguments;
    if (yes) ask({ words: result.speech, yes });
    else if (result && !result.ok) announce(result.speech);
  };
  const close = (): void => ask(undefined);
  const footer = question && (
    <div class="actions">
      <button type="button" data-first onClick={close}>
        {partyWords("confirm.no")}
      </button>
      <button type="button" class="primary" onClick={() => run(question.yes)}>
        {partyWords("confirm.yes")}
      </button>
    </div>
  );
  const dialog = question && (
    <Dialog look="card" title={partyWords("confirm.title")} footer={footer} onClose={close}>
      <p>{question.words}</p>
    </Dialog>
  );
  return [run, dialog];
}

function Moment({ party, run }: { party: Party; run?: Run }): JSX.Element {
  const { stage, leaving, endsAt, claims } = party;
  const [label, step] = nextStep(party);
  return (
    <section class="panel stage" aria-live="polite">
      <h2>
        {stage === "lobby"
          ? partyWords("invitation.title")
          : stage === "vote"
            ? partyWords("vote.onPhones")
            : party.heading}
      </h2>
      {stage === "lobby" && <Invitation view={party} />}
      {stage === "lobby" && <ReplayWarning view={party} />}
      {stage !== "lobby" && <Paragraphs texts={stage === "vote" ? [partyWords("vote.rule")] : party.opening} />}
      {claims.map((claim) => (
        <p key={claim.number} class="problem">
          {partyWords("claim.onHostPage", { claim: claimText(party, claim) })}
        </p>
      ))}
      {run && (
        <div class="chips">
          <button type="button" class="primary" onClick={() => run({ step, leaving })}>
            {label}
          </button>
          {endsAt && (
            <button type="button" onClick={() => run({ step: "extend" })}>
              {partyWords("step.extend")}
            </button>
          )}
        </div>
      )}
      {stage !== "lobby" && (
        <p class="fine">
          {partyMarkup("host.joinCode", { code: <b class="in-one-piece">{shownCode(party.joinCode)}</b> })}
        </p>
      )}
    </section>
  );
}

interface PlayerButtonProps {
  action: "skip" | "release" | "remove";
  name: string;
  onClick(): void;
}

function PlayerButton({ action, name, onClick }: PlayerButtonProps): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={partyWords(`host.${action}Named`, { name })} onClick={onClick}>
      {partyWords(`host.${action}`)}
    </button>
  );
}

function Players({ party, run }: { party: Party; run?: Run }): JSX.Element {
  const { stage, seats } = party;
  const forAbsence = (role: number): JSX.Element | false | undefined => {
    const { name = "", presence, ready } = (stage === "round" || stage === "vote" ? seats[role] : undefined) ?? {};
    const [action, step] = presence === "away" ? (["release", "release"] as const) : (["skip", "without"] as const);
    const isWaitedFor = presence === "away" || (presence === "here" && !ready);
    return (
      run && isWaitedFor && <PlayerButton action={action} name={name} onClick={() => run({ step, player: name })} />
    );
  };
  return (
    <section class="panel">
      <h2>{partyWords("heading.players")}</h2>
      {stage === "lobby" && (
        <ul class="joined">
          {seats.map(({ name }) => (
            <li key={name}>
              <b>{name}</b>
              {run && (
                <PlayerButton action="remove" name={name} onClick={() => run({ step: "without", player: name })} />
              )}
            </li>
          ))}
        </ul>
      )}
      <Cast view={party} actions={forAbsence} />
      <News view={party} most={5} />
    </section>
  );
}

function Hosting({ state, cover, onTelevision }: NightProps<TableView>): JSX.Element {
  const { party } = state.view;
  const [step, question] = useSteps();
  // A refusal for too few players is stale once another has joined.
  useEffect(() => announce(undefined), [party.seats.length]);
  if (onTelevision) return <Television view={party} />;
  const run = state.readOnly ? undefined : step;
  const isOver = party.stage === "over";
  return (
    <main class="wide tinted" style={tintOf(cover)}>
      <Masthead>
        <Menu state={state} />
      </Masthead>
      <div class="banner">
        <Cover cover={cover} />
        <div>
          <h1>{party.title}</h1>
          <b>
            {stageName(party)} <Timer endsAt={party.endsAt} clockOffset={store.clockOffset} />
          </b>
        </div>
      </div>
      <div class="hosting">
        <div class="controls">
          {isOver ? <Verdict view={party} /> : <Moment party={party} run={run} />}
          {isOver && run && (
            <>
              {party.isFixed && <p class="fine">{partyWords("host.goodOnce")}</p>}
              <button type="button" class="primary" onClick={() => call("restart_case")}>
                {partyWords("step.playAgain")}
              </button>
            </>
          )}
          {party.stage === "lobby" ? (
            <section class="panel">
              <h2>{partyWords("heading.story")}</h2>
              <Paragraphs texts={party.briefing} />
            </section>
          ) : (
            <PublicRecord view={party} Picture={CluePicture} />
          )}
        </div>
        <div class="controls">
          <section class="panel">
            <h2>{partyWords("television.title")}</h2>
            <p class="fine">
              {partyMarkup("host.televisionHow", {
                address: <b>{`${new URL(party.joinUrl).host}/tv`}</b>,
                code: <b class="in-one-piece">{shownCode(state.game)}</b>,
              })}
            </p>
            <a class="button" href={`/tv#game=${state.game}`} target="_blank" rel="noopener">
              {partyWords("host.openTelevision")}
            </a>
          </section>
          <Players party={party} run={run} />
        </div>
      </div>
      {question}
      {run && <Card state={state} />}
    </main>
  );
}

const HOSTING = [...READING_TOOLS, "run_table"];

export const tablePage: KindPage<TableView> = {
  get label() {
    return partyWords("kind.label");
  },
  Night: Hosting,
  suitsTelevision: true,
  agentTools: () => HOSTING,
  // The only step left would close the vote, which is the table's accusation.
  withheldArguments: ({ party }) => (party.stage === "vote" ? ["step"] : []),
};
