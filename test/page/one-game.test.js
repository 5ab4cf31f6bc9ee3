// One browser has one game, whatever its tabs, links and connection do, and each part of it has an address.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { answerFrom, followHints, notesOf } from "../support/detective.js";
import { controlsOf, finger, keyboard } from "../support/hands.js";
import { player } from "../support/http.js";
import { library, mysteries, wrongAnswers } from "../support/library.js";
import {
  button,
  called,
  fromMenu,
  heading,
  inDialog,
  notesOn,
  openCase,
  openPage,
  PHONE,
  talkTo,
} from "../support/pages.js";
import { startServer } from "../support/server.js";

const [first, second] = mysteries;
const [place] = first.frame.places;
const search = (page) => called(page, () => button(page, `Search ${place.label}`).click());
const pathOf = (page) => new URL(page.url()).pathname;

describe("a browser", needsBrowser("one game in a browser"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  async function halfPlayed(context, options) {
    const page = await openPage(context, browser, server, "/", options);
    const game = await openCase(page, first);
    await search(page);
    return { page, game };
  }

  test("two tabs of the shelf, each starting a case at the same moment, share one game", async (context) => {
    const page = await openPage(context, browser, server);
    const other = await page.context().newPage();
    await other.goto(server.origin);
    const starts = [
      [page, first],
      [other, second],
    ];
    for (const [tab, { frame }] of starts) await button(tab, `Open the case: ${frame.title}`).waitFor();
    const games = new Set();
    page
      .context()
      .on(
        "response",
        async (response) =>
          response.url().endsWith("/api/play") && games.add((await response.json().catch(() => ({}))).state?.game),
      );
    await Promise.all(
      starts.map(([tab, { frame }]) => called(tab, () => button(tab, `Open the case: ${frame.title}`).click())),
    );
    await page.goto(`${server.origin}/record`);
    await page.getByText("Opened", { exact: true }).nth(1).waitFor();
    games.delete(undefined);
    assert.equal(games.size, 1);
  });

  test("a tab whose case is left in another tab follows it, and says so", async (context) => {
    const { page } = await halfPlayed(context);
    const other = await page.context().newPage();
    await other.goto(server.origin);
    await openCase(other, second);
    await page.getByRole("alert").getByText(`${first.frame.title} is on the shelf`).waitFor();
    assert.equal(pathOf(page), `/case/${second.frame.id}`);
  });

  for (const route of ["**/api/**", "**/api/play"])
    test(`a reload while ${route} is down starts no second game`, async (context) => {
      const { page, game } = await halfPlayed(context);
      await page.route(route, (request) => request.abort());
      await page.goto(server.origin);
      await page
        .getByRole("alert")
        .getByText(/cannot be reached/)
        .waitFor({ timeout: 60_000 });
      await page.unroute(route);
      if (await button(page, "Try again").count()) await button(page, "Try again").click();
      assert.equal(await openCase(page, second), game);
    });

  test("a link to a game that has gone leaves this browser's game open", async (context) => {
    const { page, game } = await halfPlayed(context);
    await page.goto(`${server.origin}/health`);
    await page.goto(`${server.origin}/#game=${game.split("-").reverse().join("-")}`);
    await page
      .getByRole("alert")
      .getByText(/No game has that code/)
      .waitFor();
    await button(page, `Carry on: ${first.frame.title}`).waitFor();
    assert.equal(await openCase(page, second), game);
  });

  test("erasing says what it leaves, wipes what the browser kept, and opens no other game", async (context) => {
    const { page, game } = await halfPlayed(context);
    const voice = player(server);
    await voice("start_case");
    await page.goto(`${server.origin}/#game=${voice.game}`);
    await button(page, "Begin").click();
    await page.getByRole("link", { name: "All cases" }).click();
    await button(page, `Back to ${game}`).click();
    await notesOn(page).waitFor();
    await fromMenu(page, "Erase my data");
    await page.getByText("also remembers 1 other game").waitFor();
    await inDialog(page, "Erase").click();
    await page
      .getByRole("alert")
      .getByText(/erased/)
      .waitFor();
    assert.ok(
      !(await page.evaluate(() => JSON.stringify(localStorage))).replaceAll("-", "").includes(game.replaceAll("-", "")),
    );
    await page.reload();
    await button(page, `Open the case: ${first.frame.title}`).waitFor();
    await button(page, `Back to ${voice.game}`).waitFor();
  });

  test("a browser that holds release 0.1.0's list of games carries on with the first", async (context) => {
    const voice = player(server);
    await voice("start_case", { case: first.frame.id });
    for (const name of ["games", "voice-game"]) {
      const page = await openPage(context, browser, server, "/health");
      await page.evaluate((stored) => localStorage.setItem(...stored), [`sealed-case:${name}`, voice.game]);
      await page.goto(server.origin);
      await button(page, `Carry on: ${first.frame.title}`).waitFor();
    }
  });

  test("the square hands over the key, in a part of the link that no server sees; without it a visitor is told at once", async (context) => {
    const { page, game } = await halfPlayed(context);
    await fromMenu(page, "Carry on elsewhere");
    const link = () => page.getByLabel("The link").inputValue();
    const { hash, search: query } = new URL(await link());
    await page.getByLabel("Let that device finish").uncheck();
    assert.deepEqual([query, new URL(await link()).hash], ["", `#game=${game}`]);

    for (const without of [`#game=${game}`, `#game=${game}&key=not-the-key`]) {
      const visitor = await openPage(context, browser, server, `/${without}`);
      await visitor.locator(".visiting").getByText("Only the browser that began this case").waitFor();
    }
    const tablet = await openPage(context, browser, server, `/${hash}`);
    await notesOn(tablet).waitFor();
    assert.equal(tablet.url(), `${server.origin}/case/${first.frame.id}`);
    await tablet.reload();
    await controlsOf(tablet, keyboard, first).accuse(wrongAnswers(first)[0], "It does not hold");
  });

  test("Back, the logo and links work, and the shelf and the record show every case as it stands", async (context) => {
    const page = await openPage(context, browser, server);
    await button(page, `Open the case: ${first.frame.title}`).waitFor();
    const shortest = mysteries.toSorted((a, b) => a.frame.minutes - b.frame.minutes)[0];
    assert.match(
      await page.locator(".shelf li").first().innerText(),
      new RegExp(`^Start here.*${shortest.frame.title}`, "s"),
    );
    const game = await openCase(page, first);
    await search(page);
    await page.getByRole("link", { name: "All cases" }).click();
    await openCase(page, second);
    const assistant = (tool, values) => player(server)(tool, { game, ...values });
    await followHints(assistant);
    await assistant("accuse", answerFrom(second, await notesOf(assistant)));
    await inDialog(page, "Accuse").click();
    await heading(page, "You are right");
    await page.goBack();
    const standing = ({ frame }) => page.locator("li", { hasText: frame.title }).innerText();
    assert.match(await standing(first), /Half played · 1 note/);
    assert.match(await standing(second), /Solved · \d+ points/);
    await page.goBack();
    await page.getByRole("heading", { name: first.frame.title, level: 1 }).waitFor();
    assert.deepEqual([await notesOn(page).count(), await page.title()], [1, `${first.frame.title} | Sealed Case`]);
    await fromMenu(page, "My record");
    await heading(page, "Your record");
    assert.deepEqual([pathOf(page), await page.locator(".record li").count()], ["/record", library.length]);
    assert.match(await standing(second), /Solved 1 of 1 night/);

    const friend = await openPage(context, browser, server, `/case/${second.frame.id}`);
    assert.notEqual(await openCase(friend, second), game);
    await friend.goto(`${server.origin}/case/no-such-case`);
    await heading(friend, "No case has that address");
  });

  test("starting again clears the filter, the suspect and the marks", async (context) => {
    const { page } = await halfPlayed(context);
    const [suspect] = first.frame.suspects;
    await talkTo(page, suspect.name).click();
    await called(page, () => button(page, "Where were you?").click());
    await page.locator(".filters").getByText(suspect.short).click();
    await button(page, "Your marks").click();
    await button(page, `Likely: ${suspect.name}`).click();
    await fromMenu(page, "Start again");
    await inDialog(page, "Start again").click();
    await button(page, "Begin").click();
    await search(page);
    assert.deepEqual(
      await Promise.all(
        [notesOn(page), page.locator(".sitter"), page.locator("[data-mark]")].map((each) => each.count()),
      ),
      [1, 0, 0],
    );
  });

  test("the card says when an accusation was tried or is the last, and after a loss the main button reads the ending", async (context) => {
    const { page } = await halfPlayed(context, PHONE);
    const night = controlsOf(page, finger, first);
    const [wrong, alsoWrong] = wrongAnswers(first);
    await night.accuse(wrong, "It does not hold");
    await page.getByText(first.frame.suspects.find(({ id }) => id === wrong.culprit).ifAccused).waitFor();
    await night.move("Reopen the case");
    await night.press("Accuse");
    await night.move("Make the accusation");
    await page.getByText("You have already tried this").waitFor();
    await night.move("Not yet");
    await night.accuse(alsoWrong, "It does not hold", "This is your last accusation");
    await night.press("Continue");
    await page.getByText(first.frame.lostEnding[0].say).waitFor();
    assert.deepEqual(await page.locator(".ending .primary").allInnerTexts(), ["Read the ending"]);
    await night.press("Read the ending");
    await page.locator(".ending .charge").waitFor();
  });

  test("the card closes while offline, and gives the keyboard's focus back", async (context) => {
    const { page } = await halfPlayed(context);
    await button(page, "Accuse").click();
    for (const [part, id] of Object.entries(wrongAnswers(first)[0]))
      await page.locator(`input[name=${part}][value=${id}]`).check();
    await called(page, () => keyboard.press(button(page, "Make the accusation")));
    await page.getByRole("dialog").waitFor();
    await page.context().setOffline(true);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Make the accusation");
    await page
      .getByRole("alert")
      .getByText(/connection dropped/)
      .waitFor();
  });
});
