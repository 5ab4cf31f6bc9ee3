// The voice simulator, in real Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { answerFrom, notesOf } from "../support/detective.js";
import { player } from "../support/http.js";
import { featured, labelIn, mysteries } from "../support/library.js";
import { button, called, codeOn, heading, notesOn, openCase, openPage } from "../support/pages.js";
import { startServer } from "../support/server.js";

const shortest = mysteries.toSorted((a, b) => a.frame.minutes - b.frame.minutes)[0];

async function replyTo(page, action) {
  const count = await page.locator(".turn").count();
  await action();
  return page
    .locator(".turn")
    .nth(count + 1)
    .innerText();
}

const say = (page, sentence) =>
  replyTo(page, () =>
    page
      .getByLabel("Your sentence")
      .fill(sentence)
      .then(() => page.keyboard.press("Enter")),
  );

describe("the voice simulator", needsBrowser("the voice simulator"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  test("a night is won by typed sentences in the simulator, through a dropped line, in a voice for each speaker", async (context) => {
    const page = await openPage(context, browser, server, "/health");
    await page.addInitScript(() => {
      window.spoken = [];
      speechSynthesis.speak = (utterance) => {
        window.spoken.push([utterance.text, utterance.pitch]);
        queueMicrotask(() => utterance.onend());
      };
      window.SpeechRecognition = class {
        start() {
          this.onresult({ results: [[{ transcript: "what cases do you have" }]] });
        }
      };
    });
    await page.goto(`${server.origin}/voice`);
    assert.match(await page.locator("main").innerText(), /not Alexa, and it uses no language model/);
    assert.ok((await replyTo(page, () => button(page, "Use the microphone").click())).includes(shortest.frame.title));
    await say(page, `play ${shortest.frame.title}`);
    const game = (await say(page, "what's my game code")).match(/code is ([a-z, ]+)/)[1];

    await page.route("**/mcp", (route) => route.abort(), { times: 2 });
    for (;;) {
      const step = (await say(page, "tell me exactly what to do")).match(/Your next step is to (.+)\./)?.[1];
      if (!step) break;
      await say(page, step);
    }
    const { culprit, method, motive } = answerFrom(shortest, await notesOf((tool) => player(server)(tool, { game })));
    const { suspects, methods, motives } = shortest.frame;
    await say(
      page,
      `I accuse ${suspects.find(({ id }) => id === culprit).name}, by ${labelIn(methods, method)}, because of ${labelIn(motives, motive)}`,
    );
    assert.match(await say(page, "yes"), /your notes prove it/);
    assert.match(
      await page.locator(".message code").nth(1).textContent(),
      /"method":"tools\/call".*"confirmed":true,"read_back":"rb-.*sealed-case\/request-id/,
    );
    const spoken = await page.evaluate(() => window.spoken);
    assert.ok(new Set(spoken.map(([, pitch]) => pitch)).size >= 3);
    assert.deepEqual(
      spoken.filter(([text]) => /[a-z]{3}[.?!] [A-Z]/.test(text)),
      [],
    );

    await say(page, "erase my data");
    await say(page, "yes");
    assert.match(await say(page, "review my notes"), /No game is open here/);
    assert.ok((await say(page, "start a case")).includes(featured.frame.briefing[0].say));
  });

  test("it plays the page's game, can end a night that the page began, and keeps its transcript over a reload", async (context) => {
    const page = await openPage(context, browser, server);
    const game = await openCase(page, featured);
    const [place, other] = featured.frame.places;
    await called(page, () => button(page, `Search ${place.label}`).click());
    const simulator = await page.context().newPage();
    await simulator.goto(`${server.origin}/voice`);
    await say(simulator, other.label);
    await notesOn(page).nth(1).waitFor();
    await simulator.reload();
    assert.equal(await simulator.locator(".turn.mine p").last().innerText(), other.label);
    await say(simulator, "I give up");
    await say(simulator, "yes");
    await heading(page, "The case went unsolved");
    assert.equal(await codeOn(page), game);
  });

  test("a game begun there is the one that the page opens", async (context) => {
    const page = await openPage(context, browser, server, "/voice");
    await say(page, "start a case");
    await say(page, `search ${featured.frame.places[0].label}`);
    await page.goto(server.origin);
    await button(page, `Carry on: ${featured.frame.title}`).click();
    assert.equal(await notesOn(page).count(), 1);
  });
});
