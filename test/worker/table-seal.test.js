// The seal, once for each seat: nobody's bytes depend on what they have not been shown.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { post, send, toolCall } from "../support/http.js";
import { TABLE_LEAKS } from "../support/leaks.js";
import { tables } from "../support/library.js";
import { seeded } from "../support/random.js";
import { startServer } from "../support/server.js";
import { assertSpeakable } from "../support/speakable.js";
import { everyoneLooks, scriptFor } from "../support/table-script.js";
import { framesOn, keyOf, layTable, NAMES, seatRequest, sizesOf, snowInn } from "../support/tables.js";

const server = await startServer({ rigged: true });
after(() => server.stop());

/** The same night to this observer, and another in everything else: culprit, sheets, cards, pictures, lies and ending. */
function twinFor(observer, story, variant, players, { record, hands }, random) {
  const noise = () => Array.from({ length: 1 + random.below(30) }, () => random.below(1e6).toString(36)).join(" ");
  const { suspects, leads } = story.frame;
  const role = suspects[observer]?.id;
  const seen = [...record, ...(hands[observer] ?? [])];
  const owns = (id) => role !== undefined && leads.find((lead) => lead.id === id).deal.to === role;
  const others = suspects.slice(0, players).filter(({ id }) => id !== role && id !== variant.answer.culprit);
  const culprit = role === variant.answer.culprit ? role : random.pick(others).id;
  const needed = leads.flatMap(({ needs }) => needs.flat());
  const drawn = story.versions.filter((version) => version.in.includes(variant.id));
  const versions = drawn.map((version) => ({
    ...version,
    ...(!seen.includes(version.id) && { say: noise(), note: noise() }),
    ...(!seen.includes(version.id) && !needed.includes(version.version) && { version: noise() }),
    ...(!owns(version.id) && { lieIn: version.lieIn.includes(variant.id) ? [] : [variant.id] }),
  }));
  const sheets = Object.fromEntries(
    suspects.map(({ id }) => [id, id === role ? variant.sheets[id] : { text: [noise()], goals: [] }]),
  );
  const twin = {
    id: variant.id,
    answer: { ...variant.answer, culprit },
    answers: Object.fromEntries(Object.entries(variant.answers ?? {}).filter(([, answer]) => answer === role)),
    ending: [{ say: noise(), note: noise() }],
    sheets,
  };
  const pictured = drawn.filter(({ id }) => seen.includes(id)).flatMap(({ id, version }) => [id, version]);
  const clues = Object.entries(story.art?.clues ?? {}).filter(
    ([id]) => pictured.includes(id) || id.startsWith(`${role}-`),
  );
  return {
    frame: {
      ...story.frame,
      leads: leads.map((lead) => (seen.includes(lead.id) ? lead : { ...lead, label: noise() })),
    },
    art: story.art && { ...story.art, clues: Object.fromEntries(clues) },
    revision: noise(),
    variants: [twin],
    versions,
    deductions: [],
  };
}

let realms = 0;

/** Plays a script, and returns everything that each observer received, socket frames last. */
async function play(story, players, script, seed, leak) {
  await server.rig({
    library: [{ ...story, files: undefined }],
    seed,
    leak,
    now: Date.UTC(2099, 0, 1),
    realm: `${realms++}/`,
  });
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
  sockets.set("watcher", await framesOn(server, "/api/seat/live", `${join}.${keyOf("watcher")}`));

  const received = new Map(["host", ...sockets.keys()].map((who) => [who, []]));
  for (const [who, what] of script) {
    const ask = { host: () => post(server.url, toolCall(what[0], { ...what[1], game })), screen: look };
    const response = await (ask[who]?.() ?? seatRequest(server, join, keyOf(NAMES[who] ?? who), what));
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
  const { script, ...seen } = scriptFor(story, variant, players, random);
  assert.ok(seen.record.length < story.frame.leads.length, "some card should have stayed private");
  const real = await play({ ...story, variants: [variant] }, players, script, seed, leak);
  assert.ok(real.get(0).includes("changed") && real.get("screen").includes("changed"));
  const labelOf = (id) => story.frame.leads.find((lead) => lead.id === id).label;
  for (const [seat, hand] of seen.hands.entries()) {
    const { view } = JSON.parse(JSON.parse(real.get(seat).findLast((each) => each.startsWith("[")))[2]);
    assert.deepEqual(
      view.cards.map(({ label }) => label),
      hand.map(labelOf),
    );
  }

  const telling = [];
  for (const observer of real.keys()) {
    const otherVotes = script.map(([who, what]) =>
      what?.type === "vote" && who !== observer ? [who, { ...what, against: (who + 2) % players }] : [who, what],
    );
    const twin = { ...twinFor(observer, story, variant, players, seen, random), isTwin: true };
    const replayed = await play(twin, players, otherVotes, seed, leak);
    if (replayed.get(observer).join("\n") !== real.get(observer).join("\n")) telling.push(observer);
  }
  return telling;
}

for (const story of [...tables, snowInn]) {
  for (const players of sizesOf(story)) {
    test(`${story.frame.title}, ${players} players: no seat, host or screen can tell its scrambled twin`, async () => {
      assert.deepEqual(await whoCanTell(story, players, players), []);
    });
  }
}

/** In the inn, the monk is dealt the will, which unlocks a card for the maid, and he finds the ledger, which does not. */
async function whoCanTellWhichCard(type, leak) {
  const passing = (card) => [
    ["host", ["run_table", { step: "round 1" }]],
    [2, { type: "search", deck: "inn", searches: 0 }],
    ["host", ["run_table", { step: "round 2" }]],
    [2, { type, card, to: 1 }],
    ...everyoneLooks(4),
  ];
  const [will, ledger] = [await play(snowInn, 4, passing(0), 1, leak), await play(snowInn, 4, passing(2), 1, leak)];
  return [...will.keys()].filter((observer) => will.get(observer).join() !== ledger.get(observer).join());
}

for (const type of ["show", "give"]) {
  test(`only the two players know which card it was, after a ${type}`, async () => {
    assert.deepEqual(await whoCanTellWhichCard(type), [1, 2]);
  });
}

const PHONES = [0, 1, 2, 3, "watcher"];

/** How each leak is looked for, and who may be the ones to receive it. */
const CAUGHT = {
  "a phone is sent its neighbour's card": [(leak) => whoCanTell(tables[0], 3, 3, leak), PHONES],
  "a socket frame carries a vote": [(leak) => whoCanTell(tables[0], 3, 3, leak), ["screen", ...PHONES]],
  "the host is told the culprit's seat": [(leak) => whoCanTell(tables[0], 3, 3, leak), ["host"]],
  "a deck shows the length of what was drawn from it": [(leak) => whoCanTell(snowInn, 4, 4, leak), PHONES],
  "the news of a trade names the card": [async (leak) => bystanders(await whoCanTellWhichCard("give", leak)), PHONES],
  "a private showing is counted with what it unlocks": [
    async (leak) => bystanders(await whoCanTellWhichCard("show", leak)),
    PHONES,
  ],
};
const bystanders = (observers) => observers.filter((observer) => observer !== 1 && observer !== 2);

for (const leak of Object.keys(TABLE_LEAKS)) {
  test(`a planted leak is caught: ${leak}`, async () => {
    const [look, receivers] = CAUGHT[leak];
    const caught = await look(leak);
    assert.ok(caught.length > 0 && caught.every((observer) => receivers.includes(observer)), `${caught}`);
  });
}
