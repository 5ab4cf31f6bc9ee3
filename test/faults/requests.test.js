import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { player, post, send } from "../support/http.js";
import { featured, library, rooms, tables } from "../support/library.js";
import { bearer, OAUTH, oauthClient } from "../support/oauth.js";
import { seeded } from "../support/random.js";
import { startServer } from "../support/server.js";
import { keyOf, layTable } from "../support/tables.js";
import { badRequests } from "./bad-requests.js";
import { SEED, SIZE } from "./size.js";

const MARKER = "zqsealedqz";
const LEAK = new RegExp(`${MARKER}|\\bat \\S+ \\(|\\.[jt]s:\\d+|(?:Type|Range|Reference|Syntax)Error`);
const AT_ONCE = 8;
const REQUESTS_TO_A_SOCKET = 250;

/** Marks all that the victims have not been told: everything sealed but the clues that a table deals to everyone. */
function marked(story) {
  const mark = (passage) => ({ ...passage, say: MARKER, note: MARKER });
  const isPublic = ({ id }) => story.frame.leads.some((lead) => lead.id === id && lead.deal && !lead.deal.to);
  const markSheets = (sheets) =>
    sheets && Object.fromEntries(Object.keys(sheets).map((role) => [role, { text: [MARKER], goals: [] }]));
  return {
    ...story,
    versions: story.versions.map((version) => (isPublic(version) ? version : mark(version))),
    variants: story.variants.map((variant) => ({
      ...variant,
      ending: variant.ending.map(mark),
      sheets: markSheets(variant.sheets),
    })),
    deductions: story.deductions.map((deduction) => ({ ...deduction, because: MARKER })),
  };
}

async function victimsOn(server) {
  const [guest, escaper, linked] = [
    player(server),
    player(server),
    player(server, bearer(await (await oauthClient(server)).link())),
  ];
  for (const [call, { frame }] of [
    [guest, featured],
    [escaper, rooms[0]],
    [linked, featured],
  ]) {
    await call("start_case", { case: frame.id });
    await call("give_up");
  }
  const { host, join, step } = await layTable(server, tables[0], tables[0].frame.suspects.length);
  await step("start");
  const read = await send(`${server.origin}/api/play`, {
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ game: guest.game }),
  });
  return {
    games: [guest, escaper, linked, host].map(({ game }) => game),
    join,
    seatKey: keyOf("Ada"),
    ticket: read.json.ticket,
  };
}

/** A genuine socket, sent a message that it must not take. */
async function talkOnASocket({ origin }, { join, seatKey, ticket }, random) {
  const [path, pass] = random.pick([
    ["/api/live", ticket],
    ["/api/seat/live", `${join}.${seatKey}`],
  ]);
  const socket = new WebSocket(origin.replace("http", "ws") + path, ["sealed-case", pass]);
  await once(socket, "open");
  socket.send(random.pick(['{"type":"leave"}', new Uint8Array(random.below(5000))]));
  assert.equal((await once(socket, "close"))[0].code, 1003);
}

test(`${SIZE.badRequests} bad requests get no 5xx, stack trace or case text, and change nobody's game`, async (context) => {
  const settings = { ...OAUTH, GUESTS: "true", ACCESS_TOKEN: "the-operator's" };
  const server = await startServer({ withAssets: true, rigged: true, cases: library.map(marked), settings });
  context.after(() => server.stop());
  const victims = await victimsOn(server);
  const stored = () => Promise.all(victims.games.map(async (game) => (await server.rows(game)).rows));
  const before = await stored();
  const random = seeded(SEED);
  const next = badRequests(
    random,
    (await post(server.url, { id: 1, method: "tools/list" })).json.result.tools,
    victims,
  );

  const faults = new Map();
  const statuses = {};
  let sent = 0;
  const sendMany = async () => {
    while (sent < SIZE.badRequests) {
      const number = ++sent;
      const { kind, path, ...request } = next();
      // Many addresses, or the limit on guessing would answer nearly every attempt to sign in.
      const headers = { ...request.headers, "cf-connecting-ip": `192.0.2.${Math.floor(number / 400) % 256}` };
      const { status, text } = await send(server.origin + path, { ...request, headers });
      statuses[status] = (statuses[status] ?? 0) + 1;
      const isScript = path.startsWith("/assets/page.js") && status === 200;
      if (status >= 500 || text.includes('try_again\\"') || (!isScript && LEAK.test(text)))
        faults.set(
          kind,
          `${request.method} ${path.slice(0, 200)} ${JSON.stringify(request).slice(0, 500)} gave ${status} ${text.slice(0, 300)}`,
        );
      if (number % REQUESTS_TO_A_SOCKET === 0) await talkOnASocket(server, victims, random);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, sendMany));
  context.diagnostic(JSON.stringify(statuses));
  assert.deepEqual(Object.fromEntries(faults), {});
  assert.deepEqual(await stored(), before);
  assert.deepEqual(server.logs.filter((line) => line.includes(MARKER) || line.includes('"failure"')).slice(0, 3), []);
  assert.match((await player(server)("search_location", { game: victims.games[1] })).description, LEAK);
});
