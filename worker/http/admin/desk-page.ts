/** The desk. Hono's `html` escapes all that is put into it, so a player's phrase stays text. */

import { html } from "hono/html";
import { DAY_MS, keepsPhrases, type Settings } from "../../base/settings.ts";
import type { Tallies, TitleCounts } from "../../game/counts.ts";
import type { CodeCounts } from "../../objects/codes.ts";
import type { Markup } from "../pages/layout.ts";
import { page } from "../pages/layout.ts";

export interface Title extends TitleCounts {
  case: string;
  title: string;
  codes?: CodeCounts;
}

const DAYS_SHOWN = 30;
const ROWS_SHOWN = 12;

const commonest = (tallies: Tallies): Tallies => tallies.toSorted((a, b) => b.times - a.times).slice(0, ROWS_SHOWN);

function bars(heading: string, rows: Tallies): Markup | undefined {
  const most = Math.max(0, ...rows.map(({ times }) => times));
  const row = ({ key: label, times }: Tallies[number]): Markup =>
    html`<tr><th scope="row">${label}</th><td><svg viewBox="0 0 100 6" preserveAspectRatio="none" aria-hidden="true"><rect width="${(100 * times) / most}" height="6"/></svg></td><td>${times}</td></tr>`;
  return most > 0 ? html`<table class="bars"><caption>${heading}</caption>${rows.map(row)}</table>` : undefined;
}

function byDay(days: Tallies, now: number): Markup {
  const counted = new Map(days.map(({ key, times }) => [key, times]));
  const shown = Array.from({ length: DAYS_SHOWN }, (_, at) =>
    new Date(now - (DAYS_SHOWN - 1 - at) * DAY_MS).toISOString().slice(0, 10),
  );
  const most = Math.max(1, ...shown.map((day) => counted.get(day) ?? 0));
  const column = (day: string, at: number): Markup => {
    const height = 0.3 + (30 * (counted.get(day) ?? 0)) / most;
    return html`<rect x="${at * 4}" y="${31 - height}" width="3" height="${height}"><title>${day}: ${counted.get(day) ?? 0}</title></rect>`;
  };
  return html`<figure><figcaption>Nights begun each day</figcaption>
<svg viewBox="0 0 120 31" role="img" aria-label="Nights begun on each of the last ${DAYS_SHOWN} days, at most ${most}">${shown.map(column)}</svg>
<p class="fine">${shown[0]} to today, in UTC. The tallest is ${most}.</p></figure>`;
}

function section({ title, begun, ends, hints, days, stoppedAt, phrases, codes }: Title, now: number): Markup {
  const finished = ends.solved + ends.lost + ends.gave_up;
  const figures = {
    "Nights begun": begun,
    Finished: finished,
    "Solved, of those": finished > 0 ? `${Math.round((100 * ends.solved) / finished)}%` : "–",
    "Hints taken": hints,
    ...(codes && { "Codes used": `${codes.used} of ${codes.made}`, Revoked: codes.revoked }),
  };
  const named = { Solved: ends.solved, Lost: ends.lost, "Gave up": ends.gave_up, "Restarted or left": ends.left };
  const endings = Object.entries(named).map(([key, times]) => ({ key, times }));
  const clues: Tallies = commonest(stoppedAt).map(({ key, times }) => ({ key: key || "before any clue", times }));
  return html`<section><h2>${title}</h2>
<dl>${Object.entries(figures).map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}</dl>
<div class="charts">${begun > 0 ? byDay(days, now) : ""}${bars("How nights ended", endings)}
${bars("The last clue before giving up or leaving", clues)}${bars("Phrases that were not understood", commonest(phrases))}</div></section>`;
}

export function deskPage(settings: Settings, titles: readonly Title[], now: number): Promise<Response> {
  const phrases = keepsPhrases(settings)
    ? html`<a href="/desk/phrases.csv">All the phrases, as CSV</a>.`
    : "Set DESK_PHRASES to true to see the phrases that were not understood.";
  const body = html`<main class="desk"><p class="overline">${settings.SHOP_NAME}</p><h1>The desk</h1>
<p class="fine">A night counts from its first move. Its hints and phrases count when it ends, and one that is just left ends when its game expires. ${phrases}</p>
${titles.map((title) => section(title, now))}</main>`;
  return page(`The desk | ${settings.SHOP_NAME}`, body, {
    head: html`<link rel="stylesheet" href="/assets/desk.css">`,
  });
}
