import { html } from "hono/html";
import type { Settings } from "../../base/settings.ts";
import type { Client } from "../auth/clients.ts";
import type { Markup } from "./layout.ts";
import { sheet } from "./layout.ts";

export interface Problem {
  status: number;
  message: string;
  retryAfter?: number;
  /** The phrase as it was typed, so that one word can be mended. */
  typed?: string;
}

interface LinkForm {
  client: Client;
  redirectUri: string;
  seed: string;
  /** Where the forms post to. */
  action: string;
  cancel: string;
}

function destinationOf({ protocol, host }: URL): string {
  if (protocol === "https:") return host;
  return protocol === "http:"
    ? `an app on this device, at ${host}`
    : `the app on this device that opens ${protocol} links`;
}

function whoAsks({ isPublic, name, publisher }: Client, destination: string): Markup {
  const app = !isPublic
    ? "Your assistant"
    : name
      ? html`An app that calls itself <b><bdi>${name}</bdi></b>`
      : "An app with no name";
  return html`<p>${app}${publisher ? html`, described at <b>${publisher}</b>,` : ""} wants to play your games. You will be sent back to <b>${destination}</b>. If you did not just ask for that, cancel.</p>`;
}

export function linkPage(
  settings: Settings,
  { client, redirectUri, seed, action, cancel }: LinkForm,
  problem?: Problem,
): Promise<Response> {
  const url = new URL(redirectUri);
  const alert = problem ? html`<p class="problem" role="alert">${problem.message}</p>` : "";
  const isOfThePhrase = problem?.typed !== undefined;
  const body = html`${whoAsks(client, destinationOf(url))}
<p>A detective keeps your games from one conversation to the next, on any device. It takes no name, address or password.</p>
${isOfThePhrase ? "" : alert}
<form method="post" action="${action}"><input type="hidden" name="seed" value="${seed}"><button class="${isOfThePhrase ? "" : "primary"}">Make my detective</button></form>
<form method="post" action="${action}"><h2>Been here before?</h2><label for="phrase">Your six-word recovery phrase</label>
<input id="phrase" name="phrase" value="${problem?.typed ?? ""}" ${problem?.typed ? "autofocus" : ""} required maxlength="120" autocomplete="off" autocapitalize="none" spellcheck="false">
${isOfThePhrase ? alert : ""}
<button class="${isOfThePhrase ? "primary" : ""}">Link that detective</button></form>
<p><a class="button" href="${cancel}">Cancel</a></p>
<p class="fine"> <a href="/privacy">Privacy</a> · <a href="/terms">Terms</a></p>`;
  return sheet(settings, "Keep your place", body, {
    status: problem?.status,
    // Browsers apply form-action to the redirect that follows, too.
    policy: `form-action 'self' ${/^https?:\/\/[\w.:-]+$/.test(url.origin) ? url.origin : url.protocol}`,
    // Back must show this same page, with its seed, or the button would make a second detective.
    headers: {
      "Cache-Control": "private, no-cache",
      ...(problem?.retryAfter && { "Retry-After": `${problem.retryAfter}` }),
    },
  });
}

export function phrasePage(settings: Settings, words: readonly string[], onward: string): Promise<Response> {
  return sheet(
    settings,
    "Your recovery phrase",
    html`<p>Write these six words down. They link this same detective again, and they are shown only now.</p>
<p class="phrase" id="recovery-phrase">${words.join(" ")}</p>
<p><a class="button primary" href="${onward}">Finish linking</a></p>
<p class="fine">Finish within ten minutes. Anyone who has the phrase can play your games.</p>`,
  );
}

export function refusedPage(settings: Settings, status: number, message: string): Promise<Response> {
  return sheet(
    settings,
    "This link does not work",
    html`<p class="problem">${message}</p><p>Go back to the app, and start linking again.</p>`,
    { status },
  );
}
