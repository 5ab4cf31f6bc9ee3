/** The shelf of cases, and a case's front page. */

import type { JSX } from "preact";
import type { CaseRecord, ShelfCase } from "../../game/page-contract.ts";
import { writtenCode } from "../shared/codes.ts";
import { recentGames } from "../shared/games.ts";
import { OneField } from "../shared/parts.tsx";
import { nameOfLanguage } from "../shared/preference.ts";
import { SHOP } from "../shared/shop.ts";
import { listed, pageLanguage, pageWords } from "../shared/words.ts";
import { addressOf, go } from "./address.ts";
import { openGame } from "./arriving.ts";
import { Cover, tintOf } from "./cover.tsx";
import { inShelfOrder, pageFor } from "./kinds.ts";
import { CaseLanguages } from "./languages.tsx";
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
    return record.notes > 0 ? pageWords("record.halfPlayed", { count: record.notes }) : pageWords("record.opened");
  if (record?.solved) return pageWords("record.solved", { count: record.bestScore ?? 0 });
  return record?.played ? pageWords("record.unsolved") : undefined;
}

function CaseCard({ story, badge }: { story: ShelfCase; badge?: string }): JSX.Element {
  const record = recordOf(story);
  const isLocked = story.locked && !record;
  const standing = isLocked ? pageWords("shelf.needsCode") : (standingOf(record) ?? badge);
  const credits = [
    story.author && pageWords("shelf.author", { author: story.author }),
    story.version && pageWords("shelf.version", { version: story.version }),
    story.warnings && pageWords("shelf.warnings", { warnings: listed(story.warnings, "narrow") }),
    story.language !== pageLanguage() &&
      pageWords("shelf.playedIn", {
        languages: listed(story.languages.map((tag) => nameOfLanguage(tag, pageLanguage()))),
      }),
  ];
  const action = !record
    ? pageWords("shelf.open")
    : record.isOpen
      ? pageWords("shelf.carryOn")
      : pageWords("shelf.seeEnding");
  const naming = (action: string): string => pageWords("shelf.actionOnCase", { action, title: story.title });
  const isCurrent = record && store.state.value?.view.case === story.id;
  const open = (): unknown => (isCurrent ? go(addressOf(story.id)) : play("start_case", { case: story.id }));
  return (
    <li class="tinted" style={tintOf(story)}>
      <Cover cover={story} />
      {standing && <b class="standing">{standing}</b>}
      <p class="overline">
        {pageWords("shelf.kindAndLength", { kind: pageFor(story.kind).label, minutes: story.minutes })}
      </p>
      <h2 lang={story.language}>
        <a href={addressOf(story.id)}>{story.title}</a>
      </h2>
      <p class="blurb">
        <span lang={story.language}>{story.blurb}</span>
        {credits.some(Boolean) && <small class="fine">{credits.filter(Boolean).join(" · ")}</small>}
      </p>
      {!isLocked && <CaseLanguages story={story} isBegun={record !== undefined} />}
      {isLocked ? (
        <div class="chips">
          {story.shopUrl && (
            <a class="button primary" href={story.shopUrl} rel="noreferrer" aria-label={naming(pageWords("shelf.buy"))}>
              {pageWords("shelf.buy")}
            </a>
          )}
          <button type="button" onClick={() => document.getElementById("unlock")?.focus()}>
            {pageWords("shelf.haveCode")}
          </button>
        </div>
      ) : (
        <button type="button" class="primary" aria-label={naming(action)} onClick={open}>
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
      <h1 class={story ? "overline" : ""}>{story ? pageWords("shelf.oneCase") : pageWords("shelf.noSuchCase")}</h1>
      <ul class="shelf">{story && <CaseCard story={story} />}</ul>
      {story?.locked && <UnlockForm />}
      <a href="/">{pageWords("shelf.seeAll")}</a>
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
        {new Set(cases.map(({ kind }) => kind)).size > 1 && <p class="overline">{pageWords("shelf.overline")}</p>}
        <h1>{pageWords("shelf.headline")}</h1>
        <p>{pageWords("shelf.welcome")}</p>
      </div>
      <ul class="shelf">
        {ordered.map((story) => (
          <CaseCard
            key={story.id}
            story={story}
            badge={isNew && story === ordered.find(({ locked }) => !locked) ? pageWords("shelf.startHere") : undefined}
          />
        ))}
      </ul>
      {cases.some(({ locked }) => locked) && <UnlockForm />}
      <section class="panel follow">
        <h2>{pageWords("follow.title")}</h2>
        <p>
          <a href="/chat">{pageWords("follow.connect")}</a>
        </p>
        <p>{pageWords("follow.howTo")}</p>
        <OneField
          id="code"
          label={pageWords("code.game")}
          action={pageWords("follow.action")}
          placeholder={pageWords("code.gamePlaceholder")}
          onSend={openGame}
        />
        <div class="chips">
          {others.map((game) => (
            <button type="button" key={game} onClick={() => openGame(game)}>
              {pageWords("follow.backTo", { code: writtenCode(game) })}
            </button>
          ))}
        </div>
      </section>
      <p class="fine">
        <a href="/join">{pageWords("site.joinTable")}</a> · <a href="/voice">{pageWords("simulator.title")}</a> ·{" "}
        <a href="/privacy">{pageWords("site.privacy")}</a> · <a href="/terms">{pageWords("site.terms")}</a> ·{" "}
        <button type="button" class="link" onClick={showRail}>
          {pageWords("menu.agent")}
        </button>
        {SHOP.contact && ` · ${pageWords("site.contact", { contact: SHOP.contact })}`}
      </p>
    </main>
  );
}
