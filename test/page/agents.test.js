// A browser agent playing through WebMCP, in real Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { answerFrom, followHints, notesOf, winShowdown } from "../support/detective.js";
import { player } from "../support/http.js";
import { featured, labelIn, rooms, tables, wrongAnswers } from "../support/library.js";
import { agentCalls, button, called, fromMenu, heading, inDialog, openCase, openPage } from "../support/pages.js";
import { agentArguments, ROUNDS_TO_EXHAUST_A_NIGHT } from "../support/reckless-agent.js";
import { startServer } from "../support/server.js";
import { NAMES, phone } from "../support/tables.js";

describe("a browser agent", needsBrowser("playing through WebMCP"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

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

    await button(page, `Open the case: ${featured.frame.title}`).waitFor();
    assert.equal(await page.locator(".rail").count(), 0, "the rail waits for an agent");
    await page.waitForFunction(async () => (await document.modelContext.getTools()).length > 0);
    await agent("list_cases");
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
      await called(page, () => inDialog(page, "Accuse").click());
    };
    await sweep("reopen_case", game, missAgain, await missAgain());

    await agent("get_hint");
    await page.locator(".tools").getByText("reopen_case").waitFor({ state: "detached" });
    await offered("propose_accusation");
    await followHints(agent);
    assert.equal((await agent("propose_accusation", answerFrom(featured, await notesOf(agent)))).committed, false);
    await inDialog(page, "Accuse").click();
    await heading(page, "You are right");
    await offered("hear_ending");
    assert.ok((await winShowdown(agent, { objection: true })).at(-1).honour);
    await page.locator(".tools").getByText("present_evidence").waitFor({ state: "detached" });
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
      await fromMenu(page, "What a browser agent may do");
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
});
