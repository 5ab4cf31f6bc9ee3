// The screen view, in an MCP Apps host in real Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { featured, wrongAnswers } from "../support/library.js";
import { assertAccessible, hostScreen, openPage } from "../support/pages.js";
import { startServer } from "../support/server.js";

describe("the screen view", needsBrowser("the screen view"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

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
    await screen.locator("header img").evaluate((portrait) => portrait.decode());
    const newest = await screen.locator("li").allInnerTexts();
    assert.equal(newest[0], (await call("review_notes")).testimony.at(-1));
    await call("get_progress");
    await screen
      .locator(".cast img")
      .nth(featured.frame.suspects.length - 1)
      .waitFor();
    await screen.getByRole("button", { name: "All notes" }).click();
    await screen.locator("li").nth(featured.frame.places.length).waitFor();
    assert.deepEqual((await screen.locator("li").allInnerTexts()).slice(0, 3), newest);
    await screen
      .locator(".read-back")
      .getByText((await call("accuse", wrongAnswers(featured)[0])).speech)
      .waitFor();
    await assertAccessible(page, "screen view");
  });
});
