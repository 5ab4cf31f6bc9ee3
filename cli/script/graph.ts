/** The picture of what unlocks what, and what proves what. */

import { type Edge, Graph, layout } from "@dagrejs/dagre";
import { html } from "hono/html";
import { answerName } from "../../case/check/phrasing.ts";
import { prerequisitesOf } from "../../case/check/prerequisites.ts";
import { clueRulesOf } from "../../case/format/clue-rules.ts";
import { DIGITS, held, isMet, knownFrom, requirementsOf } from "../../case/format/rules.ts";
import type { Frame, Needs, Sealed } from "../../case/format/types.ts";

export type Markup = ReturnType<typeof html>;

interface Node {
  kind: "look" | "question" | "deduction";
  lines: string[];
  title: string;
}

const LINE_HEIGHT = 15;
const LETTER_WIDTH = 6.8;

function conclusion(frame: Frame, rulesOut: readonly string[]): string[] {
  return [frame.suspects, frame.methods, frame.motives].flatMap((options) => {
    const left = options.filter(({ id }) => !rulesOut.includes(id));
    if (left.length === 1) return [`so: ${answerName(frame, left[0]?.id ?? "")}`];
    return options.filter(({ id }) => rulesOut.includes(id)).map(({ id }) => `not ${answerName(frame, id)}`);
  });
}

/** One variant's clues that lead to a deduction. A dashed arrow is one of several ways in. */
export function renderGraph({ frame, clues, deductions }: Sealed): Markup {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 12, ranksep: 44, marginx: 8, marginy: 8 });
  const nodes = new Map<string, Node>();
  const add = (id: string, node: Node): void => {
    nodes.set(id, node);
    graph.setNode(id, {
      width: 16 + LETTER_WIDTH * Math.max(...node.lines.map(({ length }) => length)),
      height: 12 + LINE_HEIGHT * node.lines.length,
    });
  };
  const given = knownFrom(frame, []);
  const link = (needs: Needs, to: string): void => {
    for (const group of needs.filter((each) => !isMet([each], given))) {
      const sources = clues.filter(
        ({ id, version, finds, gives }) =>
          id !== to && [id, version, ...finds, ...gives.map(held)].some((each) => group.includes(each)),
      );
      for (const { id } of sources.filter((source) => nodes.has(source.id)))
        graph.setEdge(id, to, { dashed: sources.length > 1 });
    }
  };

  const withDigits = clues.filter(({ note }) => DIGITS.some((digit) => note.includes(digit))).map(({ id }) => id);
  const leads = prerequisitesOf({ frame, versions: clues })([
    ...deductions.flatMap(({ from }) => from.flat()),
    ...withDigits,
  ]);
  for (const lead of leads) {
    const { id, when } = lead;
    const clue = clues.find((each) => each.id === id);
    if (clue)
      add(id, {
        kind: when.some((action) => clueRulesOf(frame).isCounted(action, lead)) ? "question" : "look",
        lines: [clue.version],
        title: clue.note,
      });
  }
  for (const { id, needs, when } of leads.filter((lead) => nodes.has(lead.id)))
    link([...needs, ...[0, 1].map((at) => when.flatMap((action) => requirementsOf(action)[at] ?? []))], id);
  for (const [index, { from, rulesOut, because }] of deductions.entries()) {
    add(`#${index}`, { kind: "deduction", lines: conclusion(frame, rulesOut), title: because });
    link(from, `#${index}`);
  }
  layout(graph);

  const arrows = graph.edges().map((edge: Edge) => {
    const { points, dashed } = graph.edge(edge) as { points: { x: number; y: number }[]; dashed: boolean };
    return html`<polyline class="${dashed ? "either" : ""}" marker-end="url(#arrow)" points="${points.map(({ x, y }) => `${x.toFixed(0)},${y.toFixed(0)}`).join(" ")}"/>`;
  });
  const boxes = [...nodes].map(([id, { kind, lines, title }]) => {
    const { x, y, width, height } = graph.node(id);
    const texts = lines.map((line, row) => html`<text x="8" y="${17 + row * LINE_HEIGHT}">${line}</text>`);
    return html`<g class="${kind}" transform="translate(${x - width / 2} ${y - height / 2})"><title>${title}</title><rect rx="4" width="${width}" height="${height}"/>${texts}</g>`;
  });
  const { width = 0, height = 0 } = nodes.size > 0 ? graph.graph() : {};
  return html`<svg role="img" aria-label="What unlocks what, and what proves what" viewBox="0 0 ${width} ${height}" width="${width}">${arrows}${boxes}</svg>`;
}
