// A language that an author has brought, with no code of its own, on the page in real Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import english from "../../worker/language/en/messages/page.json" with { type: "json" };
import { sayer } from "../../worker/language/messages.ts";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import words from "../support/german/languages/de/page.json" with { type: "json" };
import { controlsOf, finger } from "../support/hands.js";
import { wrongAnswers } from "../support/library.js";
import { heading, inDialog, openWatched, PHONE, wordsDrawnOn } from "../support/pages.js";
import { audit } from "../support/party.js";
import { startServer } from "../support/server.js";

const story = buildCase(join(import.meta.dirname, "../support/german/muehle"));
const say = sayer("de", words, words);
const GERMAN = { ...PHONE, locale: "de-DE" };
const ENGLISH_ONLY = new Set(Object.values(english)).difference(new Set(Object.values(words)));
const isEnglish = (text) => ENGLISH_ONLY.has(text.trim()) || /(?:^| )(?:the|and|you|your|of|to|with) /i.test(text);

/** German labels are long, and a button that cuts one short still passes every other check. */
const clippedOn = (page) =>
  page
    .locator("button:visible, .budget")
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
    );

describe("the page in German", needsBrowser("the page in German"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true, cases: [story] }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  test("a case is won by taps on a phone, with no English shown and no label cut short", async (context) => {
    const page = await openWatched(context, browser, server, "/", GERMAN);
    const night = controlsOf(page, finger, story, say);
    const look = async (screen) => {
      await audit(page, `de ${screen}`);
      assert.deepEqual(await clippedOn(page), [], screen);
    };
    await heading(page, say("shelf.headline"));
    assert.equal(await page.locator("html").getAttribute("lang"), "de");
    await look("shelf");
    await night.begin();
    await look("scene");
    await night.followHints();
    await look("interview");
    for (const name of ["night.notebook", "notebook.marks", "notebook.notes", "menu.title", "menu.help"]) {
      await night.press(say(name));
      await look(name);
    }
    await night.press(inDialog(page, say("button.close")));
    await night.accuse(wrongAnswers(story)[0], say("verdict.wrong"));
    await look("wrong");
    await night.move(say("verdict.reopen"));
    await night.accuse(story.variants[0].answer, say("verdict.right"));
    await look("right");
    await night.press(inDialog(page, say("button.continue")));
    await heading(page, say("mystery.proved"));
    await look("ending");
    const drawn = await wordsDrawnOn(page);
    assert.ok(drawn.includes(story.frame.title));
    assert.deepEqual(drawn.filter(isEnglish), []);
  });
});
