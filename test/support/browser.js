import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath =
  process.env.CHROMIUM ?? [...onPath, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find(existsSync);

/** Options for a suite that needs a browser. Without one it is skipped aloud, and in CI that is a failure. */
export function needsBrowser(what) {
  if (executablePath) return {};
  const message = `NO BROWSER: ${what} did not run. Install Chromium, or name it in CHROMIUM.`;
  if (process.env.CI) throw new Error(message);
  console.error(`\n*** ${message} ***\n`);
  return { skip: message };
}

/** Chromium would load its own address bar, unseen, for every context, which doubles the time that one takes. */
const UNUSED =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";

export function launchBrowser(more = []) {
  const args = ["--enable-features=WebMCP", `--disable-features=${UNUSED}`, "--disable-quic", "--disable-gpu", ...more];
  return chromium.launch({ executablePath, args });
}
