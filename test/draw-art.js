// `npm run art`: renders the icons and the carousel image from the mark.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FONT } from "../cli/assets.ts";
import { ROOT } from "../cli/folders.ts";
import { CAROUSEL, ICON_SIZES } from "../cli/listing.ts";
import { launchBrowser } from "./support/browser.js";

const STATIC = join(ROOT, "worker", "web", "static");
const mark = (x, y, size) =>
  readFileSync(join(STATIC, "mark.svg"), "utf8").replace(
    "<svg",
    `<svg x="${x}" y="${y}" width="${size}" height="${size}"`,
  );

const icon = `<rect width="100" height="100" fill="#1b1722"/>${mark(9, 9, 82)}`;
const carousel = `<rect width="600" height="900" fill="#15131a"/>
<path d="M225 0h150l225 640v260H0V640z" fill="#2b2330"/><ellipse cx="300" cy="700" rx="330" ry="150" fill="#3b2f38"/>
<g text-anchor="middle" font-family="Fraunces" fill="#f4ecdc">
<text x="300" y="190" font-size="104">Sealed</text><text x="300" y="290" font-size="104">Case</text>
<text x="300" y="350" font-size="25" fill="#f3cf8e">A murder mystery you solve by voice</text></g>
<g transform="rotate(-5 300 620)">
<rect x="96" y="478" width="430" height="300" rx="10" fill="#0e0c12" opacity=".6"/>
<rect x="130" y="428" width="330" height="120" fill="#fffaf0" transform="rotate(4 300 480)"/>
<path d="M165 440l180 13" stroke="#b9ab92" stroke-width="5" stroke-linecap="round"/>
<rect x="85" y="465" width="430" height="300" rx="10" fill="#d9bf8c"/>
<path d="M88 760l170-150m254 150L342 610" stroke="#bb9f6b" stroke-width="3"/>
<path d="M85 472l215 178 215-178v8L300 664 85 480z" fill="#a88b58"/><path d="M93 465h414q14 2 5 12L300 650 88 477q-9-10 5-12z" fill="#e8d2a4"/>
<path d="M284 670l-34 128 26-12 14 24 22-136zm32 0l44 118-27-8-12 25-31-130z" fill="#7a1519"/>${mark(215, 555, 170)}</g>`;

const browser = await launchBrowser();
const page = await browser.newPage();
const font = `@font-face{font-family:Fraunces;src:url(data:font/woff2;base64,${readFileSync(FONT, "base64")})}`;
for (const [file, width, height, box, drawing] of [
  ...ICON_SIZES.map((size) => [`icon-${size}.png`, size, size, "100 100", icon]),
  [CAROUSEL.file, CAROUSEL.width, CAROUSEL.height, "600 900", carousel],
]) {
  await page.setViewportSize({ width, height });
  await page.setContent(
    `<style>${font}body{margin:0}body>svg{display:block}</style><svg viewBox="0 0 ${box}">${drawing}</svg>`,
  );
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(STATIC, file) });
}
await browser.close();
