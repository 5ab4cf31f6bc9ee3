import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import type { PageState, ShelfCase } from "../../game/page-contract.ts";
import { loadLanguage } from "../shared/grammars.ts";
import { keep } from "../shared/kept.ts";
import { Masthead, OneField } from "../shared/parts.tsx";
import { preferredLanguage } from "../shared/preference.ts";
import { onWaking } from "../shared/requests.ts";
import { setTitle } from "../shared/shop.ts";
import { pageLanguage, pageWords, showIn } from "../shared/words.ts";
import { caseInAddress, onTelevision, path, watchAddress } from "./address.ts";
import { arrive, begin, openGame } from "./arriving.ts";
import { closeSheet, Notice } from "./dialog.tsx";
import { pageFor } from "./kinds.ts";
import { LanguagePicker } from "./languages.tsx";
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
      <h1>{pageWords("private.title")}</h1>
      <OneField
        id="token"
        label={pageWords("private.token")}
        action={pageWords("private.enter")}
        secret
        onSend={signIn}
      />
    </main>
  );
}

function Unreached(): JSX.Element {
  return (
    <main class="sheet">
      <h1>{pageWords("shelf.didNotLoad")}</h1>
      <button type="button" class="primary" onClick={begin}>
        {pageWords("button.tryAgain")}
      </button>
    </main>
  );
}

function WaitingTelevision(): JSX.Element {
  return (
    <main class="sheet">
      <h1>{pageWords("television.title")}</h1>
      <p>{pageWords("television.howTo")}</p>
      <OneField
        id="code"
        label={pageWords("code.game")}
        action={pageWords("television.show")}
        placeholder={pageWords("code.gamePlaceholder")}
        keepsText
        onSend={openGame}
      />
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

/** The open night, if it is what the address asks for. */
function shownNight(): PageState | undefined {
  const state = store.state.value;
  if (!state || !store.shelf.value || store.needsToken.value) return undefined;
  const isAsked = onTelevision ? pageFor(state.view.kind).suitsTelevision : state.view.case === caseInAddress.value;
  return isAsked ? state : undefined;
}

function titleFor(cases: ShelfCase[] = [], state?: PageState): string | undefined {
  if (onTelevision) return pageWords("site.tableTitle");
  if (path.value === "/record") return pageWords("record.title");
  return state?.view.title ?? cases.find(({ id }) => id === caseInAddress.value)?.title;
}

function Screen(): JSX.Element {
  const [cases, state] = [ownShelf.value, shownNight()];
  const { Night } = pageFor(state?.view.kind ?? "");
  const night = state && `${state.game} ${state.view.case} ${state.startedAt}`;
  const title = titleFor(cases, state);
  useEffect(() => setTitle(title), [title, pageLanguage()]);
  // Nothing that was open in one night carries over to the next.
  useEffect(
    () => () => {
      [aside.value, notebookView.value] = [undefined, "notes"];
      closeSheet();
    },
    [night],
  );
  if (night && cases)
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
          <LanguagePicker />
          <a href="/record">{pageWords("site.myRecord")}</a>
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

await loadLanguage(preferredLanguage.value).catch(() => {});
effect(() => showIn(shownNight()?.view.language ?? preferredLanguage.value));
render(<App />, document.getElementById("app") as HTMLElement);
if (!onTelevision) offerTools();
watchAddress(arrive);
addEventListener("hashchange", begin);
onWaking(() => (store.shelf.value ? refresh() : begin()));
// Another tab has started this browser's game.
addEventListener("storage", () => store.shelf.value && !store.state.value && refresh());

void begin();
