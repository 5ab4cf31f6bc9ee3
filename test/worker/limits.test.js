// Limits, and whom they must not touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { WORDS } from "../../worker/base/code-words.ts";
import { addressOf } from "../../worker/http/address.ts";
import { assertHas } from "../support/assertions.js";
import { openSession, player, post, send, toolCall } from "../support/http.js";
import { tables } from "../support/library.js";
import { bearer, OAUTH, oauthClient, postForm } from "../support/oauth.js";
import { startServer } from "../support/server.js";
import { keyOf, layTable, seatRequest } from "../support/tables.js";

const PING = { id: 1, method: "ping" };
const LONG = "0123456789abcdef0123456789abcdef";
const from = (last) => ({ "cf-connecting-ip": `203.0.113.${last}` });

async function withSettings(context, settings) {
  const server = await startServer({ settings });
  context.after(() => server.stop());
  return server;
}

const start = (server, headers) => player(server, headers)("start_case");

/** Tries until an answer is the limit's. A count may straddle two of a limiter's windows, so `most` allows for both. */
async function untilLimited(attempt, isLimited, most) {
  const answers = [];
  while (answers.length < most && !(answers.length > 0 && isLimited(answers.at(-1))))
    answers.push(await attempt(answers.length));
  assert.ok(isLimited(answers.at(-1)), "the limit never came");
  return answers;
}
const hasWait = ({ retry_after }) => retry_after > 0;
/** A slow machine may be in another minute before it has made thirty calls. */
const inBursts = (attempt) => async (round) => {
  const burst = await Promise.all(Array.from({ length: 16 }, (_, at) => attempt(round * 16 + at)));
  return burst.find((each) => each.retry_after || each.status === 429) ?? burst[0];
};

test("one address gets thirty new games a minute and then hears the wait, while its games and other addresses go on", async (context) => {
  const server = await withSettings(context, { SECRET: "one", MAX_GAMES_PER_DAY: "0" });
  const answers = await untilLimited(
    inBursts(() => start(server, from(1))),
    hasWait,
    12,
  );
  assert.ok(answers.length > 1);
  assertHas(answers.at(-1), { ok: false, refusal: "not_allowed", retry_after: 60 });
  assert.match(answers.at(-1).speech, /in one minute/);
  assert.equal((await player(server, from(1))("start_case", { game: answers[0].game })).ok, true);
  assert.equal((await start(server, from(2))).ok, true);
});

test("where a host names its users, each has their own thirty", async (context) => {
  const server = await withSettings(context, { SECRET: "one", MAX_GAMES_PER_DAY: "0" });
  const startAs = async (subject) => {
    const { params, ...call } = toolCall("start_case", {});
    return (await post(server.url, { ...call, params: { ...params, _meta: { "openai/subject": subject } } }, from(1)))
      .json.result.structuredContent;
  };
  await untilLimited(
    inBursts(() => startAs("greedy")),
    hasWait,
    12,
  );
  for (let user = 0; user < 62; user++) assert.equal((await startAs(`user ${user}`)).ok, true);
});

test("the daily cap counts only games that open, and gives the true wait", async (context) => {
  const server = await withSettings(context, { SECRET: "one", MAX_GAMES_PER_DAY: "2" });
  const call = player(server, { "mcp-session-id": await openSession(server.url) });
  assert.equal((await call("start_case", { case: "zzqx" })).refusal, "not_understood");
  for (const tool of ["start_case", "start_case", "restart_case"]) assert.equal((await call(tool)).ok, true);
  assert.equal((await start(server)).ok, true);
  const untilMidnight = () => 86_400 - (Math.floor(Date.now() / 1000) % 86_400);
  const most = untilMidnight();
  const { retry_after } = await start(server, from(9));
  assert.ok(retry_after <= most && retry_after >= untilMidnight(), `${retry_after}`);
  assert.equal((await call("restart_case")).ok, true);
});

test("guests who have spent their share stop neither linking, nor saving, nor a linked player's first game", async (context) => {
  const server = await withSettings(context, { ...OAUTH, MAX_GAMES_PER_DAY: "10" });
  const client = await oauthClient(server);
  const service = bearer(await client.service());
  const answers = await untilLimited(() => start(server, service), hasWait, 20);
  assert.equal(answers.length, 9);
  assert.equal(
    (await player(server, bearer(await client.link()))("save_progress", { game: answers[0].game })).saved,
    true,
  );
  assert.equal((await start(server, bearer(await client.link()))).ok, true);
});

test("one caller can take only a tenth of the day in an hour, and the rest is there for others", async (context) => {
  const server = await withSettings(context, { ...OAUTH, GUESTS: "true", MAX_GAMES_PER_DAY: "1000" });
  const client = await oauthClient(server);
  let people = 0;
  const asSomeoneNew = async () => {
    const call = toolCall("start_case", {});
    call.params._meta = { "openai/subject": `user ${people++}` };
    return (await post(server.url, call)).json.result.structuredContent;
  };
  const answers = await untilLimited(asSomeoneNew, hasWait, 202);
  assert.ok(answers.length > 100 && answers.at(-1).retry_after <= 3600);
  assert.equal((await start(server, from(1))).ok, true);
  assert.equal((await start(server, bearer(await client.link()))).ok, true);
  const service = bearer(await client.service());
  for (let game = 0; game < 202; game++) assert.equal((await start(server, service)).ok, true);
});

test("new detectives do not get one address round the hour's limit", async (context) => {
  const server = await withSettings(context, { ...OAUTH, MAX_GAMES_PER_DAY: "1000" });
  const client = await oauthClient(server);
  let starts = 0;
  let headers;
  const startAndErase = async () => {
    if (starts++ % 20 === 0) headers = bearer(await client.link());
    const call = player(server, headers);
    const started = await call("start_case");
    for (const confirmed of [false, true]) await call("erase_my_data", { confirmed });
    return started;
  };
  assert.ok((await untilLimited(startAndErase, hasWait, 202)).length > 100);
});

test("no limit applies without SECRET", async (context) => {
  const server = await withSettings(context, { MAX_GAMES_PER_DAY: "1" });
  for (let game = 0; game < 62; game++) assert.equal((await start(server)).ok, true);
});

test("wrong game and join codes are limited, and right ones from the same address are not", async (context) => {
  const server = await withSettings(context, { SECRET: "one" });
  const { host, join, phones } = await layTable(server, tables[0], 1);
  const wrong = (number, words) => WORDS.slice(number, number + words).join("-");
  const guess = (number) => player(server)("get_progress", { game: wrong(number, 5) });
  assertHas(await guess(900), { refusal: "no_game" });
  assert.match((await untilLimited(inBursts(guess), hasWait, 12)).at(-1).speech, /too many wrong/);
  const is429 = ({ status }) => status === 429;
  await untilLimited(
    inBursts((number) => seatRequest(server, wrong(number, 4), keyOf("Ada"))),
    is429,
    12,
  );
  const onPage = (game) =>
    send(`${server.origin}/api/play`, {
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ game }),
    });
  await untilLimited(
    inBursts((number) => onPage(wrong(number, 5))),
    is429,
    12,
  );
  assert.deepEqual(
    [(await host("get_progress")).ok, (await phones[0]()).view.seat, (await onPage(host.game)).status],
    [true, 0, 200],
  );
  assert.equal((await seatRequest(server, join, keyOf("Ben"))).status, 200);
});

test("a right secret that is too long to guess is never refused, whatever came before it", async (context) => {
  const server = await withSettings(context, { ...OAUTH, OAUTH_CLIENT_SECRET: LONG, ACCESS_TOKEN: `${LONG}!` });
  const token = (client_secret) =>
    postForm(`${server.origin}/oauth/token`, {
      grant_type: "client_credentials",
      client_id: OAUTH.OAUTH_CLIENT_ID,
      client_secret,
    });
  for (let tries = 0; tries < 30; tries++) {
    for (const wrong of ["", `wrong ${tries}`]) assert.equal((await token(wrong)).json.error, "invalid_client");
    assert.equal((await post(server.url, PING, bearer({ access_token: `stale${tries}` }))).status, 401);
  }
  assert.equal((await token(LONG)).status, 200);
  assert.equal((await post(server.url, PING, bearer({ access_token: `${LONG}!` }))).status, 200);
});

test("even with short secrets, a blank one is no guess and one stale one is a single guess", async (context) => {
  const server = await withSettings(context, { ...OAUTH, ACCESS_TOKEN: "short" });
  const client = await oauthClient(server);
  const tokens = await client.link();
  for (let tries = 0; tries < 30; tries++) {
    await postForm(`${server.origin}/oauth/token`, {
      grant_type: "refresh_token",
      refresh_token: "x",
      client_id: OAUTH.OAUTH_CLIENT_ID,
      client_secret: "",
    });
    assert.equal((await post(server.url, PING, bearer({ access_token: "stale" }))).status, 401);
  }
  assert.ok((await client.refresh(tokens)).access_token);
  assert.equal((await post(server.url, PING, bearer({ access_token: "short" }))).status, 200);
});

test("an IPv6 network counts as one address", () => {
  const of = (address) => addressOf(new Request("http://127.0.0.1/", { headers: { "cf-connecting-ip": address } }));
  assert.equal(of("2001:db8::1"), of("2001:db8:0:0:ffff:1:2:3"));
  assert.notEqual(of("2001:db8::1"), of("2001:db8:0:1::1"));
});
