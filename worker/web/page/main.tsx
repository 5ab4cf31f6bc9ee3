import { type JSX, render } from "preact";
import { keep } from "../shared/kept.ts";
import { Masthead, OneField } from "../shared/parts.tsx";
import { onWaking } from "../shared/requests.ts";
import { Hosting } from "./hosting.tsx";
import { Night } from "./night.tsx";
import { Rail } from "./rail.tsx";
import { ShelfOfCases } from "./shelf.tsx";
import { begin, openGame, refresh, store, update, watchers } from "./store.ts";
import { offerTools } from "./webmcp.ts";

const onTelevision = location.pathname === "/tv";

function TokenPrompt(): JSX.Element {
  const signIn = (token: string): void => {
    keep("token", token);
    void begin();
  };
  return (
    <main class="sheet">
      <h1>This server is private</h1>
      <OneField id="token" label="Access token" action="Come in" secret onSend={signIn} />
    </main>
  );
}

function Game(): JSX.Element {
  const { shelf, state, browsing } = store;
  const cases = shelf?.cases ?? [];
  const cover = cases.find(({ id }) => id === state?.view.case);
  if (state?.view.party && !browsing)
    return <Hosting state={state} party={state.view.party} cover={cover} onTelevision={onTelevision} />;
  if (!onTelevision)
    return state && !browsing ? (
      <Night key={state.view.case} state={state} cover={cover} />
    ) : (
      <ShelfOfCases cases={cases} />
    );
  return (
    <main class="sheet">
      <h1>The shared screen</h1>
      <p>Start a table game, and ask the host for the game code. This screen shows only what everyone knows.</p>
      <OneField id="code" label="Game code" action="Show" placeholder="five words" onSend={openGame} />
    </main>
  );
}

function App(): JSX.Element {
  const { shelf, state, browsing, notice, needsToken } = store;
  return (
    <>
      {!onTelevision && (
        <Masthead>
          {state && (
            <button type="button" class="quiet" onClick={() => update({ browsing: !browsing })}>
              {browsing ? "Your case" : "Cases"}
            </button>
          )}
          <a href="/voice">Voice</a>
        </Masthead>
      )}
      <div role="alert">{notice && <p class="notice">{notice}</p>}</div>
      {needsToken && <TokenPrompt />}
      {shelf && !needsToken && (
        <div class={onTelevision ? "" : "with-rail"}>
          <Game />
          {!onTelevision && <Rail />}
        </div>
      )}
    </>
  );
}

watchers.add(() => render(<App />, document.getElementById("app") as HTMLElement));
if (!onTelevision) offerTools();
addEventListener("hashchange", begin);
onWaking(refresh);
update({});
void begin();
