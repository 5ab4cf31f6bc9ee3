import { html } from "hono/html";
import type { Settings } from "../../base/settings.ts";
import { page } from "./layout.ts";

/** The empty frame of a page that a script fills in. */
export function shell(
  { SHOP_NAME, CONTACT }: Settings,
  title: string | undefined,
  script: "page" | "voice" | "phone" | "rehearsal",
  isFramed = false,
): Promise<Response> {
  const head = html`<meta name="application-name" content="${SHOP_NAME}"><meta name="contact" content="${CONTACT}">
<meta name="description" content="Murder mysteries with an assistant that cannot spoil them.">
<link rel="stylesheet" href="/assets/${script === "voice" ? "simulator" : "game"}.css">
<script type="module" src="/assets/${script}.js"></script>`;
  const body = html`<div id="app"></div><noscript><p class="sheet">${SHOP_NAME} needs JavaScript.</p></noscript>`;
  return page(title ? `${title} | ${SHOP_NAME}` : SHOP_NAME, body, {
    head,
    isFramed,
    policy: `script-src 'self'; connect-src 'self'; form-action 'none'${script === "rehearsal" ? "; frame-src 'self'" : ""}`,
  });
}
