import { type JSX, render } from "preact";
import { keep } from "../shared/kept.ts";
import { Masthead, OneField } from "../shared/parts.tsx";
import { onWaking } from "../shared/requests.ts";
import { pageFor } from "./kinds.ts";
import { Rail } from "./rail.tsx";
import { ShelfOfCases } from "./shelf.tsx";
import { begin, openGame, refresh, store } from "./store.ts";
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
  const state = store.browsing.value ? undefined : store.state.value;
  const cases = store.shelf.value?.cases ?? [];
  const cover = cases.find(({ id }) => id === state?.view.case);
  const { Night, suitsTelevision } = pageFor(state?.view.kind ?? "");
  if (state && (suitsTelevision || !onTelevision))
    return <Night key={state.view.case} state={state} cover={cover} onTelevision={onTelevision} />;
  if (!onTelevision) return <ShelfOfCases cases={cases} />;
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
          {state.value && (
            <button
              type="button"
              class="quiet"
              onClick={() => {
                browsing.value = !browsing.value;
              }}
            >
              {browsing.value ? "Your case" : "Cases"}
            </button>
          )}
          <a href="/voice">Voice</a>
        </Masthead>
      )}
      <div role="alert">{notice.value && <p class="notice">{notice}</p>}</div>
      {needsToken.value && <TokenPrompt />}
      {shelf.value && !needsToken.value && (
        <div class={onTelevision ? "" : "with-rail"}>
          <Game />
          {!onTelevision && <Rail />}
        </div>
      )}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
if (!onTelevision) offerTools();
addEventListener("hashchange", begin);
onWaking(refresh);

void begin();
