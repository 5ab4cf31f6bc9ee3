/** For a table case: what each phone holds in each round, at a full table. */

import { html } from "hono/html";
import { holdersOf, mostPlayers } from "../../case/format/table-rules.ts";
import type { Goal, Lead, Sheet, TableFrame, Variant } from "../../case/format/types.ts";
import type { Markup } from "./graph.ts";

const cardOf = ({ label, needs }: Lead): string =>
  needs.length > 0 ? `${label} (after ${needs.map((group) => group.join(" or ")).join(" and ")})` : `${label}`;

const goalOf = ({ text, wish, clue, points = 1 }: Goal): string =>
  `Goal: ${text} (${`${wish} ${clue}`.trim()}, ${points})`;

function holdingsOf(frame: TableFrame, round: number, holds: (lead: Lead) => boolean, sheet?: Sheet): Markup {
  const held = [
    ...(sheet && round === 1 ? ["The sheet"] : []),
    ...(sheet?.acts ?? []).filter((act) => act.round === round).map(() => "A new act"),
    ...(sheet?.goals ?? []).filter((goal) => (goal.round ?? 1) === round).map(goalOf),
    ...frame.leads.filter((lead) => lead.deal?.round === round && holds(lead)).map((lead) => `Card: ${cardOf(lead)}`),
  ];
  return html`<td>${held.map((each) => html`<div>${each}</div>`)}</td>`;
}

export function phonesByRound(frame: TableFrame, { sheets = {} }: Variant): Markup {
  const { rounds, decks = [] } = frame.table;
  const row = (name: string, holds: (lead: Lead) => boolean, sheet?: Sheet): Markup =>
    html`<tr><th scope="row">${name}</th>${rounds.map((_, at) => holdingsOf(frame, at + 1, holds, sheet))}</tr>`;
  const heads = rounds.map(({ title, minutes, tokens, talks }, at) => {
    const rules = Object.entries({ minutes, tokens, "private talks": talks }).filter(([, amount]) => amount);
    return html`<th scope="col">${at + 1}. ${title}<br>${rules.map(([what, amount]) => `${what}: ${amount}`).join(", ")}</th>`;
  });
  const roles = frame.suspects.map(({ id, name }, at) =>
    row(at < mostPlayers(frame) ? name : `${name}, voiced`, (lead) => holdersOf(lead).includes(id), sheets[id]),
  );
  return html`<h3>What each phone is given in each round</h3>
<p class="note">A phone keeps all that it was given before. The cards of a role that nobody takes go to everyone.</p>
<div class="wide"><table><tr><th>Phone</th>${heads}</tr>${roles}
${row("Everyone", (lead) => holdersOf(lead).length === 0 && !lead.deal?.deck)}
${decks.map(({ id, label, cost }) => row(`Deck: ${label}, costing ${cost}`, ({ deal }) => deal?.deck === id))}</table></div>`;
}
