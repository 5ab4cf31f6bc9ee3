import assert from "node:assert/strict";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { build } from "esbuild";

/** A browser of its own on the server's page. It fails the test on any script error, or request to another host. */
export async function openPage(context, browser, server, path = "/", options = {}) {
  const own = await browser.newContext({ viewport: { width: 1280, height: 900 }, reducedMotion: "reduce", ...options });
  const page = await own.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      request.url().startsWith(server.origin) || request.url().startsWith("data:") || faults.push(request.url()),
  );
  context.after(async () => {
    await own.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(server.origin + path);
  return page;
}

/** Runs in the page, and keeps every text and label that it ever draws, however briefly. */
function keepWords() {
  window.wordsDrawn = new Set();
  const keep = () => {
    // The list of languages names each in its own words.
    for (const element of document.querySelectorAll("#app :not(option[lang]), dialog :not(option[lang])")) {
      const texts = [...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data);
      const labels = ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name));
      for (const words of [...texts, ...labels]) if (words) window.wordsDrawn.add(words);
    }
  };
  new MutationObserver(keep).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
}

/** As `openPage`, with `watcher` running from the first paint. The usual one serves `wordsDrawnOn`. */
export async function openWatched(context, browser, server, path, options, watcher = keepWords) {
  const page = await openPage(context, browser, server, "/health", options);
  await page.addInitScript(watcher);
  await page.goto(server.origin + path);
  return page;
}

export const wordsDrawnOn = (page) => page.evaluate(() => [document.title, ...window.wordsDrawn]);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
export const talkTo = (page, name) => page.getByRole("button", { name: `Talk to ${name}` });
export const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
export const notesOn = (page) => page.locator(".note");

/** Does something that makes one move, and waits for the page to show it. */
export async function called(page, action) {
  const before = await page.locator(".site").getAttribute("data-moves");
  await action();
  await page.locator(`.site:not([data-moves="${before}"])`).waitFor();
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

export async function codeOn(page) {
  await fromMenu(page, "Carry on elsewhere");
  const code = await page.locator(".code").innerText();
  await button(page, "Close").click();
  return code;
}

/** Opens a case from the shelf, gets past its briefing, and returns the game code. */
export async function openCase(page, { frame }) {
  await called(page, () => button(page, `Open the case: ${frame.title}`).click());
  if (frame.kind !== "table") await button(page, "Begin").click();
  return codeOn(page);
}

export const typed = (page, sentence) =>
  called(page, async () => {
    await page.getByLabel("Your own words").fill(sentence);
    await page.keyboard.press("Enter");
  });

/** Fails if the page itself can be scrolled, or what is left to spend is out of sight. */
export async function assertOneScreen(page) {
  const { width, height } = page.viewportSize();
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  assert.deepEqual(size, [width, height]);
  for (const part of [".budget", ".tabs"]) {
    const box = await page.locator(part).boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= height + 1 && box.x + box.width <= width + 1, part);
  }
}

export async function assertAccessible(page, screen) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode(page.frames().length === 1)
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`),
    [],
  );
}

/** Turns a page of the server's origin into an MCP Apps host, and returns how to call tools through it. */
export async function hostScreen(page, theme = "light") {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "screen-host.js")],
    bundle: true,
    write: false,
  });
  await page.evaluate(outputFiles[0].text);
  assert.equal(await page.evaluate((each) => window.startHost(each), theme), "text/html;profile=mcp-app");
  return (tool, values = {}) => page.evaluate((call) => window.hostCall(...call), [tool, values]);
}

export async function agentCalls(page, tool, values = {}) {
  const result = await page.webmcp.callTool(tool, values);
  return typeof result === "string" ? JSON.parse(result) : result;
}
