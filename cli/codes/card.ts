/** The page that a shop delivers. It loads nothing, and prints on one sheet. */

import { html, raw } from "hono/html";
import { renderSVG } from "uqr";
import { digitsOf } from "../../worker/base/codes.ts";
import type { MadeCodes } from "../../worker/base/unlock-codes.ts";

const STYLE = `body { font: 17px/1.5 Georgia, serif; color: #261f1c; max-width: 34rem; margin: 2rem auto; padding: 2rem; border: 6px double #a32424; text-align: center }
h1 { margin: 0; font-size: 2.4rem; line-height: 1.1 } svg { width: 13rem } a { color: #9c2021 } ul { text-align: left }
.code { font-size: 1.5rem; font-weight: bold; word-spacing: .3em } .fine { font: 13px/1.5 system-ui, sans-serif; color: #655a50 }`;

export function buyersCard(
  { title, blurb, shop, contact, uses }: MadeCodes,
  code: string,
  origin: string,
  hasDigits = false,
): string {
  const link = `${origin}/#unlock=${code}`;
  return String(html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}: your unlock code</title><style>${raw(STYLE)}</style>
<p class="fine">${shop}</p><h1>${title}</h1><p><i>${blurb}</i></p>
${raw(renderSVG(link, { border: 2 }))}
<p class="code">${code.replaceAll("-", " ")}</p>
${hasDigits && html`<p class="code">${digitsOf(code)}</p><p class="fine">The same code in digits, which work in place of the words.</p>`}
<ul><li><b>In a browser:</b> scan the square, <a href="${link}">follow this link</a>, or enter the six words at ${origin}.</li>
<li><b>With an assistant:</b> connect it to ${origin}/chat, then say “unlock” and the six words.</li></ul>
<p class="fine">Keep this page. The code opens ${uses === 1 ? "one player's shelf" : `${uses} players' shelves`} at a time, and works again if a game
has expired. At a table game only the host needs it. ${contact && `For help: ${contact}`}</p></html>`);
}
