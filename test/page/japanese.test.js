// The page in Japanese, in real Chromium, and the English page beside it.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { editionIn } from "../../case/format/packing.ts";
import { digitsOf } from "../../worker/base/codes.ts";
import words from "../../worker/language/ja/messages/page.json" with { type: "json" };
import { sayer } from "../../worker/language/messages.ts";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { controlsOf, finger } from "../support/hands.js";
import { mysteries, wrongAnswers } from "../support/library.js";
import {
  assertAccessible,
  button,
  called,
  heading,
  hostScreen,
  inDialog,
  openPage,
  openWatched,
  PHONE,
} from "../support/pages.js";
import { startServer } from "../support/server.js";

const say = sayer("ja", words, words);
const english = mysteries.find(({ frame }) => frame.id === "lantern-room");
const story = editionIn(english, "ja");
const { title } = story.frame;
const FRONT = "/case/lantern-room";
const JAPANESE = { ...PHONE, locale: "ja-JP" };

/** Gathers every Latin word that is ever put in the page, however briefly. Addresses, and text marked as another language, aside. */
function watchForLatin() {
  window.latin = new Set();
  const note = (text) => {
    for (const word of text?.replace(/https?:\S+/g, "").match(/\p{sc=Latin}+/gu) ?? []) window.latin.add(word);
  };
  new MutationObserver(() => {
    for (const element of document.querySelectorAll("title, #app *")) {
      if (element.closest("body [lang]:not(:lang(ja))")) continue;
      for (const name of ["aria-label", "placeholder", "title", "alt"]) note(element.getAttribute(name));
      for (const child of element.childNodes) note(child.nodeValue);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

const assertNoLatin = async (page) => assert.deepEqual(await page.evaluate(() => [...window.latin]), []);
const languageOn = (page) => page.locator("html").getAttribute("lang");

describe("the page in Japanese", needsBrowser("the page in Japanese"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  const open = (context, path) => openWatched(context, browser, server, path, JAPANESE, watchForLatin);

  test("The Lantern Room is won by taps on a phone, and no Latin word is ever shown", async (context) => {
    const page = await open(context, FRONT);
    const night = controlsOf(page, finger, story, say);
    await page.getByRole("link", { name: "シールド・ケース" }).waitFor();
    await night.begin();
    assert.equal(await languageOn(page), "ja");
    await night.followHints();
    for (const name of ["night.notebook", "notebook.timeline", "notebook.marks", "notebook.notes"])
      await night.press(say(name));
    await assertAccessible(page, "notebook");
    for (const name of ["menu.help", "menu.elsewhere"]) {
      await night.press(say("menu.title"));
      await night.press(say(name));
      await night.press(inDialog(page, say("button.close")));
    }
    const answer = await night.answer(story);
    await night.accuse(wrongAnswers(story)[0], say("verdict.wrong"));
    await night.move(say("verdict.reopen"));
    await night.accuse(answer, say("verdict.right"));
    await night.winShowdown();
    await heading(page, say("mystery.proved"));
    await night.press(say("share.title"));
    assert.ok((await page.locator(".shared").innerText()).startsWith(`シールド・ケース『${title}』`));
    await assertNoLatin(page);
  });

  test("a typed sentence is heard, and a game is followed by its code in full-width digits", async (context) => {
    const page = await open(context, FRONT);
    const night = controlsOf(page, finger, story, say);
    await night.begin();
    await page.getByLabel(say("say.label")).fill(`${story.frame.places[0].label}を捜索する`);
    await night.move(say("say.send"));
    await night.sitThroughMoments();
    assert.ok((await page.locator(".note").count()) > 0);
    await night.press(say("menu.title"));
    await night.press(say("menu.elsewhere"));
    const code = await page.locator(".code").innerText();
    assert.equal(code, digitsOf(await page.evaluate(() => localStorage.getItem("sealed-case:game"))));
    await assertNoLatin(page);

    const other = await openPage(context, browser, server);
    const wide = code.replace(/./g, (each) => String.fromCodePoint(each.codePointAt(0) + 0xfee0));
    await other.getByLabel("Game code").fill(wide);
    await button(other, "Follow").click();
    await heading(other, title);
    assert.equal(await languageOn(other), "ja");
  });

  test("the picker is remembered, and a night keeps its own language", async (context) => {
    const page = await openPage(context, browser, server);
    await called(page, () => button(page, `Play in Japanese: ${english.frame.title}`).click());
    await button(page, say("moment.begin")).click();
    await called(page, () => page.locator(".pin").first().click());
    await page.goBack();
    await heading(page, "Nobody here knows who did it.");
    assert.equal(await languageOn(page), "en");

    await page.getByLabel("Language").selectOption("ja");
    await heading(page, say("shelf.headline"));
    await page.reload();
    await heading(page, say("shelf.headline"));
    assert.equal(await page.getByRole("heading", { name: title }).count(), 1);
    assert.equal(await page.getByRole("heading", { name: english.frame.title }).count(), 0);

    await button(page, `英語で遊ぶ：${title}`).click();
    await inDialog(page, say("confirm.restartYes")).click();
    await button(page, "Begin").waitFor();
    assert.equal(await languageOn(page), "en");
  });

  test("the simulator begins a night in Japanese", async (context) => {
    const page = await openPage(context, browser, server, "/voice", JAPANESE);
    await page.getByLabel(say("simulator.sentence")).fill(`${title}を始める`);
    await button(page, say("simulator.say")).tap();
    await page.locator(".turn:not(.mine)").waitFor();
    const shown = await page.locator("main").innerText();
    assert.ok(shown.includes(story.frame.briefing[0].say.slice(0, 10)), shown);
    assert.doesNotMatch(shown, /\p{sc=Latin}/u);
  });

  test("the screen view takes its words from the result", async (context) => {
    const page = await openPage(context, browser, server, "/health");
    const call = await hostScreen(page);
    await call("start_case", { case: story.frame.id, language: "ja" });
    const view = page.frameLocator("iframe");
    await view.getByRole("heading", { name: say("screen.notebook") }).waitFor();
    assert.doesNotMatch(await view.locator("main").innerText(), /\p{sc=Latin}/u);
  });

  test("an English page requests nothing of another language", async (context) => {
    const page = await openPage(context, browser, server, "/health", PHONE);
    const bodies = [];
    page.on(
      "response",
      (response) => /\/(?:assets\/.*\.js|api\/)/.test(response.url()) && bodies.push(response.text()),
    );
    await page.goto(server.origin + FRONT);
    await controlsOf(page, finger, english).begin();
    assert.ok(bodies.length >= 3);
    // The catalogue and the router both have the word for an accusation, which the bundler may write as escapes.
    for (const body of await Promise.all(bodies))
      assert.ok(!/告発|\\u544A\\u767A/i.test(body) && !body.includes(title));
  });
});
