/** These must stay true of the code: change them with whatever changes what is stored or logged. */
import { html } from "hono/html";
import { listingOf } from "../../../case/format/packing.ts";
import { DAY_MS, keepsCounts, keepsPhrases, type Settings } from "../../base/settings.ts";
import type { Dependencies } from "../../game/dependencies.ts";
import { sheet } from "./layout.ts";

const contact = ({ CONTACT }: Settings): string =>
  CONTACT
    ? `This server is run by its own operator, who can be reached at ${CONTACT}.`
    : "This server is run by its own operator: whoever listed it or gave you its address.";

export function privacyPage(settings: Settings): Promise<Response> {
  const days = Math.ceil(settings.SESSION_TTL_MS / DAY_MS);
  return sheet(
    settings,
    "Privacy",
    html`<p>${settings.SHOP_NAME} asks for no email address or password, and for a first name only at a table game. It has no advertising or outside analytics, and sets no cookies. ${contact(settings)}</p>
<h2>What is stored</h2>
<ul><li>Your game: its code, the clues you opened, your scores, and the words of your latest move with the ids of recent ones, so that a repeated request is not charged twice.</li>
<li>On the page, your browser keeps your recent game codes, a random key, and any access token you enter; the server keeps a hash of the key.</li>
<li>At a table game: the first name that each player enters, their cards and vote, and a hash of a key that their phone keeps. The host and the other players see the name. It is deleted with the host's game.</li>
<li>If you enter an unlock code: which game uses it, until that game has gone and another takes its place. This server takes no payment, and is not told who bought a code.</li>
${keepsCounts(settings) ? html`<li>For each case, counts that name nobody: nights begun, how they ended, the clue at which they stopped, and hints taken.</li>` : ""}
${keepsPhrases(settings) ? html`<li>Phrases that the game did not understand, word for word, so that the author can teach it them. The operator reads them, with nothing to say who said them, and erasing your game does not take back those already passed on. Do not tell the game anything private.</li>` : ""}
<li>If you link a detective: one-way hashes of your recovery phrase and of the tokens given to your assistant.</li>
<li>Your network address, or the anonymous id that your assistant gives you, is used to limit new games and wrong guesses. Hashes of wrong guesses at a secret are kept under a hash of the address for ten minutes.</li></ul>
<h2>For how long</h2>
<p>A guest's game is deleted after ${days} day${days === 1 ? "" : "s"} without a move, and a linked player's after a year. A detective is deleted a year after it was last linked or used. Say “erase my data” to delete your games and scores at once.</p>
<h2>Who else sees it</h2>
<p>Anyone with a guest's game code can open that game. Your assistant hears what you say and what the game answers, under its own privacy policy; this server receives only text. If you use the microphone on the page, your browser may send the sound to its maker to be recognised. A linked player's code alone lets a page read the game, but not play it. The server's host, usually Cloudflare, carries every request. The game's own logs hold the name of each action, its outcome and its duration, and never your words, code or tokens.</p>`,
  );
}

export function termsPage(settings: Settings, library: Dependencies["library"]): Promise<Response> {
  const cases = library.map(listingOf);
  const isSelling = cases.some(({ needsCode }) => needsCode);
  const warnings = [...new Set(cases.flatMap((each) => each.warnings ?? []))];
  return sheet(
    settings,
    "Terms of use",
    html`<p>The games of ${settings.SHOP_NAME} are offered ${isSelling ? "" : "free and "}as they are, with no warranty. ${contact(settings)}</p>
<ul><li>The stories are fiction, and everyone in them is invented. They may involve a death, and are not meant for children. ${warnings.length > 0 ? `Content warnings: ${warnings.join(", ")}.` : ""}</li>
${isSelling ? html`<li>A locked case takes an unlock code, which is sold elsewhere, under that shop's terms. A code opens a stated number of players' shelves, and the operator may withdraw one that has been refunded or shared.</li>` : ""}
<li>Keep your game code and recovery phrase to yourself. A lost one cannot be recovered.</li>
<li>Do not flood the server, or try to open other people's games.</li>
<li>The operator may change or withdraw cases, or the server itself, at any time.</li>
<li>The software and its built-in cases are under the MIT licence. Any other case belongs to its author.</li></ul>
<p><a href="/privacy">What is stored, and for how long</a></p>`,
  );
}
