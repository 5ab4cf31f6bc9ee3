/** The publisher's routes. None answers without ADMIN_TOKEN. */

import { stringify } from "csv-stringify/sync";
import type { MiddlewareHandler } from "hono";
import { Hono } from "hono";
import { auth } from "hono/utils/basic-auth";
import { z } from "zod";
import { baseOf, ENGLISH, languageOf } from "../../../case/format/language-tags.ts";
import { editionsOf, listingOf } from "../../../case/format/packing.ts";
import { codeIn, digitsOf, wordsFrom } from "../../base/codes.ts";
import { callObject } from "../../base/retry.ts";
import { type HttpReply, readJson, rpcError, toResponse } from "../../base/rpc.ts";
import { keepsPhrases, settingsOf } from "../../base/settings.ts";
import { isSameSecret } from "../../base/signing.ts";
import type { MadeCodes } from "../../base/unlock-codes.ts";
import { MOST_CODES_AT_ONCE, MOST_USES, UNLOCK_CODE_WORDS, USUAL_USES } from "../../base/unlock-codes.ts";
import { MOST_CHARACTERS } from "../../game/arguments.ts";
import { NO_COUNTS } from "../../game/counts.ts";
import type { Dependencies } from "../../game/dependencies.ts";
import { codesIn } from "../../objects/codes.ts";
import { deskIn } from "../../objects/desk.ts";
import type { Env } from "../../objects/env.ts";
import { bearerOf } from "../caller.ts";
import { isGuessable, lockedOutFor } from "../guesses.ts";
import type { Title } from "./desk-page.ts";
import { deskPage } from "./desk-page.ts";

const PRIVATE = { "Cache-Control": "no-store" };

const wanted = z.object({
  case: z.string().max(MOST_CHARACTERS),
  count: z.int().min(1).max(MOST_CODES_AT_ONCE).default(1),
  uses: z.int().min(1).max(MOST_USES).default(USUAL_USES),
});
const revoked = z.object({ code: z.string().max(MOST_CHARACTERS) });

/** A browser sends a password again by itself, so that way in is good only for reading. */
const requireToken: MiddlewareHandler<{ Bindings: Env }> = async ({ req: { raw }, env }, next) => {
  const { ADMIN_TOKEN } = settingsOf(env);
  if (!ADMIN_TOKEN) return toResponse(rpcError(401, "This server has no ADMIN_TOKEN. Set it, or deploy again."));
  const sent = (raw.method === "GET" && auth(raw)?.password) || bearerOf(raw);
  const right = isSameSecret(sent, ADMIN_TOKEN);
  const wait = await lockedOutFor(env, raw, { at: "admin", sent, right, guessable: isGuessable(ADMIN_TOKEN) });
  if (wait) return toResponse({ ...rpcError(429, "Too many wrong tokens."), headers: { "Retry-After": `${wait}` } });
  if (right) return next();
  const refusal = rpcError(
    401,
    "This takes the server's ADMIN_TOKEN. In a browser, give it as the password, with any name.",
  );
  return toResponse({ ...refusal, headers: { "WWW-Authenticate": 'Basic realm="The desk", charset="UTF-8"' } });
};

async function makeCodes(request: Request, env: Env, { library, random }: Dependencies): Promise<HttpReply> {
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const { data } = wanted.safeParse(read.json);
  if (!data)
    return rpcError(400, `Send a case, a count of up to ${MOST_CODES_AT_ONCE}, and uses of up to ${MOST_USES}.`);
  const paid = library.map(listingOf).filter(({ needsCode }) => needsCode);
  const listing = paid.find(({ id, title }) => [id, title].includes(data.case));
  const others =
    paid.length > 0 ? `These do: ${paid.map(({ id }) => id).join(", ")}.` : "Add that to the case, and deploy again.";
  if (!listing) return rpcError(404, `No case of that id has "access: code" on this server. ${others}`);
  const codes = Array.from({ length: data.count }, () => wordsFrom(UNLOCK_CODE_WORDS, (bound) => random(bound)));
  await callObject(() => codesIn(env).add(listing.id, codes, data.uses));
  const editions = library
    .flatMap(editionsOf)
    .map(listingOf)
    .filter(({ id }) => id === listing.id);
  const isOnlyInEnglish = editions.every((each) => baseOf(languageOf(each)) === ENGLISH);
  const { SHOP_NAME: shop, CONTACT: contact } = settingsOf(env);
  const made: MadeCodes = {
    case: listing.id,
    title: listing.title,
    blurb: listing.blurb,
    shop,
    contact,
    uses: data.uses,
    codes,
    digits: isOnlyInEnglish ? undefined : codes.map(digitsOf),
  };
  return { status: 200, body: JSON.stringify(made), headers: PRIVATE };
}

async function revokeCode(request: Request, env: Env): Promise<HttpReply> {
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const code = codeIn(revoked.safeParse(read.json).data?.code ?? "", UNLOCK_CODE_WORDS);
  const opened = code && (await callObject(() => codesIn(env).revoke(code)));
  return opened
    ? { status: 200, body: JSON.stringify({ case: opened, revoked: true }) }
    : rpcError(404, "This server made no such code.");
}

async function titlesOf(env: Env, { library }: Dependencies): Promise<Title[]> {
  const [nights, codes] = await Promise.all([deskIn(env).read(keepsPhrases(settingsOf(env))), codesIn(env).counts()]);
  const [nightsOf, codesOf] = [new Map(Object.entries(nights)), new Map(Object.entries(codes))];
  return library
    .toSorted((a, b) => Number(!!a.isBuiltIn) - Number(!!b.isBuiltIn))
    .map(listingOf)
    .map(({ id, title }) => ({ case: id, title, ...(nightsOf.get(id) ?? NO_COUNTS), codes: codesOf.get(id) }));
}

export function adminRoutes(dependencies: Dependencies): Hono<{ Bindings: Env }> {
  const routes = new Hono<{ Bindings: Env }>();
  for (const path of ["/admin/*", "/desk", "/desk/*"]) routes.use(path, requireToken);
  routes.post("/admin/codes", async ({ req, env }) => toResponse(await makeCodes(req.raw, env, dependencies)));
  routes.post("/admin/codes/revoke", async ({ req, env }) => toResponse(await revokeCode(req.raw, env)));
  routes.get("/desk", async ({ env }) =>
    deskPage(settingsOf(env), await titlesOf(env, dependencies), dependencies.now()),
  );
  routes.get("/desk/counts.json", async ({ env }) =>
    Response.json({ titles: await titlesOf(env, dependencies) }, { headers: PRIVATE }),
  );
  routes.get("/desk/phrases.csv", async ({ env }) => {
    const rows = (await titlesOf(env, dependencies)).flatMap((title) =>
      title.phrases.map(({ key, times }) => [title.case, key, times]),
    );
    // A spreadsheet would run a phrase that begins like a formula, and needs the mark to read UTF-8.
    const csv = stringify([["case", "phrase", "times"], ...rows], { escape_formulas: true, bom: true });
    const headers = { ...PRIVATE, "Content-Type": "text/csv; charset=utf-8", "Content-Disposition": "attachment" };
    return new Response(csv, { headers });
  });
  return routes;
}
