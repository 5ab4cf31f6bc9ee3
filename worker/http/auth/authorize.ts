/** /oauth/authorize: the page where a player makes a detective, or links theirs again. */

import { closest } from "fastest-levenshtein";
import { fold } from "../../../case/format/words.ts";
import { WORDS } from "../../base/code-words.ts";
import { CODE_WORDS, wordsFrom } from "../../base/codes.ts";
import { settingsOf } from "../../base/settings.ts";
import { randomHex, sign } from "../../base/signing.ts";
import type { Dependencies } from "../../game/dependencies.ts";
import { admitNew } from "../../objects/admission.ts";
import { detectiveId, PHRASE_WORDS } from "../../objects/detective.ts";
import type { Env } from "../../objects/env.ts";
import { limitedAs } from "../caller.ts";
import { publicOrigin } from "../guard.ts";
import { lockedOutFor } from "../guesses.ts";
import type { Problem } from "../pages/link.ts";
import { linkPage, phrasePage, refusedPage } from "../pages/link.ts";
import type { Authorization } from "./authorization.ts";
import { readAuthorization } from "./authorization.ts";
import { grantHolder } from "./clients.ts";
import { issueGrant } from "./grants.ts";

const CODE_LIFETIME_MS = 10 * 60 * 1000;
const SEED_LIFETIME_MS = 60 * 60 * 1000;

interface Linking extends Authorization {
  request: Request;
  env: Env;
  dependencies: Dependencies;
}

/** The form carries a seed and the phrase is derived from it, so sending the form again finds the same detective. */
const newSeed = ({ now }: Dependencies): string => `${randomHex(16)}.${now() + SEED_LIFETIME_MS}`;

function showForm(linking: Linking, problem?: Problem): Promise<Response> {
  const { request, client, redirectUri, back, dependencies } = linking;
  // A post to the page's own address would drop it from the browser's history cache, and its seed with it.
  const { searchParams } = new URL(request.url);
  searchParams.set("sent", "1");
  return linkPage(
    settingsOf(linking.env),
    {
      client,
      redirectUri,
      seed: newSeed(dependencies),
      action: `?${searchParams}`,
      cancel: back({ error: "access_denied" }),
    },
    problem,
  );
}

async function finish(
  { env, dependencies, client, scope, redirectUri, challenge, back }: Linking,
  id: string,
): Promise<string> {
  const holder = {
    client: await grantHolder(client.id, client.isPublic),
    ...(client.isPublic && { isPublic: true as const }),
  };
  const expiresAt = dependencies.now() + CODE_LIFETIME_MS;
  return back({
    code: await issueGrant(env, id, { kind: "code", ...holder, scope, expiresAt, redirectUri, challenge }),
  });
}

async function makeDetective(linking: Linking, seed: string): Promise<Response> {
  const { request, env, dependencies } = linking;
  if (!(Number(/^[0-9a-f]{32}\.(\d+)$/.exec(seed)?.[1]) > dependencies.now()))
    return showForm(linking, {
      status: 400,
      message: "That page was over an hour old. If you wrote a phrase down, enter it below.",
    });
  const bits = new DataView((await sign(settingsOf(env), "recovery phrase", seed)).buffer);
  const phrase = wordsFrom(PHRASE_WORDS, (bound, index) => bits.getUint16(2 * index) % bound);
  const id = await detectiveId(phrase);
  const detective = env.DETECTIVES.getByName(id);
  if (!(await detective.exists())) {
    const retryAfter = await admitNew(env, "detectives", limitedAs(request, { by: "guest" }));
    if (retryAfter)
      return showForm(linking, {
        status: 429,
        retryAfter,
        message: dependencies.languages.get(undefined).lines.refusals.tooManyDetectives(retryAfter),
      });
    await detective.create(wordsFrom(CODE_WORDS, (bound) => dependencies.random(bound)));
  }
  return phrasePage(settingsOf(linking.env), phrase.split("-"), await finish(linking, id));
}

/** The word list is public, so pointing at a word that is not on it gives nothing away. */
function whatIsWrong(phrase: string): string {
  const words = fold(phrase).match(/[a-z]+/g) ?? [];
  const stray = words.find((word) => !WORDS.includes(word));
  if (words.length === CODE_WORDS)
    return "A phrase has six words, and that has 5. If it is a game code, tell it to your assistant instead.";
  if (words.length !== PHRASE_WORDS) return `A phrase has six words, and that has ${words.length}.`;
  if (stray) return `“${stray}” is in no phrase. Did you mean “${closest(stray, WORDS)}”?`;
  return "No detective has that phrase. Check the six words and their order.";
}

async function linkAgain(linking: Linking, typed: string): Promise<Response> {
  const { request, env } = linking;
  const id = await detectiveId(typed);
  const right = await env.DETECTIVES.getByName(id).exists();
  if (right) return Response.redirect(await finish(linking, id), 303);
  const retryAfter = await lockedOutFor(env, request, { at: "phrase", sent: typed, right, guessable: false });
  const message = retryAfter
    ? `${whatIsWrong(typed)} That is many wrong phrases, so check each word before you try again.`
    : whatIsWrong(typed);
  return showForm(linking, { status: retryAfter ? 429 : 400, retryAfter, message, typed });
}

export async function getAuthorize(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const authorization = await readAuthorization(request, env);
  return authorization instanceof Response ? authorization : showForm({ ...authorization, request, env, dependencies });
}

/** Stricter than the guard: not even an allowed origin may submit this form. */
function isFromOwnPage(request: Request, env: Env): boolean {
  const origin = request.headers.get("origin");
  const site = request.headers.get("sec-fetch-site") ?? "same-origin";
  return (
    site === "same-origin" &&
    (origin === null || origin === publicOrigin(env, request) || origin === new URL(request.url).origin)
  );
}

export async function postAuthorize(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const form = new URLSearchParams(await request.text());
  if (!isFromOwnPage(request, env))
    return refusedPage(settingsOf(env), 403, "This form can be sent only from its own page.");
  const authorization = await readAuthorization(request, env);
  if (authorization instanceof Response) return authorization;
  const linking = { ...authorization, request, env, dependencies };
  const phrase = form.get("phrase");
  return phrase === null
    ? makeDetective(linking, form.get("seed") ?? newSeed(dependencies))
    : linkAgain(linking, phrase.slice(0, 200));
}
