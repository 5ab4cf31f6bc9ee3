import { type JSX, render } from "preact";
import { keep } from "../shared/kept.ts";
import { Masthead, OneField } from "../shared/parts.tsx";
import { Night } from "./night.tsx";
import { Rail } from "./rail.tsx";
import { ShelfOfCases } from "./shelf.tsx";
import { begin, refresh, table, update, watchers } from "./table.ts";
import { offerTools } from "./webmcp.ts";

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

function App(): JSX.Element {
  const { shelf, state, browsing, notice, needsToken } = table;
  const playing = state && !browsing;
  return (
    <>
      <Masthead>
        {state && (
          <button type="button" class="quiet" onClick={() => update({ browsing: !browsing })}>
            {browsing ? "Your case" : "Cases"}
          </button>
        )}
        <a href="/voice">Voice</a>
      </Masthead>
      <div role="alert">{notice && <p class="notice">{notice}</p>}</div>
      {needsToken && <TokenPrompt />}
      {shelf && !needsToken && (
        <div class="with-rail">
          {playing ? (
            <Night key={state.view.case} state={state} cover={shelf.cases.find(({ id }) => id === state.view.case)} />
          ) : (
            <ShelfOfCases cases={shelf.cases} />
          )}
          <Rail />
        </div>
      )}
    </>
  );
}

watchers.add(() => render(<App />, document.getElementById("app") as HTMLElement));
offerTools();
addEventListener("hashchange", begin);
// A sleeping phone loses its socket without being told.
addEventListener("online", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
update({});
void begin();
