import type { JSX } from "preact";
import type { ShelfCase } from "../../game/page-contract.ts";
import { OneField } from "../shared/parts.tsx";
import { Cover, tintOf } from "./cover.tsx";
import { pageFor } from "./kinds.ts";
import { call, openGame, recentGames, store } from "./store.ts";

export function ShelfOfCases({ cases }: { cases: ShelfCase[] }): JSX.Element {
  const state = store.state.value;
  const fresh = state?.readOnly || state?.key === "elsewhere";
  const others = recentGames().filter((game) => game !== state?.game);
  return (
    <main>
      <div class="welcome">
        <p class="overline">Mysteries for one detective, or a table of friends</p>
        <h1>Nobody here knows who did it.</h1>
        <p>
          The culprit is drawn afresh each night and stays sealed on the server. Search, question, break a lie, and
          accuse.
        </p>
      </div>
      <ul class="shelf">
        {cases.map((each) => (
          <li key={each.id} class="tinted" style={tintOf(each)}>
            <Cover cover={each} />
            <p class="overline">
              {pageFor(each.kind).label} · {each.minutes} minutes
            </p>
            <h2>{each.title}</h2>
            <p>{each.blurb}</p>
            <button
              type="button"
              class="primary"
              aria-label={`Open the case: ${each.title}`}
              onClick={() => call("start_case", { case: each.id }, { fresh })}
            >
              Open the case
            </button>
          </li>
        ))}
      </ul>
      <section class="panel follow">
        <h2>Playing by voice?</h2>
        <p>Ask your assistant for your game code, and the notebook fills in here as you talk.</p>
        <OneField id="code" label="Game code" action="Follow" placeholder="five words" onSend={openGame} />
        <div class="chips">
          {others.map((game) => (
            <button type="button" key={game} onClick={() => openGame(game)}>
              Back to {game}
            </button>
          ))}
        </div>
      </section>
      <p class="fine">
        <a href="/join">Join a table game</a> · <a href="/privacy">Privacy</a> · <a href="/terms">Terms</a>
      </p>
    </main>
  );
}
