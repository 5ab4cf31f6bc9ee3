// The commands for a table, each with a real browser. No test leaves loopback.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { homeAddresses } from "../../cli/party.ts";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { running, sealedCase } from "../support/command.js";
import { send } from "../support/http.js";
import { tables } from "../support/library.js";
import { button, heading, openCase, openPage, PHONE } from "../support/pages.js";
import { audit, enter, openTab } from "../support/party.js";
import { emptyFolder } from "../support/template.js";

test("party prefers the address that a home router gave, and never a public one", () => {
  const interfaces = {
    docker: ["172.17.0.1"],
    wan: ["203.0.113.9"],
    lo: ["127.0.0.1"],
    wifi: ["fe80::1", "192.168.1.20"],
  };
  const listed = Object.entries(interfaces).map(([name, all]) => [name, all.map((address) => ({ address }))]);
  assert.deepEqual(homeAddresses(Object.fromEntries(listed)), ["192.168.1.20", "172.17.0.1"]);
});

test("rehearse refuses a case that is not for a table", async () => {
  const { status, stderr } = await sealedCase(["rehearse", "case/template"]);
  assert.deepEqual([status, /is not a table case/.test(stderr)], [1, true]);
});

describe("in a browser", needsBrowser("party and rehearse"), () => {
  let browser;
  before(async () => {
    browser = await launchBrowser(["--host-resolver-rules=MAP party.test 127.0.0.1"]);
  });
  after(() => browser.close());

  test("party is played over plain HTTP by a name that is not loopback's, and refuses other origins", async (context) => {
    const args = ["party", "--host", "party.test", "--bind", "127.0.0.1", "--port", "0", "--state", emptyFolder()];
    const { printed, url } = await running(context, args, /http:\/\/party\.test:\d+/);
    assert.match(printed, /[█▀▄]{5}/);
    const host = await openPage(context, browser, url);
    assert.deepEqual(await host.evaluate(() => [isSecureContext, typeof crypto.subtle]), [false, "undefined"]);
    await openCase(host, tables[0]);
    assert.equal(await host.getByText(/Phones cannot reach/).count(), 0);
    const code = await host.locator(".join-code").innerText();
    const phones = [];
    for (const name of ["Ada", "Ben", "Cleo"]) {
      phones.push(await openPage(context, browser, url, "/join", PHONE));
      await enter(phones.at(-1), "Join code", code);
      await enter(phones.at(-1), "Your first name", name);
      await button(host, `Remove ${name}`).waitFor();
    }
    await button(host, "Start the game").click();
    for (const page of phones) await button(page, "Read your sheet, in private").waitFor();

    const ask = (path, headers) =>
      send(`http://127.0.0.1:${url.port}${path}`, { headers: { host: url.host, ...headers } });
    for (const path of ["/mcp", "/api/seat"])
      assert.equal((await ask(path, { origin: "http://elsewhere.test" })).status, 403);
    assert.equal((await ask("/mcp", { host: "rebound.test" })).status, 403);
    assert.equal((await host.goto(`${url.origin}/rehearse`)).status(), 404);
  });

  test("a new table case is clean, has its phones in its script, and is rehearsed on one page", async (context) => {
    const folder = join(emptyFolder(), "my-party");
    assert.match((await sealedCase(["new", folder, "--kind", "table"])).stdout, /sealed-case rehearse/);
    const { story, diagnostics } = checkCase(folder);
    assert.deepEqual(
      diagnostics.filter(({ code }) => code !== "unproved"),
      [],
    );
    await sealedCase(["script", folder]);
    const held = /What each phone is given.*?<\/table>/s.exec(readFileSync(join(folder, "script.html"), "utf8"))[0];
    assert.equal(new Set(held.match(/Card: [^<]+/g)).size, story.frame.leads.length);

    const { url } = await running(context, ["rehearse", folder], /http:\/\/127\S+/);
    const page = await openPage(context, browser, url, url.pathname + url.hash);
    await button(page, "Start the game").click();
    const phones = await page.locator(".phones iframe").all();
    assert.equal(phones.length, story.frame.suspects.length);
    for (const [seat, frame] of phones.entries()) {
      await heading(frame.contentFrame(), story.frame.suspects[seat].name);
      await frame.scrollIntoViewIfNeeded();
      await openTab(frame.contentFrame(), "Sheet");
      await frame.contentFrame().getByText(story.variants[0].sheets[story.frame.suspects[seat].id].text[0]).waitFor();
    }
    await page.frameLocator("iframe.shared").getByText("Round 1 of").first().waitFor();
    await audit(page, "rehearsal");
    await button(page, `New table of ${story.frame.table.fewest}`).click();
    await button(page, "Start the game").waitFor();
    assert.equal(await page.locator(".phones iframe").count(), story.frame.table.fewest);
  });
});
