/** The shelf of cases, and a case's front page. */

import type { JSX } from "preact";
import type { CaseRecord, ShelfCase } from "../../game/page-contract.ts";
import { counted } from "../../language/en/plurals.ts";
import { recentGames } from "../shared/games.ts";
import { OneField } from "../shared/parts.tsx";
import { SHOP } from "../shared/shop.ts";
import { addressOf, go } from "./address.ts";
import { openGame } from "./arriving.ts";
import { Cover, tintOf } from "./cover.tsx";
import { inShelfOrder, pageFor } from "./kinds.ts";
import { play } from "./moves.ts";
import { showRail } from "./rail-switch.ts";
import { isVisiting, store } from "./store.ts";
import { UnlockForm } from "./unlocking.tsx";

/** A visitor's shelf shows only the night that they are following. */
export function recordOf({ id }: ShelfCase): CaseRecord | undefined {
  const state = store.state.value;
  return state && (!isVisiting(state) || state.view.case === id)
    ? state.record.find((each) => each.case === id)
    : undefined;
}

export function standingOf(record: CaseRecord | undefined): string | undefined {
  if (record?.isOpen && (record.notes > 0 || !record.played))
    return record.notes > 0 ? `Half played · ${counted(record.notes, "note")}` : "Opened";
  if (record?.solved) return `Solved · ${counted(record.bestScore ?? 0, "point")}`;
  return record?.played ? "Unsolved" : undefined;
}

function CaseCard({ story, badge }: { story: ShelfCase; badge?: string }): JSX.Element {
  const record = recordOf(story);
  const isLocked = story.locked && !record;
  const standing = isLocked ? "Needs a code" : (standingOf(record) ?? badge);
  const credits = [
    story.author && `By ${story.author}`,
    story.version && `Version ${story.version}`,
    story.warnings && `Content: ${story.warnings.join(", ")}`,
  ];
  const action = !record ? "Open the case" : record.isOpen ? "Carry on" : "See how it ended";
  const isCurrent = record && store.state.value?.view.case === story.id;
  const open = (): unknown => (isCurrent ? go(addressOf(story.id)) : play("start_case", { case: story.id }));
  return (
    <li class="tinted" style={tintOf(story)}>
      <Cover cover={story} />
      {standing && <b class="standing">{standing}</b>}
      <p class="overline">
        {pageFor(story.kind).label} · {story.minutes} minutes
      </p>
      <h2>
        <a href={addressOf(story.id)}>{story.title}</a>
      </h2>
      <p class="blurb">
        {story.blurb}
        {credits.some(Boolean) && <small class="fine">{credits.filter(Boolean).join(" · ")}</small>}
      </p>
      {isLocked ? (
        <div class="chips">
          {story.shopUrl && (
            <a class="button primary" href={story.shopUrl} rel="noreferrer" aria-label={`Buy it: ${story.title}`}>
              Buy it
            </a>
          )}
          <button type="button" onClick={() => document.getElementById("unlock")?.focus()}>
            I have a code
          </button>
        </div>
      ) : (
        <button type="button" class="primary" aria-label={`${action}: ${story.title}`} onClick={open}>
          {action}
        </button>
      )}
    </li>
  );
}

/** Where a link to a case leads someone who has not begun it. */
export function FrontPage({ story }: { story?: ShelfCase }): JSX.Element {
  return (
    <main class="front">
      <h1 class={story ? "overline" : ""}>{story ? "A sealed case" : "No case has that address"}</h1>
      <ul class="shelf">{story && <CaseCard story={story} />}</ul>
      {story?.locked && <UnlockForm />}
      <a href="/">See all the cases</a>
    </main>
  );
}

export function ShelfOfCases({ cases }: { cases: ShelfCase[] }): JSX.Element {
  const others = recentGames().filter((game) => game !== store.state.value?.game);
  const isNew = !cases.some(recordOf);
  const ordered = inShelfOrder(cases);
  return (
    <main>
      <div class="welcome">
        <p class="overline">Mysteries for one detective, or a table of friends</p>
        <h1>Nobody here knows who did it.</h1>
        <p>The answer stays sealed on the server until you find it. Search, question, break a lie, and accuse.</p>
      </div>
      <ul class="shelf">
        {ordered.map((story) => (
          <CaseCard
            key={story.id}
            story={story}
            badge={isNew && story === ordered.find(({ locked }) => !locked) ? "Start here" : undefined}
          />
        ))}
      </ul>
      {cases.some(({ locked }) => locked) && <UnlockForm />}
      <section class="panel follow">
        <h2>Playing with an assistant?</h2>
        <p>Ask it for your game code, and the notebook fills in here as you talk.</p>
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
        <a href="/join">Join a table game</a> · <a href="/voice">Voice simulator</a> · <a href="/privacy">Privacy</a> ·{" "}
        <a href="/terms">Terms</a> ·{" "}
        <button type="button" class="link" onClick={showRail}>
          What a browser agent may do
        </button>
        {SHOP.contact && ` · Contact: ${SHOP.contact}`}
      </p>
    </main>
  );
}
