import { html } from "hono/html";

import type { Settings } from "../../base/settings.ts";

export type Markup = ReturnType<typeof html>;

export interface PageOptions {
  status?: number;
  /** Sources beyond the default, which allows only this server's styles, fonts and images. */
  policy?: string;
  headers?: Record<string, string>;
  head?: Markup;
  language?: string;
  /** This server's own pages may frame it. */
  isFramed?: boolean;
}

const POLICY = "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self' data:; base-uri 'none'";

export async function page(
  title: string,
  body: Markup,
  { status, policy = "form-action 'none'", headers, head, language = "en", isFramed }: PageOptions = {},
): Promise<Response> {
  const text = await html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>${title}</title>
<link rel="icon" href="/assets/mark.svg"><link rel="stylesheet" href="/assets/base.css">${head}
</head><body>${body}</body></html>`;
  return new Response(String(text), {
    status,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": `${POLICY}; frame-ancestors '${isFramed ? "self" : "none"}'; ${policy}`,
      "X-Frame-Options": isFramed ? "SAMEORIGIN" : "DENY",
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "same-origin",
      "Cache-Control": "no-store",
      ...headers,
    },
  });
}

/** A page of prose under the mark. */
export function sheet({ SHOP_NAME }: Settings, title: string, body: Markup, options?: PageOptions): Promise<Response> {
  const framed = html`<main class="sheet"><img src="/assets/mark.svg" width="72" height="72" alt=""><p class="overline">${SHOP_NAME}</p><h1>${title}</h1>${body}</main>`;
  return page(`${title} | ${SHOP_NAME}`, framed, options);
}
