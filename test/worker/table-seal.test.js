// The seal, once for each seat: nobody's bytes depend on what they have not been shown.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { post, send, toolCall } from "../support/http.js";
import { TABLE_LEAKS } from "../support/leaks.js";
import { tables } from "../support/library.js";
import { seeded } from "../support/random.js";
import { startServer } from "../support/server.js";
import { assertSpeakable } from "../support/speakable.js";
import { framesOn, keyOf, layTable, NAMES, seatRequest, sizesOf } from "../support/tables.js";

const server = await startServer({ rigged: true });
after(() => server.stop());

const TOOLS = [
  "review_notes",
  "list_suspects",
  "get_progress",
  "get_help",
  "start_case",
  "hear_ending",
  "get_hint",
  "accuse",
];
const STEPS = ["status", "again", "invite", "round 9", "nonsense", 7];

/** A night that stops short of its last vote. Each step is [who, what]; a seat is a number. */
function scriptFor({ frame }, players, random) {
  const anySeat = () => random.below(players);
  const chatter = (round) =>
    Array.from({ length: 12 }, () =>
      random.pick([
        () => [anySeat(), { type: "reveal", card: random.below(2 * round + 1) }],
        () => [anySeat(), { type: "reveal", card: random.below(round + 1) }],
        () => [anySeat(), random.pick([undefined, { type: "ready", round }])],
        () => ["screen"],
        () => ["host", ["run_table", { step: random.pick(STEPS), part: random.pick([1, 1, 2, 3]) }]],
        () => ["host", [random.pick(TOOLS), { part: random.pick([1, 1, 2]) }]],
        () => ["host", ["question_suspect", { suspect: random.pick(frame.suspects).id }]],
      ])(),
    );
  const everyoneLooks = [...NAMES.slice(0, players).map((_, seat) => [seat]), ["screen"], ["host", ["run_table", {}]]];
  const rounds = frame.table.rounds.flatMap((_, index) => [
    ...[1, 2, 3, 4, 5].map((part) => ["host", ["run_table", { step: `round ${index + 1}`, part }]]),
    ...(index === 1 && random.chance(0.5) ? [[1, { type: "leave" }]] : []),
    ...(index === 2 ? [["host", ["run_table", { step: `without ${NAMES[0]}` }]]] : []),
    ...chatter(index + 1),
  ]);
  const votes = [...Array(players - 1).keys()].map((seat) => [seat, { type: "vote", against: (seat + 1) % players }]);
  return [...chatter(0), ...rounds, ["host", ["run_table", { step: "vote" }]], ...votes, ...everyoneLooks];
}

/** The clues that have reached the table, worked out from the script alone. */
function onTheRecord({ frame }, players, script) {
  const seatOf = ({ deal }) => frame.suspects.findIndex(({ id }) => id === deal.to);
  const dealt = frame.leads.toSorted((a, b) => a.deal.round - b.deal.round);
  const record = new Set(dealt.filter((lead) => seatOf(lead) < 0 || seatOf(lead) >= players));
  let round = 0;
  for (const [who, what] of script) {
    if (who === "host" && what[1].step === `round ${round + 1}`) round++;
    const hand = dealt.filter((lead) => seatOf(lead) === who);
    if (what?.type === "leave") for (const lead of hand) record.add(lead);
    if (what?.type === "reveal" && hand[what.card]?.deal.round <= round) record.add(hand[what.card]);
  }
  return [...record].map(({ id }) => id);
}

/** The same night to this observer, and another in everything else: culprit, sheets, cards, lies and ending. */
function twinFor(observer, story, variant, players, record, random) {
  const noise = () => Array.from({ length: 1 + random.below(30) }, () => random.below(1e6).toString(36)).join(" ");
  const { suspects, leads } = story.frame;
  const role = suspects[observer]?.id;
  const owns = (id) => role !== undefined && leads.find((lead) => lead.id === id).deal.to === role;
  const others = suspects.slice(0, players).filter(({ id }) => id !== role && id !== variant.answer.culprit);
  const culprit = role === variant.answer.culprit ? role : random.pick(others).id;
  const versions = story.versions
    .filter((version) => version.in.includes(variant.id))
    .map((version) => {
      if (owns(version.id)) return version;
      const words = record.includes(version.id) ? {} : { say: noise(), note: noise() };
      return {
        ...version,
        ...words,
        version: noise(),
        breaks: [],
        lieIn: version.lieIn.length > 0 ? [] : [variant.id],
      };
    });
  const sheets = Object.fromEntries(
    suspects.map(({ id }) => [id, id === role ? variant.sheets[id] : { text: [noise()], goals: [] }]),
  );
  const twin = {
    id: variant.id,
    answer: { ...variant.answer, culprit },
    ending: [{ say: noise(), note: noise() }],
    sheets,
  };
  return { frame: story.frame, revision: noise(), variants: [twin], versions, deductions: [] };
}

let realms = 0;

/** Plays a script, and returns everything that each observer received, socket frames last. */
async function play(story, players, script, seed, leak) {
  await server.rig({ library: [story], seed, leak, now: Date.UTC(2099, 0, 1), realm: `${realms++}/` });
  const { host, join } = await layTable(server, story, players);
  const { game } = host;
  const look = () =>
    send(`${server.origin}/api/play`, {
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ game }),
    });
  const sockets = new Map([["screen", await framesOn(server, "/api/live", (await look()).json.ticket)]]);
  for (let seat = 0; seat < players; seat++)
    sockets.set(seat, await framesOn(server, "/api/seat/live", `${join}.${keyOf(NAMES[seat])}`));

  const received = new Map(["host", ...sockets.keys()].map((who) => [who, []]));
  for (const [who, what] of script) {
    const ask = { host: () => post(server.url, toolCall(what[0], { ...what[1], game })), screen: look };
    const response = await (ask[who]?.() ?? seatRequest(server, join, keyOf(NAMES[who]), what));
    received.get(who).push(JSON.stringify([response.status, response.headers, response.text]));
    if (who === "host" && !story.isTwin && !leak) assertSpeakable(what[0], response.json.result.structuredContent);
    if (typeof who === "number") assert.ok(!response.text.includes(game) && !response.json.view.outcome);
  }
  for (const [who, { drain }] of sockets) received.get(who).push(...(await drain()));
  return received;
}

/** The observers whose bytes change when all that they were not shown does. */
async function whoCanTell(story, players, seed, leak) {
  const random = seeded(seed);
  const seated = story.frame.suspects.slice(0, players).map(({ id }) => id);
  const variant = random.pick(story.variants.filter(({ answer }) => seated.includes(answer.culprit)));
  const script = scriptFor(story, players, random);
  const record = onTheRecord(story, players, script);
  assert.ok(record.length < story.frame.leads.length, "some card should have stayed private");
  const real = await play({ ...story, variants: [variant] }, players, script, seed, leak);
  assert.ok(real.get(0).includes("changed") && real.get("screen").includes("changed"));

  const telling = [];
  for (const observer of real.keys()) {
    const otherVotes = script.map(([who, what]) =>
      what?.type === "vote" && who !== observer ? [who, { ...what, against: (who + 2) % players }] : [who, what],
    );
    const twin = { ...twinFor(observer, story, variant, players, record, random), isTwin: true };
    const replayed = await play(twin, players, otherVotes, seed, leak);
    if (replayed.get(observer).join("\n") !== real.get(observer).join("\n")) telling.push(observer);
  }
  return telling;
}

for (const story of tables) {
  for (const players of sizesOf(story)) {
    test(`${story.frame.title}, ${players} players: no seat, host or screen can tell its scrambled twin`, async () => {
      assert.deepEqual(await whoCanTell(story, players, players), []);
    });
  }
}

const CAUGHT_AT = {
  "a phone is sent its neighbour's card": [0, 1, 2],
  "a socket frame carries a vote": ["screen", 0, 1, 2],
  "the host is told the culprit's seat": ["host"],
};

for (const leak of Object.keys(TABLE_LEAKS)) {
  test(`a planted leak is caught: ${leak}`, async () => {
    const caught = await whoCanTell(tables[0], 3, 3, leak);
    assert.ok(caught.length > 0 && caught.every((observer) => CAUGHT_AT[leak].includes(observer)), `${caught}`);
  });
}
