import { html } from "hono/html";
import { page } from "./layout.ts";

/** The empty frame of a page that a script fills in. */
export function shell(
  title: string,
  script: "page" | "voice" | "phone" | "rehearsal",
  isFramed = false,
): Promise<Response> {
  const head = html`<meta name="description" content="Murder mysteries with an assistant that cannot spoil them.">
<link rel="stylesheet" href="/assets/${script === "voice" ? "simulator" : "game"}.css">
<script type="module" src="/assets/${script}.js"></script>`;
  const body = html`<div id="app"></div><noscript><p class="sheet">Sealed Case needs JavaScript.</p></noscript>`;
  return page(title, body, {
    head,
    isFramed,
    policy: `script-src 'self'; connect-src 'self'; form-action 'none'${script === "rehearsal" ? "; frame-src 'self'" : ""}`,
  });
}
