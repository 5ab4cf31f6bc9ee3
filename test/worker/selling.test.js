// A paid title through the real Worker: its codes, its lock and the desk.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { Conversation } from "../../worker/language/conversation.ts";
import { english } from "../../worker/language/en/index.ts";
import { eventually } from "../support/command.js";
import { player, post, send } from "../support/http.js";
import { featured, wrongAnswers } from "../support/library.js";
import { bearer, OAUTH, oauthClient } from "../support/oauth.js";
import { startServer } from "../support/server.js";
import { speakable } from "../support/speakable.js";
import { layTable } from "../support/tables.js";
import { copyWith, templateWith } from "../support/template.js";

const FOR_SALE =
  "access: code\nshop_url: https://shop.test/ferry\nauthor: The Press\nversion: 1.10\ncontent_warnings: [drowning]\nblurb:";
const paid = buildCase(templateWith(["case.yaml", "blurb:", FOR_SALE]));
const party = buildCase(copyWith("case/library/genuine-ghost", ["case.yaml", "blurb:", FOR_SALE]));
const { id, title } = paid.frame;
const TOKEN = "the-publisher's-own-long-token";
const ADMIN = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
const DAY = 24 * 3600 * 1000;

const settings = {
  ...OAUTH,
  GUESTS: "true",
  MAX_GAMES_PER_DAY: "0",
  ADMIN_TOKEN: TOKEN,
  DESK_PHRASES: "true",
  SHOP_NAME: "Tern <b>Books</b>",
};
const server = await startServer({ rigged: true, withAssets: true, cases: [featured, paid, party], settings });
after(() => server.stop());

const get = (path, headers) => send(server.origin + path, { method: "GET", headers });
const admin = (path, body, headers = ADMIN) => send(server.origin + path, { headers, body: JSON.stringify(body) });
const newCode = async (uses, story = paid) =>
  (await admin("/admin/codes", { case: story.frame.id, uses })).json.codes[0];
const deskOf = async (caseId) =>
  (await get("/desk/counts.json", ADMIN)).json.titles.find((each) => each.case === caseId);

let addresses = 0;
function buyer(headers) {
  return speakable(player(server, { "cf-connecting-ip": `192.0.2.${addresses++}`, ...headers }));
}
const twice = async (call, tool, values) => (await call(tool, values)) && call(tool, { ...values, confirmed: true });

describe("a locked case", () => {
  test("has its blurb on the shelf, and no route gives anything else of it", async () => {
    const call = buyer();
    const listed = (await call("list_cases")).cases;
    assert.deepEqual(listed[0], {
      ...{
        id,
        title,
        kind: "mystery",
        blurb: paid.frame.blurb,
        minutes: paid.frame.minutes,
        locked: true,
        languages: ["en"],
      },
      ...{ shop_url: "https://shop.test/ferry", author: "The Press", version: "1.10", content_warnings: ["drowning"] },
    });
    const refused = await call("start_case", { case: title });
    assert.deepEqual(
      [refused.refusal, refused.shop_url, refused.game],
      ["not_allowed", "https://shop.test/ferry", undefined],
    );

    await call("start_case");
    const rpc = async (method, params) => (await post(server.url, { jsonrpc: "2.0", id: 1, method, params })).text;
    const { tools } = (await get("/api/shelf")).json;
    for (const story of [paid, party]) {
      const wanted = story.frame.id;
      const served = [
        await rpc("resources/list"),
        await rpc("resources/read", { uri: `sealed-case://${wanted}/briefing` }),
      ];
      for (const path of ["/api/shelf", `/case/${wanted}`, "/terms", `/assets/${wanted}.json`])
        served.push((await get(path)).text);
      for (const { name } of tools)
        for (const part of [1, 2]) {
          const body = { game: call.game, tool: name, arguments: { case: wanted, about: wanted, part } };
          served.push((await admin("/api/play", body, { "content-type": "application/json" })).text);
        }
      const { briefing, suspects } = story.frame;
      const secrets = [
        ...[...briefing, ...story.versions].map(({ note }) => note),
        ...suspects.map(({ name }) => name),
        ...Object.keys(story.files),
      ];
      assert.deepEqual(
        [story.picture?.slice(200, 300) ?? [], secrets]
          .flat()
          .filter((each) => served.join().includes(JSON.stringify(each).slice(1, -1))),
        [],
      );
    }
  });

  test("is unlocked by voice before any game exists, and a misheard word unlocks nothing", async () => {
    const words = (await newCode()).split("-");
    const call = buyer();
    const talk = new Conversation(english.router, ({ tool, arguments: values }) => call(tool, values));
    assert.equal((await talk.say("I have an unlock code")).asking, "code");
    const misheard = await talk.say(words.with(2, "xylophone").join(" "));
    assert.deepEqual([misheard.refusal, misheard.game], ["not_understood", undefined]);
    assert.equal((await talk.say(words.join(", "))).case, id);
    assert.ok((await talk.say(`start ${title}`)).narration.includes(paid.frame.briefing[0].say));
  });

  test("leaves another night open, and one code seats a whole table", async () => {
    const host = buyer();
    await host("start_case");
    await host("unlock_case", { code: await newCode(1, party) });
    assert.equal((await host("start_case")).case, featured.frame.id);
    const { step, phones } = await layTable(server, party, 4, host);
    await step("start");
    assert.ok((await phones[3]()).view.sheet.text.length > 0);
  });
});

describe("a code", () => {
  test("has one winner for its last use, who may use it again", async () => {
    const code = await newCode(2);
    await buyer()("unlock_case", { code });
    const racers = Array.from({ length: 8 }, () => buyer());
    const results = await Promise.all(racers.map((call) => call("unlock_case", { code })));
    assert.deepEqual(results.map(({ refusal }) => refusal).sort(), [...Array(7).fill("not_allowed"), undefined]);
    assert.ok((await racers[results.findIndex(({ ok }) => ok)]("unlock_case", { code })).ok);
  });

  test("is not spent on a shelf that has the case already", async () => {
    const [first, second, call] = [await newCode(1), await newCode(1), buyer()];
    for (const code of [first, second]) assert.ok((await call("unlock_case", { code })).ok);
    assert.ok((await buyer()("unlock_case", { code: second })).ok);
  });

  test("works again once its game has been erased, or has been idle for a month", async (context) => {
    context.after(() => server.rig());
    const [code, first] = [await newCode(1), buyer()];
    await first("unlock_case", { code });
    await twice(first, "erase_my_data");
    assert.ok((await buyer()("unlock_case", { code })).ok);
    await server.rig({ now: Date.now() + 29 * DAY });
    assert.equal((await buyer()("unlock_case", { code })).refusal, "not_allowed");
    await server.rig({ now: Date.now() + 31 * DAY });
    assert.ok((await buyer()("unlock_case", { code })).ok);
  });

  test("follows a player who links, as the same one use, and can still be revoked", async () => {
    const [code, guest] = [await newCode(1), buyer()];
    await guest("start_case");
    await guest("unlock_case", { code });
    const linked = buyer(bearer(await (await oauthClient(server)).link()));
    await linked("save_progress", { game: guest.game });
    assert.equal((await buyer()("unlock_case", { code })).refusal, "not_allowed");
    assert.ok((await linked("start_case", { case: id })).ok);
    await admin("/admin/codes/revoke", { code });
    assert.equal((await linked("restart_case")).refusal, "not_allowed");
  });

  test("once revoked opens nothing more, ends no night, and leaves the others alone", async () => {
    const [code, other] = (await admin("/admin/codes", { case: id, count: 2 })).json.codes;
    const call = buyer();
    await call("unlock_case", { code });
    await call("examine_evidence", { item: "body" });
    for (const _ of [1, 2]) assert.equal((await admin("/admin/codes/revoke", { code })).json.case, id);
    assert.match((await buyer()("unlock_case", { code })).speech, /withdrawn/);
    assert.ok((await call("start_case", { case: id })).resumed);
    await twice(call, "give_up");
    assert.ok((await call("hear_ending")).ok);
    assert.match((await call("restart_case")).speech, /needs an unlock code/);
    await call("unlock_case", { code: other });
    assert.ok((await call("restart_case")).committed);
  });
});

describe("the admin routes", () => {
  test("answer only the token, and a browser's saved password only reads", async () => {
    const basic = (password) => ({ authorization: `Basic ${btoa(`any:${password}`)}` });
    const player = bearer(await (await oauthClient(server)).link());
    for (const headers of [{}, { authorization: "Bearer nope" }, basic("nope"), player]) {
      for (const path of ["/desk", "/desk/counts.json", "/desk/phrases.csv", `/desk?token=${TOKEN}`])
        assert.equal((await get(path, headers)).status, 401, path);
      for (const path of ["/admin/codes", "/admin/codes/revoke"])
        assert.equal((await admin(path, { case: id }, { ...headers, "content-type": "application/json" })).status, 401);
    }
    assert.equal((await get("/desk", basic(TOKEN))).status, 200);
    assert.equal((await admin("/admin/codes", { case: id }, { ...ADMIN, ...basic(TOKEN) })).status, 401);
  });

  test("refuse what they cannot do, and say why", async () => {
    assert.match(
      (await admin("/admin/codes", { case: featured.frame.id })).json.error.message,
      new RegExp(`These do: ${id}`),
    );
    for (const wrong of [{ count: 1001 }, { uses: 0 }])
      assert.equal((await admin("/admin/codes", { case: id, ...wrong })).status, 400);
    assert.equal((await admin("/admin/codes/revoke", { code: "no such code" })).status, 404);
    assert.equal(new Set((await admin("/admin/codes", { case: id, count: 1000 })).json.codes).size, 1000);
  });

  test("are shut on a server with no token, which counts nothing and says nothing of counts", async (context) => {
    const plain = await startServer({ cases: [featured], settings: { DESK_PHRASES: "true" } });
    context.after(() => plain.stop());
    const read = (path) => send(plain.origin + path, { method: "GET", headers: { authorization: "Bearer undefined" } });
    assert.equal((await read("/desk")).status, 401);
    assert.doesNotMatch((await read("/privacy")).text, /counts that name nobody|did not understand/);
    assert.match((await read("/terms")).text, /offered free/);
  });
});

test("the desk counts nights, endings, hints and stopping places, and keeps phrases as text and no identity", async () => {
  const caseId = featured.frame.id;
  const before = await deskOf(caseId);
  const phrases = ["=ZZQX(A1)", '<img zzqx="zzqx">, zzqx'];
  const [quitter, loser, restarter] = [buyer(), buyer(), buyer()];
  for (const call of [quitter, loser, restarter]) {
    await call("start_case", { case: caseId });
    await call("search_location", { place: featured.frame.places[0].id });
  }
  await quitter("get_hint");
  for (const item of phrases)
    assert.equal((await quitter("examine_evidence", { item })).refusal, "not_understood", item);
  await quitter("question_suspect", { suspect: loser.game });
  await twice(quitter, "give_up");
  for (const answer of wrongAnswers(featured).slice(0, 2)) await twice(loser, "accuse", answer);
  await twice(restarter, "restart_case");

  const ended = ({ ends }) => Object.values(ends).reduce((sum, each) => sum + each);
  const counts = await eventually(async () => ((now) => ended(now) === ended(before) + 3 && now)(await deskOf(caseId)));
  assert.deepEqual([counts.begun - before.begun, counts.hints - before.hints], [3, 1]);
  assert.deepEqual(
    ["gave_up", "lost", "left"].map((how) => counts.ends[how] - before.ends[how]),
    [1, 1, 1],
  );
  assert.ok(
    featured.frame.leads.some((lead) => lead.id === counts.stoppedAt.at(-1).key) && counts.stoppedAt.at(-1).times === 2,
  );
  assert.deepEqual(
    counts.phrases.map(({ key }) => key),
    phrases,
  );

  const [desk, csv] = [(await get("/desk", ADMIN)).text, (await get("/desk/phrases.csv", ADMIN)).text];
  assert.ok(desk.includes("&lt;img zzqx") && desk.includes("Tern &lt;b&gt;Books") && !/<img|<b>/.test(desk));
  assert.ok(csv.includes(`${caseId},'=ZZQX`) && csv.includes('"<img zzqx=""zzqx"">, zzqx",1'));
  assert.ok(![quitter, loser, restarter].some(({ game }) => JSON.stringify(counts).includes(game)));
});

test("the legal pages carry the shop's name, and say what it sells and keeps", async () => {
  const [privacy, terms] = [(await get("/privacy")).text, (await get("/terms")).text];
  assert.match(privacy, /Tern &lt;b&gt;Books.*counts that name nobody.*did not understand/s);
  assert.match(terms, /Tern &lt;b&gt;Books.*Content warnings: drowning.*takes an unlock code/s);
  assert.doesNotMatch(privacy + terms, /Sealed Case|offered free/);
});
