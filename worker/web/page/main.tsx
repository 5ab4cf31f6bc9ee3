import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import type { ShelfCase } from "../../game/page-contract.ts";
import { keep } from "../shared/kept.ts";
import { Masthead, OneField } from "../shared/parts.tsx";
import { onWaking } from "../shared/requests.ts";
import { SHOP } from "../shared/shop.ts";
import { caseInAddress, onTelevision, path, watchAddress } from "./address.ts";
import { arrive, begin, openGame } from "./arriving.ts";
import { closeSheet, Notice } from "./dialog.tsx";
import { pageFor } from "./kinds.ts";
import { aside, movesShown, notebookView } from "./moves.ts";
import { Rail } from "./rail.tsx";
import { RecordPage } from "./record.tsx";
import { FrontPage, ShelfOfCases } from "./shelf.tsx";
import { refresh, store } from "./store.ts";
import { ownShelf } from "./unlocking.tsx";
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

function Unreached(): JSX.Element {
  return (
    <main class="sheet">
      <h1>The cases did not load</h1>
      <button type="button" class="primary" onClick={begin}>
        Try again
      </button>
    </main>
  );
}

function WaitingTelevision(): JSX.Element {
  return (
    <main class="sheet">
      <h1>The shared screen</h1>
      <p>Start a table game, and ask the host for the game code. This screen shows only what everyone knows.</p>
      <OneField id="code" label="Game code" action="Show" placeholder="five words" keepsText onSend={openGame} />
    </main>
  );
}

function OutsideANight({ cases }: { cases?: ShelfCase[] }): JSX.Element | null {
  if (store.needsToken.value) return <TokenPrompt />;
  if (!cases) return store.notice.value ? <Unreached /> : null;
  if (onTelevision) return <WaitingTelevision />;
  if (path.value === "/record") return <RecordPage cases={cases} />;
  const wanted = caseInAddress.value;
  return wanted ? <FrontPage story={cases.find(({ id }) => id === wanted)} /> : <ShelfOfCases cases={cases} />;
}

function Screen(): JSX.Element {
  const [cases, state] = [ownShelf.value, store.state.value];
  const { Night, suitsTelevision } = pageFor(state?.view.kind ?? "");
  const isAsked = onTelevision ? suitsTelevision : state?.view.case === caseInAddress.value;
  const night =
    cases && state && isAsked && !store.needsToken.value && `${state.game} ${state.view.case} ${state.startedAt}`;
  const title =
    cases?.find(({ id }) => id === caseInAddress.value)?.title ?? (path.value === "/record" && "Your record");
  useEffect(() => {
    if (!onTelevision) document.title = title ? `${title} | ${SHOP.name}` : SHOP.name;
  }, [title]);
  // Nothing that was open in one night carries over to the next.
  useEffect(
    () => () => {
      [aside.value, notebookView.value] = [undefined, "notes"];
      closeSheet();
    },
    [night],
  );
  if (night)
    return (
      <Night
        key={night}
        state={state}
        cover={cases.find(({ id }) => id === state.view.case)}
        onTelevision={onTelevision}
      />
    );
  return (
    <div class="wide">
      {!onTelevision && (
        <Masthead>
          <a href="/record">My record</a>
        </Masthead>
      )}
      <OutsideANight cases={cases} />
    </div>
  );
}

function App(): JSX.Element {
  return (
    <div class="site" data-moves={movesShown.value}>
      <Screen />
      {!onTelevision && <Rail />}
      <Notice />
    </div>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
if (!onTelevision) offerTools();
watchAddress(arrive);
addEventListener("hashchange", begin);
onWaking(() => (store.shelf.value ? refresh() : begin()));
// Another tab has started this browser's game.
addEventListener("storage", () => store.shelf.value && !store.state.value && refresh());

void begin();
