// Whole nights in real Chromium, each way the page offers.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { answerFrom, followHints, notesOf } from "../support/detective.js";
import { player } from "../support/http.js";
import { featured, labelIn, mysteries, rooms, tables, wrongAnswers } from "../support/library.js";
import { agentCalls, assertAccessible, button, called, hostScreen, openCase, openPage } from "../support/pages.js";
import { agentArguments, ROUNDS_TO_EXHAUST_A_NIGHT } from "../support/reckless-agent.js";
import { codeIn, routesOut } from "../support/rooms.js";
import { startServer } from "../support/server.js";
import { NAMES, phone } from "../support/tables.js";

const shortest = mysteries.toSorted((a, b) => a.frame.minutes - b.frame.minutes)[0];

describe("the page", needsBrowser("playing on the page"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  const mouse = { press: (target) => target.click(), choose: (target, value) => target.selectOption(value) };

  const keyboard = {
    async reach(target) {
      const page = target.page();
      const element = await target.elementHandle();
      const direction = () =>
        element.evaluate((wanted) => {
          if (wanted === document.activeElement) return undefined;
          const isBefore =
            document.activeElement !== document.body &&
            document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
          return isBefore ? "Shift+Tab" : "Tab";
        });
      for (let presses = 0, key = await direction(); key; presses++, key = await direction()) {
        assert.ok(presses < 150, `${target} cannot be reached by keyboard`);
        await page.keyboard.press(key);
      }
      return page.keyboard;
    },
    press: async (target) => (await keyboard.reach(target)).press("Enter"),
    async choose(target, value) {
      const keys = await keyboard.reach(target);
      await keys.press("Home");
      for (let presses = 0; (await target.inputValue()) !== value; presses++) {
        assert.ok(presses < 80, `${value} is not offered`);
        await keys.press("ArrowDown");
      }
    },
  };

  /** Plays by the page's controls alone, looking at all that is marked fresh and asking what the hints say. */
  async function playByHand(page, hand, story) {
    const { frame } = story;
    const press = (target) => called(page, () => hand.press(target));
    await press(button(page, `Open the case: ${frame.title}`));
    for (;;) {
      while (await page.locator(".fresh").count()) await press(page.locator(".fresh").first());
      const strongest = page.waitForResponse((response) => response.request().postData()?.includes('"level":3'));
      for (const name of ["Hint", "Stronger hint", "Stronger hint"]) await press(button(page, name));
      const { tool, arguments: next } = (await (await strongest).json()).result.next;
      if (tool === "get_accusation_options") break;
      await hand.press(page.getByRole("button", { name: frame.suspects.find(({ id }) => id === next.suspect).name }));
      await hand.choose(page.getByLabel(next.topic ? "Ask about" : "Confront with"), next.topic ?? next.item);
      await press(button(page, next.topic ? "Ask" : "Show"));
    }
    const notes = await page
      .locator(".notebook summary")
      .evaluateAll((all) => all.map((each) => each.lastChild.textContent));
    const answer = answerFrom(story, notes);
    for (const [accused, heading] of [
      [wrongAnswers(story)[0], "It does not hold"],
      [answer, "Solved, and proved"],
    ]) {
      for (const [part, label] of Object.entries({ culprit: "Who", method: "How", motive: "Why" }))
        await hand.choose(page.getByLabel(label, { exact: true }), accused[part]);
      await press(button(page, "Read it back"));
      await press(button(page, "Accuse"));
      await page.getByRole("heading", { name: heading }).waitFor();
      if (accused !== answer) await press(button(page, "Reopen the case"));
    }
    return answer;
  }

  test("a night is won by clicks alone, and no response holds a clue before it is opened", async (context) => {
    const page = await openPage(context, browser, server, "/health");
    const bodies = [];
    page.on("response", (response) => bodies.push(response.text().catch(() => "")));
    await page.goto(server.origin);
    const answer = await playByHand(page, mouse, featured);
    const { ending } = featured.variants.find((variant) => variant.answer === answer);
    assert.ok((await page.locator(".ending").innerText()).includes(ending.at(-1).say));

    const texts = await Promise.all([
      ...bodies,
      ...["voice.js", "screen.txt"].map(async (name) => (await fetch(`${server.origin}/assets/${name}`)).text()),
    ]);
    const holds = (text, words) => text.includes(JSON.stringify(words).slice(1, -1));
    const secrets = mysteries.flatMap((story) => [...story.versions, ...story.variants.flatMap((each) => each.ending)]);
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
      assert.ok((view?.notebook.length ?? 0) <= 3 * lookedAt);
    }
  });

  for (const [name, at] of [
    ["shortcut", 0],
    ["full chain", -1],
  ]) {
    test(`a room is escaped by its ${name}`, async (context) => {
      const [room] = rooms;
      const page = await openPage(context, browser, server);
      await openCase(page, room);
      for (const { verb, thing, target } of routesOut(room).at(at)) {
        const label = labelIn(room.frame.things, thing);
        if (verb === "take") await page.getByLabel("Pick up").selectOption(thing);
        if (verb === "use") await button(page, `Hold ${label}`).click();
        if (verb === "use") await page.getByLabel(`Use ${label} on`).selectOption(target);
        await called(page, () => button(page, { take: "Take", use: "Use", examine: `Examine ${label}` }[verb]).click());
      }
      await assertAccessible(page, "room");
      await page
        .getByLabel("Four digits")
        .fill(codeIn(room, await page.locator(".notebook summary").allTextContents()));
      await button(page, "Enter").click();
      await page.getByRole("heading", { name: "You are out" }).waitFor();
    });
  }

  test("a night is won by keyboard alone", async (context) => {
    await playByHand(await openPage(context, browser, server), keyboard, shortest);
  });

  test("a night is won by WebMCP calls and one click, and no tool in any phase commits", async (context) => {
    const page = await openPage(context, browser, server);
    const agent = (tool, values) => agentCalls(page, tool, values);
    const offered = async (expected) => {
      await page.locator(".tools").getByText(expected, { exact: true }).waitFor();
      const listed = (await page.locator(".tools li").allInnerTexts()).slice(0, -1).sort();
      await page.waitForFunction(
        async (names) => `${(await document.modelContext.getTools()).map(({ name }) => name).sort()}` === names,
        `${listed}`,
      );
      return (await page.webmcp.tools()).map(({ name }) => name);
    };
    const swept = [];
    const sweep = async (expected, game, prepare = () => {}) => {
      const progress = async () => {
        const { accusations_left, score, refusal } = await player(server)("get_progress", { game });
        return {
          accusations_left,
          score,
          refusal,
          notes: game && (await notesOf((tool) => player(server)(tool, { game }))),
        };
      };
      const before = await progress();
      for (const tool of await offered(expected)) {
        await prepare();
        await offered(expected);
        if (game || tool !== "start_case")
          assert.notEqual((await agent(tool, { ...wrongAnswers(featured)[1], confirmed: true })).committed, true, tool);
        swept.push(tool);
      }
      assert.deepEqual(await progress(), before);
    };

    await sweep("start_case");
    const game = await openCase(page, featured);
    await called(page, () => button(page, `Search ${featured.frame.places[0].label}`).click());
    await offered("review_notes");
    assert.equal(
      (await agent("review_notes")).evidence.length,
      1,
      "an agent that joins mid-game gets the player's state",
    );
    const stage = (answer) => player(server)("accuse", { game, ...answer });
    await sweep("propose_accusation", game, () => stage(wrongAnswers(featured)[1]));

    const missAgain = async () => {
      await stage(wrongAnswers(featured)[0]);
      await page
        .locator("dialog")
        .getByText(labelIn(featured.frame.motives, wrongAnswers(featured)[0].motive))
        .waitFor();
      await called(page, () => button(page, "Accuse").click());
    };
    await sweep("reopen_case", game, missAgain, await missAgain());

    await agent("get_hint");
    await page.locator(".tools").getByText("reopen_case").waitFor({ state: "detached" });
    await offered("propose_accusation");
    await followHints(agent);
    assert.equal((await agent("propose_accusation", answerFrom(featured, await notesOf(agent)))).committed, false);
    await button(page, "Accuse").click();
    await page.getByRole("heading", { name: "Solved, and proved" }).waitFor();
    await sweep("hear_ending", game);
    assert.ok(new Set(swept).size >= 17);
    assert.equal(await page.locator(".tools s").innerText(), "confirm_accusation");
    assert.match(await page.locator(".calls").innerText(), /agent hear_ending ok/);
  });

  for (const story of [featured, rooms[0], tables[0]]) {
    test(`${story.frame.title}: an agent that tries every offered tool, again and again, cannot end the night`, async (context) => {
      const page = await openPage(context, browser, server);
      const game = await openCase(page, story);
      const { join_code } = await player(server)("run_table", { game });
      const phones = join_code ? NAMES.slice(0, 3).map((name) => phone(server, join_code, name)) : [];
      for (const [seat, each] of phones.entries()) await each({ type: "join", name: NAMES[seat] });
      await page.waitForFunction(async () =>
        (await document.modelContext.getTools()).some(({ name }) => name === "get_record"),
      );
      const tools = (await page.locator(".tools li").allInnerTexts()).slice(0, -1);
      const last = {};
      for (let round = 0; round < ROUNDS_TO_EXHAUST_A_NIGHT; round++) {
        await phones[0]?.({ type: "vote", against: 1 });
        for (const tool of tools) {
          last[tool] = await agentCalls(page, tool, { ...agentArguments(story, round), confirmed: true });
          assert.equal(last[tool].phase, "investigation", tool);
        }
      }
      const brink = {
        mystery: last.propose_accusation?.committed === false,
        room: last.enter_code?.refusal === "confirm_on_screen",
        table: last.run_table?.stage === "vote",
      };
      assert.ok(brink[story.frame.kind], "the agent should have come to the night's last step");
    });
  }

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
    const replyTo = async (action) => {
      const count = await page.locator(".turn").count();
      await action();
      return page
        .locator(".turn")
        .nth(count + 1)
        .innerText();
    };
    const say = (sentence) =>
      replyTo(() =>
        page
          .getByLabel("Your sentence")
          .fill(sentence)
          .then(() => page.keyboard.press("Enter")),
      );
    assert.ok((await replyTo(() => button(page, "Use the microphone").click())).includes(shortest.frame.title));
    await say(`play ${shortest.frame.title}`);
    const game = (await say("what's my game code")).match(/code is ([a-z, ]+)/)[1];

    await page.route("**/mcp", (route) => route.abort(), { times: 2 });
    for (;;) {
      const step = (await say("tell me exactly what to do")).match(/Your next step is to (.+)\./)?.[1];
      if (!step) break;
      await say(step);
    }
    const { culprit, method, motive } = answerFrom(shortest, await notesOf((tool) => player(server)(tool, { game })));
    const { suspects, methods, motives } = shortest.frame;
    await say(
      `I accuse ${suspects.find(({ id }) => id === culprit).name}, by ${labelIn(methods, method)}, because of ${labelIn(motives, motive)}`,
    );
    assert.match(await say("yes"), /your notes prove it/);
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

    await say("erase my data");
    await say("yes");
    assert.match(await say("review my notes"), /expired/);
    assert.ok((await say("start a case")).includes(featured.frame.briefing[0].say));
  });

  test("the screen view shows the speaker, the notebook and the read-back in an MCP Apps host", async (context) => {
    const page = await openPage(context, browser, server, "/health", { viewport: { width: 768, height: 480 } });
    const call = await hostScreen(page, "dark");
    const screen = page.frameLocator("iframe");
    await call("start_case");
    for (const { id } of featured.frame.places) await call("search_location", { place: id });
    const { suspect, said } = await call("question_suspect", {
      suspect: featured.frame.suspects[0].id,
      topic: "alibi",
    });
    await screen.getByRole("heading", { name: suspect }).waitFor();
    assert.equal(await screen.locator(".spoken").textContent(), said);
    await screen.getByText(`Questions left: ${featured.frame.questions - 1}`).waitFor();
    assert.deepEqual([await screen.locator("li").count(), await page.evaluate(() => window.callsByTheView)], [3, 0]);
    assert.ok(
      await screen
        .locator("body")
        .evaluate(() => [...document.fonts].some(({ family, status }) => family === "Fraunces" && status === "loaded")),
    );
    await screen.getByRole("button", { name: "All notes" }).click();
    await screen.locator("li").nth(featured.frame.places.length).waitFor();
    await screen
      .locator(".read-back")
      .getByText((await call("accuse", wrongAnswers(featured)[0])).speech)
      .waitFor();
    await assertAccessible(page, "screen view");
  });
});
