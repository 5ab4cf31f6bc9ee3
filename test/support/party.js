// What players do on their phones, in a real browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { assertAccessible, button } from "./pages.js";

export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/** With SCREENSHOTS naming a folder, each audited screen is also saved there, in both themes. */
export async function audit(page, screen) {
  await assertAccessible(page, screen);
  for (const colorScheme of process.env.SCREENSHOTS ? ["dark", "light"] : []) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${screen} ${colorScheme}.png`) });
  }
}

export async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

export const openTab = (page, name) =>
  page.getByRole("navigation", { name: "Your phone" }).getByRole("button", { name }).click();

/** Just over half of these phones approve the claim that is open. */
export async function approve(phones) {
  for (const page of phones.slice(0, Math.floor(phones.length / 2) + 1)) await button(page, "Approve").click();
}

export async function voteFor(page, name, beforeSending = () => {}) {
  await page.getByRole("button", { name: `${name} as` }).click();
  for (const question of await page.getByRole("group").all()) await question.getByRole("button").first().click();
  await beforeSending();
  await button(page, `Vote for ${name}`).click();
}

/** Fails if any part of a television is off the screen, or cut short. */
export async function assertNothingHidden(page) {
  const cut = await page.evaluate(() =>
    [...document.querySelectorAll("html, .television, .television > *")]
      .filter((part) => part.scrollHeight > part.clientHeight + 8 || part.scrollWidth > part.clientWidth + 1)
      .map((part) => `${part.tagName}: ${part.textContent.slice(0, 80)}`),
  );
  assert.deepEqual(cut, []);
}

/** Returns what makes the page's socket go dead, with no word to either end. A later socket works. */
export async function withDroppableSocket(page) {
  const lines = [];
  await page.routeWebSocket(/live/, (socket) => {
    const line = { isDead: false };
    const server = socket.connectToServer();
    socket.onMessage((message) => line.isDead || server.send(message));
    server.onMessage((message) => line.isDead || socket.send(message));
    lines.push(line);
  });
  await page.reload();
  return () => {
    assert.ok(lines.length > 0);
    for (const line of lines) line.isDead = true;
  };
}
