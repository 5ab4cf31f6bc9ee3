/** The proofreader's page. Hono's `html` escapes everything put into it, so an author's text stays text. */

import { html, raw } from "hono/html";
import type { Checked } from "../../case/check/check-case.ts";
import { answerName } from "../../case/check/phrasing.ts";
import { hasErrors, SEVERITY } from "../../case/format/diagnostics.ts";
import { languageOf } from "../../case/format/language-tags.ts";
import { actionKey, peopleOf, seal, speakerOf } from "../../case/format/rules.ts";
import { stockQuestionOf } from "../../case/format/stock.ts";
import type { Case, Frame, Lead, Passage, Sheet, TableFrame, Variant } from "../../case/format/types.ts";
import { type Markup, renderGraph } from "./graph.ts";
import { phonesByRound } from "./phones.ts";

const STYLE = `
body { font: 17px/1.5 Georgia, serif; color: #221d18; background: #fbf8f1; max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
p, li { max-width: 44rem } h2 { margin-top: 3rem; border-bottom: 2px solid; break-before: page } h4 { margin: 2rem 0 0 }
.cue, .note, table, nav, svg { font-family: system-ui, sans-serif; font-size: 13px } .cue, .note { color: #5d5347; margin: 0 }
.line { margin: 1rem 0; padding-left: .8rem; border-left: 3px solid #ddd4c3; break-inside: avoid } .line p { margin: .15rem 0 }
.varies { border-color: #b3541e } b.lie { color: #a1201a } nav a { margin-right: 1rem; color: #8a3c10 }
.wide { overflow-x: auto } table { border-collapse: collapse } th, td { border: 1px solid #ddd4c3; padding: .2rem .5rem; text-align: left }
.v0 { background: #f6dfc4 } .v1 { background: #d5e7dc } .v2 { background: #dbdcf2 } .v3 { background: #f3d8e2 }
svg { max-width: 100%; font: 11px monospace } polyline { fill: none; stroke: #8b8070 } .either { stroke-dasharray: 4 3 }
rect { stroke: #5d5347; fill: #fff } .question rect { fill: #f6dfc4 } .deduction rect { fill: #d5e7dc }`;

const passage = ({ say, note }: Passage): Markup =>
  html`<div class="line"><p>${say}</p><p class="note">Note: ${note}</p></div>`;

const clockOf = (minutes: number): string => `${Math.floor(minutes / 60)}:${`${minutes % 60}`.padStart(2, "0")}`;

function cue({ when, needs, deal, label, event, free }: Lead): string {
  if (deal) return `${label}, ${deal.deck ? `in the deck ${deal.deck} from` : "dealt in"} round ${deal.round}`;
  const after = needs.map((group) => group.join(" or ")).join(", and ");
  const start = event ? `an event${event.spent ? `, after ${event.spent} spent` : ""}` : when.map(actionKey).join("; ");
  return `${start}${free ? ", free" : ""}${after ? ` (needs ${after})` : ""}`;
}

function clueIn(story: Case, variant: Variant, lead: Lead): Markup | undefined {
  const version = story.versions.find((each) => each.id === lead.id && each.in.includes(variant.id));
  if (!version) return undefined;
  const effects = Object.entries({ finds: version.finds, breaks: version.breaks, backs: version.backs ?? [] }).filter(
    ([, ids]) => ids.length > 0,
  );
  return html`<div class="line ${version.version === lead.id ? "" : "varies"}">
<p class="cue"><b>${version.version}</b>: ${cue(lead)} ${version.lieIn.includes(variant.id) ? html`<b class="lie">A lie.</b>` : ""}</p>
<p>${version.say}</p><p class="note">${version.time && `${[...new Set(version.time)].map(clockOf).join(" to ")}. `}Note: ${version.note} ${effects.map(([verb, ids]) => `It ${verb} ${ids.join(", ")}. `)}</p>
${lead.tooSoon ? html`<p class="note">Too soon: ${lead.tooSoon}</p>` : ""}
${lead.tooLate ? html`<p class="note">Too late: ${lead.tooLate.say} ${lead.tooLate.note}</p>` : ""}</div>`;
}

function sheetOf({ text, goals, acts = [] }: Sheet): Markup {
  return html`<div class="line"><p class="cue">The private sheet</p>${text.map((paragraph) => html`<p>${paragraph}</p>`)}
${acts.map((act) => html`<p class="cue">From round ${act.round}</p>${act.text.map((paragraph) => html`<p>${paragraph}</p>`)}`)}
${goals.map(({ text, wish, clue }) => html`<p class="note">Goal: ${text} (${wish} ${clue})</p>`)}</div>`;
}

function variantScript(story: Case, variant: Variant, index: number): Markup {
  const { frame } = story;
  const sealed = seal(story, variant);
  const linesOf = (speaker?: string): (Markup | undefined)[] =>
    frame.leads.filter((lead) => speakerOf(lead) === speaker).map((lead) => clueIn(story, variant, lead));
  const [culprit, method, motive] = Object.values(variant.answer).map((id) => answerName(frame, id));
  return html`<h2 id="variant-${index}">Variant ${variant.id}</h2>
<p>${method ? `${culprit}, by ${method}, because of ${motive}.` : culprit || "The code is drawn for each night."}</p>
${frame.kind === "table" && phonesByRound(frame, variant)}
<h3>What unlocks what, and what proves what</h3>
<p class="note">White is a free look, orange a question, green a deduction. A dashed arrow is one of several ways in.</p>
<div class="wide">${renderGraph(sealed)}</div>
<h3>The script</h3><p class="note">An orange rule marks words that differ between variants.</p>
<h4>The scene</h4>${linesOf()}
${peopleOf(frame).map(({ id, name, role }) => html`<h4>${name}, ${role}</h4>${variant.sheets?.[id] && sheetOf(variant.sheets[id])}${linesOf(id)}`)}
<h3>Deductions</h3><ul>${sealed.deductions.map(({ because }) => html`<li>${because}</li>`)}</ul>
${sealed.objections && html`<h3>The showdown</h3>${sealed.objections.map(({ say, metBy, reply }) => html`${line("Objection", say)}${line(`Met by ${metBy.join(" or ")}`, reply)}`)}`}
<h3>The ending</h3>${variant.ending.map(passage)}
${Object.entries(variant.endings ?? {}).map(([vote, passages]) => html`<h4>After a vote for: ${vote}</h4>${passages.map(passage)}`)}
${Object.entries(variant.answers ?? {}).map(([question, answer]) => line(`The answer to ${question}`, answer))}`;
}

function clueTable({ frame, variants, versions }: Case): Markup {
  const rows = frame.leads.map((lead) => {
    const own = versions.filter(({ id }) => id === lead.id);
    const cells = variants.map(({ id }) => {
      const at = own.findIndex((version) => version.in.includes(id));
      const version = own[at];
      if (!version) return html`<td>none</td>`;
      const lie = version.lieIn.includes(id) ? html` <b class="lie">lie</b>` : "";
      const shared = version.version === lead.id;
      return html`<td class="${shared ? "" : `v${at % 4}`}" title="${version.note}">${shared ? "same" : version.version}${lie}</td>`;
    });
    return { varies: own.length > 1, row: html`<tr><th scope="row">${lead.id}</th>${cells}</tr>` };
  });
  const heads = variants.map(
    ({ id, answer }) => html`<th scope="col">${id}<br>${Object.values(answer).filter(Boolean).join(", ")}</th>`,
  );
  const sorted = rows.toSorted((a, b) => Number(b.varies) - Number(a.varies));
  return html`<div class="wide"><table><tr><th>Clue</th>${heads}</tr>${sorted.map(({ row }) => row)}</table></div>`;
}

const line = (cue: string, say: string): Markup => html`<div class="line"><p class="cue">${cue}</p><p>${say}</p></div>`;

function freeTalk(frame: Frame): Markup {
  const { suspects, places, things, topics, attempts = [], lostEnding = [] } = frame;
  const answers = peopleOf(frame).flatMap(({ name, answers = {} }) =>
    Object.entries(answers).flatMap(([topic, remarks]) =>
      remarks.map(({ after, say }) => {
        const when = after.length > 0 ? `, after ${after.map((group) => group.join(" or ")).join(" and ")}` : "";
        return line(`${name}: ${stockQuestionOf(topic) ?? topic}${when}`, say);
      }),
    ),
  );
  const common = [...places, ...things, ...topics].flatMap(({ id, anyoneSays }) =>
    anyoneSays ? line(`Anyone: ${id}`, anyoneSays) : [],
  );
  const chat = [...peopleOf(frame), { name: "Anyone", chat: frame.chat }].flatMap(({ name, chat = [] }) =>
    chat.map(({ asked, say }) => line(`${name}: ${asked.join("; ")}`, say)),
  );
  const lines = [
    ...answers,
    ...chat,
    ...common,
    ...attempts.map(({ id, say }) => line(`Attempt: ${id}`, say)),
    ...places.flatMap(({ id, locked }) => (locked ? line(`Locked: ${id}`, locked) : [])),
    ...suspects.flatMap(({ name, ifAccused }) => (ifAccused ? line(`${name}, wrongly accused`, ifAccused) : [])),
    ...lostEnding.map(({ say }) => line("A lost night", say)),
  ];
  return html`${lines.length > 0 ? html`<h3>Free talk</h3>${lines}` : ""}`;
}

function promptings(frame: Frame): Markup {
  const { hints } = frame;
  return html`<h3>Shrugs</h3>${peopleOf(frame).map(({ name, shrugs }) => html`<div class="line"><p class="cue">${name}</p>${shrugs.map((shrug) => html`<p>${shrug}</p>`)}</div>`)}
<h3>Hints</h3><ol>${hints.map(({ toward, nudge, pointer }) => html`<li>${nudge} ${pointer} <span class="note">${toward.join(" or ")}</span></li>`)}</ol>`;
}

function rounds({ suspects, table }: TableFrame): Markup {
  return html`<h3>The roles</h3><ol>${suspects.map(({ intro }) => html`<li>${intro}</li>`)}</ol>
${table.rounds.map(({ title, opening }, index) => html`<h3>Round ${index + 1}: ${title}</h3>${opening.map(passage)}`)}
${table.ballot && html`<h3>The ballot</h3>${table.ballot.map(({ id, ask, options = [] }) => line(id, [ask, ...options.map(({ label }) => label)].join(" / ")))}`}`;
}

export function renderScript(story: Case, { diagnostics, proof }: Checked): string {
  const { frame, variants } = story;
  return String(html`<!doctype html>
<html lang="${languageOf(frame)}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${frame.title}: the script</title><style>${raw(STYLE)}</style>
<svg width="0" height="0" aria-hidden="true"><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><path d="M0 0 8 4 0 8z" fill="#8b8070"/></marker></svg>
<h1>${frame.title}</h1><p>${frame.blurb}</p>
<p class="note">This page holds every spoiler. ${proof && `Par is ${proof.par}.`} ${hasErrors(diagnostics) ? "It is not yet proved." : ""}</p>
<nav><a href="#frame">Every night</a><a href="#table">Clue against variant</a>${variants.map(({ id }, index) => html`<a href="#variant-${index}">Variant ${id}</a> `)}</nav>
<ul>${diagnostics.map(({ code, message }) => html`<li>${SEVERITY[code]} ${code}: ${message}</li>`)}</ul>
<h2 id="frame">Every night</h2><h3>The briefing</h3>${frame.briefing.map(passage)}
${frame.kind === "table" ? rounds(frame) : promptings(frame)}${freeTalk(frame)}
<h2 id="table">Clue against variant</h2>${clueTable(story)}
${variants.map((variant, index) => variantScript(story, variant, index))}
</html>`);
}
