// The page under reloads, dropped connections, hostile text and an accessibility audit.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildCase } from "../../cli/cases/build.ts";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { eventually } from "../support/command.js";
import { answerFrom, followHints, notesOf } from "../support/detective.js";
import { player } from "../support/http.js";
import { featured, library } from "../support/library.js";
import { bearer, OAUTH, oauthClient } from "../support/oauth.js";
import {
  assertAccessible,
  assertOneScreen,
  button,
  called,
  codeOn,
  fromMenu,
  inDialog,
  notesOn as notes,
  openCase,
  openPage,
  typed,
} from "../support/pages.js";
import { startServer } from "../support/server.js";
import { templateWith } from "../support/template.js";

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
const [place, otherPlace] = featured.frame.places;

describe("the page", needsBrowser("the page under faults"), () => {
  let server;
  let browser;
  let hostile;
  before(async () => {
    const folder = templateWith(
      ["clues.yaml", "He counted the teaspoons. Weekly.", MARKUP],
      ["case.yaml", "title: The Last Ferry", "title: <i>Ferry</i>"],
    );
    writeFileSync(
      join(folder, "picture.svg"),
      '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><image href="https://evil.example/x"/></svg>',
    );
    hostile = buildCase(folder);
    const settings = { ...OAUTH, GUESTS: "true" };
    [server, browser] = await Promise.all([
      startServer({ withAssets: true, rigged: true, cases: [...library, hostile], settings }),
      launchBrowser(),
    ]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  test("a reload and a dropped answer lose nothing, and an expired game says so", async (context) => {
    const page = await openPage(context, browser, server);
    const game = await openCase(page, featured);
    await page.locator(".line-up button").first().click();
    await page.route("**/api/play", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    const sent = [];
    page.on(
      "request",
      (request) => request.postData()?.includes("question_suspect") && sent.push(request.postDataJSON().request_id),
    );
    await called(page, () => button(page, "Where were you?").click());
    assert.ok(sent.length === 2 && sent[0] && sent[0] === sent[1], "a retry carries the same request id");
    const thread = await page.locator(".thread").innerText();
    await page.reload();
    assert.deepEqual([await codeOn(page), await page.locator(".thread").innerText()], [game, thread]);
    assert.match(await page.locator(".budget").innerText(), new RegExp(`^${featured.frame.questions - 1} questions`));

    await server.rig({ now: Date.now() + 31 * 24 * 3600 * 1000 });
    context.after(() => server.rig());
    await page.reload();
    await page
      .getByRole("alert")
      .getByText(/expired/)
      .waitFor();
    assert.notEqual(await openCase(page, featured), game);
  });

  test("a code or the QR code's link follows a game live, through an eviction", async (context) => {
    const voice = player(server);
    await voice("start_case");
    const following = await openPage(context, browser, server);
    await following.getByLabel("Game code").fill(voice.game.replaceAll("-", " ").toUpperCase());
    const opened = following.waitForEvent("websocket");
    await button(following, "Follow").click();
    const socket = await opened;
    const scanned = await openPage(context, browser, server, `/#game=${voice.game}`);
    await button(scanned, "Begin").waitFor();
    for (const [count, { id }] of [place, otherPlace].entries()) {
      const { description } = await voice("search_location", { place: id });
      for (const page of [following, scanned]) await notes(page).nth(count).waitFor();
      assert.ok((await following.locator(".caption").innerText()).includes(description));
      await server.evict(voice.game);
    }
    assert.equal(socket.isClosed(), false, "the socket should hibernate, not reconnect");
  });

  for (const how of ["is closed", "goes silent"])
    test(`a page whose socket ${how} opens another, and catches up`, async (context) => {
      const voice = player(server);
      await voice("start_case");
      const page = await openPage(context, browser, server, "/health");
      const sockets = [];
      await page.clock.install();
      await page.routeWebSocket("**/api/live", (socket) => sockets.push(socket) > 1 && socket.connectToServer());
      await page.goto(`${server.origin}/#game=${voice.game}`);
      await eventually(() => sockets[0]);
      await page.locator(".night").waitFor();
      if (how === "is closed") await sockets[0].close();
      await voice("search_location", { place: place.id });
      await eventually(async () => sockets[1] ?? void (await page.clock.fastForward(5000)));
      await notes(page).waitFor();
      await voice("search_location", { place: otherPlace.id });
      await notes(page).nth(1).waitFor();
    });

  test("an assistant's yes raises the card, and goes through only once the player allows it", async (context) => {
    const page = await openPage(context, browser, server);
    const game = await openCase(page, featured);
    const assistant = (tool, values) => player(server)(tool, { game, ...values });
    await assistant("give_up");
    assert.equal((await assistant("give_up", { confirmed: true })).refusal, "confirm_on_screen");
    await page.getByRole("heading", { name: "Give up?" }).waitFor();
    await called(page, () => page.keyboard.press("Escape"));

    const elsewhere = await openPage(context, browser, server, `/#game=${game}`);
    await button(elsewhere, "Begin").click();
    await called(elsewhere, () => fromMenu(elsewhere, "Start again"));
    await elsewhere.getByRole("dialog").getByText("Only the browser that began this case").waitFor();
    await called(elsewhere, () => button(elsewhere, "Not yet").click());
    await elsewhere.getByRole("link", { name: "All cases" }).click();
    assert.notEqual(await openCase(elsewhere, library[1]), game);

    assert.equal((await assistant("save_progress")).refusal, "confirm_on_screen");
    await page.getByRole("dialog").getByRole("button", { name: "Let my assistant confirm" }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await fromMenu(page, "Carry on elsewhere");
    assert.equal(await page.getByLabel("Let my assistant confirm").isChecked(), true);
    await assistant("give_up");
    assert.equal((await assistant("give_up", { confirmed: true })).committed, true);
    await page.getByRole("heading", { name: "The case went unsolved" }).waitFor();
  });

  test("a card left up past five minutes still commits, and the other controls work", async (context) => {
    const page = await openPage(context, browser, server);
    await openCase(page, featured);
    for (const [name, words] of [
      ["How to play", /search places/],
      ["Carry on elsewhere", /Every move is saved/],
      ["The briefing", /Looking is free/],
    ]) {
      await fromMenu(page, name);
      await page.getByRole("dialog").getByText(words).waitFor();
      await page.keyboard.press("Escape");
    }
    await called(page, () => fromMenu(page, "Erase my data"));
    await server.rig({ now: Date.now() + 400_000 });
    context.after(() => server.rig());
    await button(page, "Erase").click();
    await page
      .getByRole("alert")
      .getByText(/erased/)
      .waitFor();
  });

  test("a linked player's code gives a view with no controls", async (context) => {
    const linked = player(server, bearer(await (await oauthClient(server)).link()));
    await linked("start_case");
    const page = await openPage(context, browser, server, `/#game=${linked.game}`);
    await page.getByText("belongs to a linked detective").waitFor();
    await linked("search_location", { place: place.id });
    await notes(page).waitFor();
    assert.equal(await page.locator(".say-bar, .accusation, .pin:enabled:not(.out), .spot").count(), 0);
    await button(page, "Menu").click();
    assert.doesNotMatch(await page.locator(".menu").innerText(), /Give up|Start again|Erase/);
  });

  test("with guests off, the page asks for a token and then plays", async (context) => {
    const closed = await startServer({ withAssets: true, settings: { ACCESS_TOKEN: "open-sesame" } });
    context.after(() => closed.stop());
    const page = await openPage(context, browser, closed);
    await page.getByLabel("Access token").fill("open-sesame");
    await button(page, "Come in").click();
    assert.match(await openCase(page, featured), /-/);
  });

  test("markup in a case or in the player's words shows as text, under a strict policy", async (context) => {
    const page = await openPage(context, browser, server);
    page.on("dialog", () => assert.fail("a script ran"));
    await openCase(page, hostile);
    await page.locator(".line-up button").first().click();
    await called(page, () => page.getByRole("button", { name: /^Tell me about/ }).click());
    assert.equal(await page.locator(".theirs p").textContent(), MARKUP);
    await typed(page, `Are you ${MARKUP}?`);
    assert.equal(await page.locator(".exchange .mine").last().textContent(), `Are you ${MARKUP}?`);
    const response = await page.goto(`${server.origin}/voice`);
    assert.match(
      response.headers()["content-security-policy"],
      /^default-src 'none'(?!.*unsafe)(?!.*\*).*script-src 'self'/,
    );
    await page.getByLabel("Your sentence").fill(MARKUP);
    await button(page, "Say").click();
    assert.equal(await page.locator(".turn.mine p").last().textContent(), MARKUP);
  });

  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 390],
  ]) {
    test(`axe finds no serious fault on any screen, ${colorScheme} at ${width} px`, async (context) => {
      const page = await openPage(context, browser, server, "/", { colorScheme, viewport: { width, height: 800 } });
      const audit = async (screen, ready) => {
        await page.locator(ready).first().waitFor();
        await assertAccessible(page, screen);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, screen);
      };
      await audit("shelf", ".shelf");
      const game = await openCase(page, featured);
      const press = async (...names) => {
        for (const name of names) if (await button(page, name).isVisible()) await button(page, name).click();
      };
      const assistant = (tool, values) => player(server)(tool, { game, ...values });
      await called(page, () => button(page, `Search ${place.label}`).click());
      await called(page, () => button(page, "Hint").click());
      await audit("scene", ".caption");
      await press("People");
      await audit("line-up", ".line-up");
      await page.locator(".line-up button").first().click();
      await called(page, () => button(page, "Where were you?").click());
      await audit("interview", ".theirs");
      for (const name of ["Ask a question", "Show evidence", "Menu"]) {
        await press(name);
        await audit(name, "dialog[open]");
        await press("Close");
      }
      await followHints(assistant);
      await audit("moment", "dialog.beat");
      await assistant("accuse", answerFrom(featured, await notesOf(assistant)));
      await audit("card", "dialog.card");
      await called(page, () => button(page, "Not yet").click());
      while (await page.locator("dialog.beat").count()) await press("Continue");
      for (const name of ["Notebook", "Timeline", "Your marks", "Accuse"]) {
        await press(name);
        await audit(name, ".pane.chosen");
        await assertOneScreen(page);
      }
      await assistant("accuse", answerFrom(featured, await notesOf(assistant)));
      await inDialog(page, "Accuse").click();
      await audit("verdict", "dialog.guilty");
      await page.keyboard.press("Escape");
      await audit("showdown", ".objection");
      await press("Skip");
      await audit("ending", ".ending .charge");
      await fromMenu(page, "Carry on elsewhere");
      await audit("carrying on", ".qr");
      await audit("record", ".record", await page.goto(`${server.origin}/record`));
      await page.goto(`${server.origin}/voice`);
      await button(page, "carry on").click();
      await audit("simulator", ".turn:not(.mine)");
      for (const path of ["/privacy", "/terms", "/mcp"]) await audit(path, "h1", await page.goto(server.origin + path));
      await page.goto((await (await oauthClient(server)).authorizeUrl()).url);
      await audit("link", "form");
      await button(page, "Make my detective").click();
      await audit("phrase", ".phrase");
    });
  }

  for (const [path, ready] of [
    ["/", ".shelf"],
    ["/voice", ".turns"],
  ]) {
    test(`the first load of ${path} is under 150 KB compressed, art aside`, async (context) => {
      const page = await openPage(context, browser, server, "/health");
      const bodies = [];
      page.on("response", (response) => /^http(?!.*\/art\/)/.test(response.url()) && bodies.push(response.body()));
      await page.goto(server.origin + path);
      await page.locator(ready).waitFor();
      await page.evaluate(() => document.fonts.ready);
      const size = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      context.diagnostic(`${size} bytes`);
      assert.ok(bodies.length >= 5 && size < 150_000, `${size}`);
    });
  }
});
