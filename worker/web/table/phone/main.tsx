import { type JSX, render } from "preact";
import type { SeatView } from "../../../game/table/view.ts";
import { Masthead, OneField, Paragraphs } from "../../shared/parts.tsx";
import { onWaking } from "../../shared/requests.ts";
import { Cast, PublicRecord, stageName, Verdict } from "../record.tsx";
import { Ballot, Cards, Sheet, TwoTaps } from "./hand.tsx";
import { begin, forgetTable, openTable, phone, play, refresh } from "./seat.ts";

const WARNINGS = {
  lobby: "Your seat is given up.",
  game: "You cannot come back. Your cards go on the record, and the host speaks for you. Your sheet stays private.",
};

function Door(): JSX.Element {
  const answer = phone.value?.answer;
  return (
    <main class="sheet">
      <p class="overline">A table game</p>
      <h1>{answer?.title ?? "Take your seat"}</h1>
      {answer ? (
        <OneField id="name" label="Your first name" action="Join" onSend={(name) => play({ type: "join", name })} />
      ) : (
        <OneField id="join" label="Join code" action="Find" placeholder="four words" onSend={openTable} />
      )}
      <p class="fine">
        No account is needed. This phone will hold secrets that nobody else at the table knows, the host included.{" "}
        <a href="/privacy">Privacy</a>
      </p>
    </main>
  );
}

function Seated({ view }: { view: SeatView }): JSX.Element {
  const { stage, sheet, round, colour } = view;
  const role = view.roles[view.seat];
  const playing = stage !== "over" && role?.seat?.presence !== "left";
  const waiting = role?.seat?.ready && role.seat.presence === "here";
  return (
    <main class="tinted phone" style={colour ? { "--tint": colour } : {}}>
      <div class="name-card">
        <p class="overline">
          {view.title} · {stageName(view)}
        </p>
        <h1>{role?.name}</h1>
        <p>
          {role?.seat?.name}, you are {role?.role}.{" "}
          {stage === "lobby" && "Your sheet comes when the host starts the game."}
          {role?.seat?.presence === "left" && "You have left the table."}
        </p>
      </div>
      {stage === "over" && <Verdict view={view} />}
      {stage === "vote" && playing && <Ballot view={view} />}
      {sheet && <Sheet sheet={sheet} />}
      {stage === "round" && playing && (
        <button
          type="button"
          class={waiting ? "" : "primary"}
          disabled={waiting}
          onClick={() => play({ type: "ready", round })}
        >
          {waiting ? "Ready, and waiting for the others" : "I am ready to move on"}
        </button>
      )}
      {sheet && <Cards view={view} playing={playing} />}
      {sheet && <PublicRecord view={view} />}
      <details class="panel private" open={stage === "lobby"}>
        <summary>
          <h2>The story so far</h2>
        </summary>
        <Paragraphs texts={[...view.briefing, ...view.opening]} />
      </details>
      <Cast view={view} />
      {playing ? (
        <TwoTaps
          label="Leave the table"
          warning={WARNINGS[stage === "lobby" ? "lobby" : "game"]}
          onSure={() => play({ type: "leave" })}
        />
      ) : (
        <button type="button" onClick={forgetTable}>
          Join another table
        </button>
      )}
    </main>
  );
}

function App(): JSX.Element | null {
  if (!phone.value) return null;
  const { answer, notice } = phone.value;
  const view = answer?.view;
  return (
    <>
      <Masthead />
      <div role="alert">{notice && <p class="notice">{notice}</p>}</div>
      {view ? <Seated view={view} /> : <Door />}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
addEventListener("hashchange", begin);
onWaking(refresh);
void begin();
