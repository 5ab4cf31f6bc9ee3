/** These must stay true of the code: change them with whatever changes what is stored or logged. */
import { html } from "hono/html";
import { DAY_MS, type Settings } from "../../base/settings.ts";
import { sheet } from "./layout.ts";

const contact = ({ CONTACT }: Settings): string =>
  CONTACT
    ? `This server is run by its own operator, who can be reached at ${CONTACT}.`
    : "This server is run by its own operator: whoever listed it or gave you its address.";

export function privacyPage(settings: Settings): Promise<Response> {
  const days = Math.ceil(settings.SESSION_TTL_MS / DAY_MS);
  return sheet(
    "Privacy",
    html`<p>Sealed Case asks for no email address or password, and for a first name only at a table game. It has no advertising or analytics, and sets no cookies. ${contact(settings)}</p>
<h2>What is stored</h2>
<ul><li>Your game: its code, the clues you opened, your scores, and the words of your latest move with the ids of recent ones, so that a repeated request is not charged twice.</li>
<li>On the page, your browser keeps your recent game codes, a random key, and any access token you enter; the server keeps a hash of the key.</li>
<li>At a table game: the first name that each player enters, their cards and vote, and a hash of a key that their phone keeps. The host and the other players see the name. It is deleted with the host's game.</li>
<li>If you link a detective: one-way hashes of your recovery phrase and of the tokens given to your assistant.</li>
<li>Your network address, or the anonymous id that your assistant gives you, is used to limit new games and wrong guesses. Hashes of wrong guesses at a secret are kept under a hash of the address for ten minutes.</li></ul>
<h2>For how long</h2>
<p>A guest's game is deleted after ${days} day${days === 1 ? "" : "s"} without a move, and a linked player's after a year. A detective is deleted a year after it was last linked or used. Say “erase my data” to delete your games and scores at once.</p>
<h2>Who else sees it</h2>
<p>Anyone with a guest's game code can open that game. Your assistant hears what you say and what the game answers, under its own privacy policy; this server receives only text. If you use the microphone in the voice simulator, your browser may send the sound to its maker to be recognised. A linked player's code alone lets a page read the game, but not play it. The server's host, usually Cloudflare, carries every request. The game's own logs hold the name of each action, its outcome and its duration, and never your words, code or tokens.</p>`,
  );
}

export function termsPage(settings: Settings): Promise<Response> {
  return sheet(
    "Terms of use",
    html`<p>Sealed Case is a game, offered free and as it is, with no warranty. ${contact(settings)}</p>
<ul><li>The stories are fiction, and everyone in them is invented. They involve a death, told plainly, and may mention alcohol. They are not meant for children.</li>
<li>Keep your game code and recovery phrase to yourself. A lost one cannot be recovered.</li>
<li>Do not flood the server, or try to open other people's games.</li>
<li>The operator may change or withdraw cases, or the server itself, at any time.</li>
<li>The software and its built-in cases are under the MIT licence. Any other case belongs to its author.</li></ul>
<p><a href="/privacy">What is stored, and for how long</a></p>`,
  );
}
