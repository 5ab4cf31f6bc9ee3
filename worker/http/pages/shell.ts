import { html } from "hono/html";
import { ENGLISH, languageOf, nearestTag } from "../../../case/format/language-tags.ts";
import { oncePer } from "../../../case/format/once.ts";
import { editionsOf, listingOf } from "../../../case/format/packing.ts";
import type { Settings } from "../../base/settings.ts";
import type { Dependencies } from "../../game/dependencies.ts";
import { type PageKey, pageWordsOf } from "../../language/languages.ts";
import { page } from "./layout.ts";

export interface Shell {
  script: "page" | "voice" | "phone" | "rehearsal";
  title?: PageKey;
  isFramed?: boolean;
}

const playedIn = oncePer((library: Dependencies["library"]) =>
  library.flatMap(editionsOf).map(listingOf).map(languageOf),
);

/** The empty frame of a page that a script fills in. The script may then turn to a language that the player has chosen. */
export function shell(
  { library, languages }: Dependencies,
  { SHOP_NAME, CONTACT, DEFAULT_LANGUAGE }: Settings,
  request: Request,
  { script, title, isFramed = false }: Shell,
): Promise<Response> {
  const usual = nearestTag(DEFAULT_LANGUAGE, languages.tags) ?? ENGLISH;
  const offered = languages.tags.filter((tag) => tag === usual || nearestTag(tag, playedIn(library)));
  // Browsers list these in order of preference.
  const accepted = (request.headers.get("accept-language") ?? "")
    .split(",")
    .map((each) => each.replace(/;.*/, "").trim());
  const language = accepted.map((tag) => nearestTag(tag, offered)).find(Boolean) ?? usual;
  const say = pageWordsOf(languages, language);
  const shop = SHOP_NAME === pageWordsOf(languages, ENGLISH)("site.name") ? say("site.name") : SHOP_NAME;
  const head = html`<meta name="application-name" content="${SHOP_NAME}"><meta name="contact" content="${CONTACT}">
<meta name="languages" content="${offered.join(" ")}"><meta name="default-language" content="${usual}">
<meta name="description" content="${say("site.description")}">
<link rel="stylesheet" href="/assets/${script === "voice" ? "simulator" : "game"}.css">
<script type="module" src="/assets/${script}.js"></script>`;
  const body = html`<div id="app"></div><noscript><p class="sheet">${say("site.needsScript", { shop })}</p></noscript>`;
  return page(title ? say("site.title", { title: say(title), shop }) : shop, body, {
    head,
    language,
    isFramed,
    policy: `script-src 'self'; connect-src 'self'; form-action 'none'${script === "rehearsal" ? "; frame-src 'self'" : ""}`,
  });
}
