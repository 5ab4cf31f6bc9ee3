// From `new` to a sale, with the real commands, the real Worker and a real browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import sharp from "sharp";
import { buildCase, buildLibrary } from "../../cli/cases/build.ts";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { eventually, running, sealedCase } from "../support/command.js";
import { player } from "../support/http.js";
import { button, called, fromMenu, heading, openPage, PHONE } from "../support/pages.js";
import { audit, enter } from "../support/party.js";
import { edit, emptyFolder, TEMPLATE } from "../support/template.js";

const MARK =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="#008080"/><script>alert(1)</script></svg>';

const skipped = needsBrowser("a sale");
const browser = skipped.skip ? undefined : await launchBrowser();
after(() => browser?.close());

test(
  "a publisher writes a title, sells it on a shelf of their own, sees it played, and revokes a code",
  skipped,
  async (context) => {
    const shop = emptyFolder();
    const folder = join(shop, "night-boat");
    await sealedCase(["new", folder]);
    edit(folder, "case.yaml", "blurb:", "access: code\nshop_url: https://shop.test/boat\nauthor: Tern Books\nblurb:");
    writeFileSync(join(shop, "mark.svg"), MARK);
    const { frame, variants } = buildCase(folder);
    const env = {
      ...{ CASES_DIR: shop, BUILT_IN_CASES: "none", ADMIN_TOKEN: "a-token-that-is-long-enough" },
      ...{ SHOP_NAME: "Tern Books", SHOP_MARK: join(shop, "mark.svg"), CONTACT: "help@shop.test" },
    };
    const { url } = await running(
      context,
      ["serve", "--port", "0", "--state", emptyFolder()],
      /http:\/\/127[^/]+/,
      env,
    );
    const codes = (...args) => sealedCase(["codes", ...args, "--url", url.origin], { env });

    const cards = join(emptyFolder(), "cards");
    const [spoken, typed, linked] = (await codes("night-boat", "-n", "3", "--uses", "1", "--cards", cards)).stdout
      .trim()
      .split("\n");
    const trial = await codes("night-boat", "--json");
    assert.equal(JSON.parse(trial.stdout).codes.length, 1);
    assert.match(trial.stderr, /work only on the server at http:\/\/127/);
    for (const ADMIN_TOKEN of ["", "wrong"]) {
      const refused = await sealedCase(["codes", "night-boat", "--url", url.origin], { env: { ADMIN_TOKEN } });
      assert.deepEqual([refused.status, refused.stdout, /ADMIN_TOKEN/.test(refused.stderr)], [1, "", true]);
    }

    const input = `unlock ${spoken.replaceAll("-", " ")}\n`;
    const terminal = await sealedCase(["play", "--url", url.origin, "--state", emptyFolder()], { input });
    assert.match(terminal.stdout, /needs an unlock code.*is on your shelf/s);
    const call = player({ url: `${url.origin}/mcp` });
    await call("start_case", { game: /its code is ([a-z-]+)/.exec(terminal.stdout)[1] });
    await call("examine_evidence", { item: "the body" });
    for (const { answer } of variants) if ((await call("accuse", answer)).ok) await call("accuse", { confirmed: true });
    assert.equal((await call("get_progress")).phase, "over");

    const page = await openPage(context, browser, url, "/", PHONE);
    await page.getByText("Contact: help@shop.test").waitFor();
    assert.deepEqual([await page.title(), await page.locator(".shelf li").count()], ["Tern Books", 1]);
    assert.equal(await page.getByRole("link", { name: "Buy it" }).getAttribute("href"), "https://shop.test/boat");
    await audit(page, "shop 1 shelf");
    await enter(page, "Unlock code", spoken);
    await page.getByText(/in use on as many shelves/).waitFor();
    await enter(page, "Unlock code", typed.toUpperCase());
    await button(page, "Begin").waitFor();

    const card = await openPage(context, browser, url, "/health");
    await card.setContent(
      readFileSync(
        join(
          cards,
          readdirSync(cards).find((name) => name.includes(linked)),
        ),
        "utf8",
      ),
    );
    assert.equal((await card.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    await audit(card, "shop 2 card");
    await card.getByRole("link").click();
    await button(card, "Begin").waitFor();
    assert.ok(!card.url().includes(linked));

    await codes("--revoke", spoken);
    assert.equal((await call("restart_case")).refusal, "not_allowed");
    const desk = await openPage(context, browser, url, "/desk", {
      httpCredentials: { username: "me", password: env.ADMIN_TOKEN },
    });

    await heading(desk, frame.title);
    const figures = () => desk.reload().then(() => desk.locator("dd").allTextContents());
    await eventually(async () => (await figures())[1] === "1");
    assert.deepEqual((await figures()).toSpliced(2, 1), ["1", "1", "0", "3 of 4", "1"]);
    await audit(desk, "shop 3 desk");

    await codes("--revoke", typed);
    await button(page, "Begin").click();
    await fromMenu(page, "Give up");
    await called(page, () => page.getByRole("dialog").locator("button.primary").click());
    await page.getByRole("button", { name: /^Play again/ }).click();
    await page.getByText(/needs an unlock code/).waitFor();

    const icon = sharp(await (await fetch(`${url.origin}/assets/icon-64.png`)).arrayBuffer());
    assert.deepEqual(
      [...(await icon.extract({ left: 32, top: 32, width: 1, height: 1 }).raw().toBuffer()).subarray(0, 3)],
      [0, 128, 128],
    );
    assert.doesNotMatch(await (await fetch(`${url.origin}/assets/mark.svg`)).text(), /script/);

    const out = emptyFolder();
    await sealedCase(["addon", "--url", "https://shop.test", "--out", out], { env });
    const { name, fullDescription } = JSON.parse(readFileSync(join(out, "addon.json"), "utf8")).storeListing.locales[
      "en-US"
    ];
    assert.equal(name.value, "Tern Books");
    assert.match(fullDescription, /Every title needs an unlock code.*help@shop\.test/s);
    assert.doesNotMatch(fullDescription, /escape room|murder party/);

    const own = await sealedCase(["play", folder, "--state", emptyFolder()]);
    assert.ok(own.stdout.includes(frame.briefing[0].say), "its author needs no code");
  },
);

test("BUILT_IN_CASES takes a list, and names a mistake", () => {
  const ids = (builtIn, folder) =>
    buildLibrary(folder, { builtIn })
      .map(({ frame }) => frame.id)
      .sort();
  assert.deepEqual(ids("dead-air, prize-marrow"), ["dead-air", "prize-marrow"]);
  assert.deepEqual(ids("none", TEMPLATE), ["last-ferry"]);
  assert.throws(() => ids("dead-aire"), /"dead-aire".*dead-air/);
  assert.throws(() => ids("none"), /CASES_DIR must name/);
});

test("a private case is proved once, and again when it is edited", async () => {
  const [folder, cacheIn] = [join(emptyFolder(), "boat"), emptyFolder()];
  await sealedCase(["new", folder]);
  const blurb = () => buildLibrary(folder, { builtIn: "none", cacheIn })[0].frame.blurb;
  const first = blurb();
  const kept = join(cacheIn, readdirSync(cacheIn)[0]);
  writeFileSync(kept, readFileSync(kept, "utf8").replace(first, "From the cache."));
  assert.equal(blurb(), "From the cache.");
  edit(folder, "case.yaml", "minutes:", "# An edit.\nminutes:");
  assert.equal(blurb(), first);
});
