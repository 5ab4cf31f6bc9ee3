// Whole nights in real Chromium: by taps on a phone, by keyboard, and by typed sentences.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { controlsOf, finger, keyboard } from "../support/hands.js";
import { featured, labelIn, mysteries, rooms, wrongAnswers } from "../support/library.js";
import {
  assertAccessible,
  assertOneScreen,
  button,
  called,
  heading,
  inDialog,
  openCase,
  openPage,
  PHONE,
  talkTo,
  typed,
} from "../support/pages.js";
import { codeIn, routesOut } from "../support/rooms.js";
import { startServer } from "../support/server.js";

const shortest = mysteries.toSorted((a, b) => a.frame.minutes - b.frame.minutes)[0];

describe("the page", needsBrowser("playing on the page"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  async function winByHand(page, hand, story) {
    const night = controlsOf(page, hand, story);
    await night.begin();
    await night.followHints();
    await night.press("Notebook");
    // Some nights can be proved without breaking a lie, but none of the case that teaches the game.
    const hasBrokenLie = story === shortest || (await page.locator(".note .stamp").count()) > 0;
    assert.deepEqual(
      [night.moments.includes("And then…"), night.moments.some((title) => /story breaks/.test(title))],
      [true, hasBrokenLie],
    );
    const answer = await night.answer(story);
    await night.accuse(wrongAnswers(story)[0], "It does not hold");
    await night.move("Reopen the case");
    await night.accuse(answer, "You are right");
    await night.winShowdown();
    await heading(page, "Solved, and proved");
    const { ending } = story.variants.find((variant) => variant.answer === answer);
    const shown = await page.locator(".ending").innerText();
    assert.ok(shown.includes(ending.at(-1).say) && /the last word/i.test(shown));
    return ending;
  }

  for (const story of mysteries)
    test(`${story.frame.title} is won by taps alone at 390 by 720, and no response holds a clue before it is opened`, async (context) => {
      const page = await openPage(context, browser, server, "/health", PHONE);
      const bodies = [];
      page.on("response", (response) => bodies.push(response.text().catch(() => "")));
      await page.goto(server.origin);
      const ending = await winByHand(page, finger, story);
      await button(page, "Share your result").tap();
      const shared = await page.locator(".shared").innerText();
      const { suspects, methods, motives, things } = story.frame;
      const names = [
        ...suspects.map(({ short }) => short),
        ...[...methods, ...motives, ...things].map(({ label }) => label),
      ];
      assert.ok(shared.endsWith(`/case/${story.frame.id}`) && !names.some((name) => shared.includes(name)), shared);

      const texts = await Promise.all([
        ...bodies,
        ...["voice.js", "screen.txt"].map(async (name) => (await fetch(`${server.origin}/assets/${name}`)).text()),
      ]);
      const holds = (text, words) => text.includes(JSON.stringify(words).slice(1, -1));
      const secrets = mysteries.flatMap((story) => [
        ...story.versions,
        ...story.variants.flatMap((each) => each.ending),
      ]);
      assert.ok(
        texts.some((text) => text.includes("confirm_accusation")),
        "the page's script was not among the responses",
      );
      for (const text of texts) {
        const view = text.startsWith('{"') ? JSON.parse(text).state?.view : undefined;
        if (view?.outcome) continue;
        // What the notebook of that moment holds, the player has opened.
        const opened = JSON.stringify(view?.notebook ?? []);
        assert.deepEqual(
          secrets.filter(({ say, note }) => [say, note].some((words) => holds(text, words) && !holds(opened, words))),
          [],
        );
        assert.ok(!ending.some(({ say }) => holds(text, say)));
        const lookedAt = texts
          .slice(0, texts.indexOf(text) + 1)
          .filter((each) => each.includes('"new_to_you":true')).length;
        const unopened = Object.entries(story.art.clues).filter(([, name]) => !opened.includes(name));
        assert.deepEqual(
          unopened.filter(([, name]) => text.includes(name)),
          [],
        );
        assert.ok((view?.notebook.length ?? 0) <= 3 * lookedAt);
      }
    });

  for (const [name, at] of [
    ["shortcut", 0],
    ["full chain", -1],
  ]) {
    test(`a room is escaped by its ${name}, by taps alone at 390 by 720`, async (context) => {
      const [room] = rooms;
      const page = await openPage(context, browser, server, "/", PHONE);
      const night = controlsOf(page, finger, room);
      const labelOf = (id) => labelIn(room.frame.things, id);
      await night.begin();
      assert.match(await page.getByRole("timer").innerText(), /^bonus \d+:\d\d$/);
      for (const { verb, thing, target } of routesOut(room).at(at)) {
        if (thing) await page.locator(`[data-thing=${thing}]`).tap();
        const deed = target
          ? `Use ${labelOf(thing)} on ${labelOf(target)}`
          : { take: "Take", use: "Use", examine: "Examine" }[verb];
        await night.move(deed ?? "Look around");
        await night.sitThroughMoments();
        await assertOneScreen(page);
      }
      await assertAccessible(page, "room");
      const code = codeIn(room, await page.locator(".note .gist").allTextContents());
      const wrong = `${(Number(code[0]) + 1) % 10}${code.slice(1)}`;
      await night.press("Keypad");
      for (const digit of wrong) await night.press(digit);
      await night.move("Enter");
      assert.equal(await page.getByRole("list", { name: "Codes already tried" }).innerText(), wrong);
      for (const digit of wrong) await night.press(digit);
      assert.ok(await button(page, "Enter").isDisabled(), "a code that has been tried cannot be sent again");
      await assertAccessible(page, "keypad");
      for (const _ of wrong) await night.press("Delete");
      for (const digit of code) await night.press(digit);
      await night.move("Enter");
      await heading(page, "You are out");
    });
  }

  test("a night is won by keyboard alone", async (context) => {
    await winByHand(await openPage(context, browser, server), keyboard, shortest);
  });

  test("a night is won by typed sentences, and nothing on the page tells a reader what to say", async (context) => {
    const page = await openPage(context, browser, server, "/", PHONE);
    const night = controlsOf(page, finger, shortest);
    const say = async (sentence) => {
      await typed(page, sentence);
      assert.doesNotMatch(await page.locator("body").innerText(), /\bsay (?:go on|yes|hear|start|help)|[a-z]_[a-z]/i);
    };
    const nextStep = async () => {
      await say("tell me exactly what to do");
      return (await page.locator(".aside").innerText()).match(/Your next step is to (.+)\./)?.[1];
    };
    await night.begin();
    for (const sentence of ["purple monkey", "how many questions do I have left?", "review my notes"])
      await say(sentence);
    for (let step = await nextStep(); step; step = await nextStep()) {
      await say(step);
      await night.sitThroughMoments();
    }
    const { culprit, method, motive } = await night.answer(shortest);
    const { suspects, methods, motives } = shortest.frame;
    await say(
      `I accuse ${suspects.find(({ id }) => id === culprit).name}, by ${labelIn(methods, method)}, because of ${labelIn(motives, motive)}`,
    );
    await night.move(inDialog(page, "Accuse"));
    await night.press(page.getByRole("button", { name: /^Face / }));
    while (await page.getByLabel("Your own words").count()) await say(await nextStep());
    await heading(page, /breaks$/);
  });

  test("words typed to one suspect go to another who is called by name", async (context) => {
    const page = await openPage(context, browser, server, "/", PHONE);
    await openCase(page, featured);
    const [first, second] = featured.frame.suspects;
    await button(page, "People").tap();
    await talkTo(page, first.name).tap();
    for (const [sentence, who] of [
      [`Do you trust ${second.short}?`, first],
      [`${second.short}, where were you?`, second],
      [`Did you kill him, ${first.short}?`, first],
    ]) {
      await typed(page, sentence);
      await heading(page, who.name);
      assert.equal(await page.locator(".exchange .mine").last().innerText(), sentence);
    }
  });

  test("an interview reads as a conversation, takes the microphone, and is kept over a reload", async (context) => {
    const page = await openPage(context, browser, server, "/health", PHONE);
    await page.addInitScript(() => {
      window.spoken = [];
      const voices = ["Albert", "Bad News", "Daniel", "Eddy (English (UK))", "Samantha", "Zarvox"];
      speechSynthesis.getVoices = () => voices.map((name) => ({ name, voiceURI: name, lang: "en-GB", default: false }));
      window.SpeechSynthesisUtterance = class {};
      speechSynthesis.speak = (utterance) => {
        window.spoken.push(utterance.voice.name);
        queueMicrotask(() => utterance.onend());
      };
      window.SpeechRecognition = class {
        start() {
          this.onresult({ results: [[{ transcript: "did you kill him" }]] });
        }
      };
    });
    await page.goto(server.origin);
    await openCase(page, featured);
    const [suspect] = featured.frame.suspects;
    await button(page, "People").tap();
    await talkTo(page, suspect.name).tap();
    await called(page, () => button(page, "Where were you?").tap());
    assert.deepEqual(await page.evaluate(() => window.spoken), []);
    await called(page, () => button(page, "Use the microphone").tap());
    await page.waitForFunction(() => new Set(window.spoken).size === 2);
    assert.deepEqual([...new Set(await page.evaluate(() => window.spoken))].sort(), ["Daniel", "Samantha"]);
    await page.reload();
    await page.locator(".exchange").nth(1).waitFor();
    assert.deepEqual(await page.locator(".exchange .mine").allInnerTexts(), ["Where were you?", "Did you kill him"]);
    assert.equal(await page.locator(".theirs p").last().innerText(), suspect.answers["stock:did_you_do_it"][0].say);

    await button(page, "Notebook").tap();
    await button(page, "Timeline").tap();
    const bar = await page
      .locator(".timeline section", { hasText: suspect.name })
      .locator(".track i")
      .first()
      .boundingBox();
    assert.ok(bar.width > 20, "an alibi is a stretch of time");
    await button(page, "Your marks").tap();
    await button(page, `Ruled out: ${suspect.name}`).tap();
    await page.reload();
    await button(page, "Accuse").tap();
    assert.equal(await page.locator('.accusation [data-mark="ruled out"]').innerText(), suspect.short);
  });
});
