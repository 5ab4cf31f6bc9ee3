import { html } from "hono/html";
import { sheet } from "./layout.ts";

export interface Problem {
  status: number;
  message: string;
  retryAfter?: number;
}

/** The forms have no action, so they post back to this URL with the client's parameters. */
export function linkPage(redirectUri: string, problem?: Problem): Promise<Response> {
  const { origin, protocol, host } = new URL(redirectUri);
  const body = html`<p>A detective keeps your games from one conversation to the next, on any device. It takes no name, address or password.</p>
${problem ? html`<p class="problem" role="alert">${problem.message}</p>` : ""}
<form method="post"><button class="primary">Make my detective</button></form>
<form method="post"><h2>Been here before?</h2><label for="phrase">Your six-word recovery phrase</label>
<input id="phrase" name="phrase" required maxlength="120" autocomplete="off" autocapitalize="none" spellcheck="false">
<button>Link that detective</button></form>
<p class="fine">You will be sent back to ${host}, which can then play your games. <a href="/privacy">Privacy</a> · <a href="/terms">Terms</a></p>`;
  return sheet("Keep your place", body, {
    status: problem?.status,
    // Browsers apply form-action to the redirect that follows, too.
    policy: `form-action 'self' ${origin === "null" ? protocol : origin}`,
    headers: problem?.retryAfter ? { "Retry-After": `${problem.retryAfter}` } : {},
  });
}

export function phrasePage(words: readonly string[], onward: string): Promise<Response> {
  return sheet(
    "Your recovery phrase",
    html`<p>Write these six words down. They link this same detective again, and they are shown only now.</p>
<p class="phrase" id="recovery-phrase">${words.join(" ")}</p>
<p><a class="button primary" href="${onward}">Finish linking</a></p>
<p class="fine">Finish within ten minutes. Anyone who has the phrase can play your games.</p>`,
  );
}

export function refusedPage(status: number, message: string): Promise<Response> {
  return sheet(
    "This link does not work",
    html`<p class="problem">${message}</p><p>Go back to the app, and start linking again.</p>`,
    { status },
  );
}
