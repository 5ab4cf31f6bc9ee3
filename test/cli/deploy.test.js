// The real wrangler, against a stand-in for Cloudflare's API on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { parseEnv } from "node:util";
import { ROOT } from "../../cli/folders.ts";
import manifest from "../../package.json" with { type: "json" };
import { settingsOf } from "../../worker/base/settings.ts";
import { freshCopy, run } from "../support/command.js";

const account = { secrets: undefined, uploads: [], requests: 0, listingFails: false };

const VERSION = "10000000-0000-0000-0000-000000000000";

async function answer(request) {
  const { pathname } = new URL(request.url, "http://api");
  const body = await buffer(request);
  const notFound = { errors: [{ code: 10007, message: "This Worker does not exist on your account." }] };
  if (pathname.endsWith("/secrets")) {
    if (account.listingFails) return { errors: [{ code: 10000, message: "Authentication error" }] };
    return account.secrets
      ? { result: Object.keys(account.secrets).map((name) => ({ name, type: "secret_text" })) }
      : notFound;
  }
  if (request.method === "GET" && pathname.endsWith("/deployments") && account.uploads.length > 0) {
    const versions = [{ version_id: VERSION, percentage: 100 }];
    return { result: { deployments: [{ id: "1", source: "wrangler", created_on: "2026-01-01T00:00:00Z", versions }] } };
  }
  if (pathname.endsWith(`/versions/${VERSION}`)) {
    const variables = Object.assign({}, ...account.uploads.map((upload) => upload.variables));
    const bindings = Object.entries(variables).map(([name, text]) => ({ type: "plain_text", name, text }));
    return { result: { id: VERSION, metadata: {}, resources: { bindings, script: {}, script_runtime: {} } } };
  }
  if (request.method === "PUT" && pathname.endsWith("/scripts/sealed-case")) {
    const metadata = JSON.parse((await new Response(body, { headers: request.headers }).formData()).get("metadata"));
    const ofType = (type) =>
      Object.fromEntries(metadata.bindings.filter((each) => each.type === type).map(({ name, text }) => [name, text]));
    account.uploads.push({
      secrets: ofType("secret_text"),
      variables: ofType("plain_text"),
      keeps: metadata.keep_bindings,
    });
    account.secrets = { ...account.secrets, ...ofType("secret_text") };
    return { result: { id: "sealed-case", deployment_id: "0".repeat(32) } };
  }
  if (/\/services\/|\/workers\/workers\/|\/settings$/.test(pathname)) return notFound;
  if (pathname.endsWith("/scripts")) return { result: [] };
  return {
    result: { subdomain: "example", enabled: true, previews_enabled: false, jwt: "done", buckets: [], deployments: [] },
  };
}

const api = createServer(async (request, response) => {
  account.requests++;
  const { result = null, errors = [] } = await answer(request);
  response.writeHead(errors.length > 0 ? 404 : 200, { "content-type": "application/json" });
  response.end(JSON.stringify({ success: errors.length === 0, errors, messages: [], result }));
}).listen(0, "127.0.0.1");
await once(api, "listening");
after(() => api.close());

const cwd = freshCopy();
const CLOUDFLARE = {
  CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${api.address().port}`,
  CLOUDFLARE_API_TOKEN: "token",
  CLOUDFLARE_ACCOUNT_ID: "account",
};
const deploy = (args, env) =>
  run("npm", ["run", "--silent", "deploy", "--", ...args], { cwd, env: { ...CLOUDFLARE, ...env } });

test("a dry run builds a Worker under 1 MB, a third of what the free plan allows, prints the steps, and calls nobody", async () => {
  const { status, stdout, stderr } = await deploy(["--dry-run"]);
  assert.deepEqual([status, account.requests], [0, 0], stderr);
  assert.ok(Number(stdout.match(/gzip: ([\d.]+) KiB/)[1]) * 1024 < 1_000_000);
  assert.match(stdout, /workers\.dev\/mcp[\s\S]*Alexa\+[\s\S]*Claude[\s\S]*ChatGPT[\s\S]*Inspector/);
  assert.match(stdout, /workers\.dev\/desk\nOn the shelf:\n {2}The Lantern Room\n[\s\S]*None of these is your own/);
});

test("nothing is deployed with a bad setting, or secrets that cannot be listed", async () => {
  assert.match((await deploy(["--guests", "--redirect-uris", "nonsense"])).stderr, /OAUTH_REDIRECT_URIS/);
  account.listingFails = true;
  assert.match((await deploy(["--guests"])).stderr, /nothing was deployed/);
  account.listingFails = false;
  assert.deepEqual(account.uploads, []);
});

test("the first deploy makes the secrets, and a later one replaces none", async () => {
  const first = await deploy(["--no-guests"]);
  assert.equal(first.status, 0, first.stdout + first.stderr);
  const [{ secrets, variables }] = account.uploads;
  assert.deepEqual(
    [Object.keys(secrets), variables],
    [["SECRET", "ADMIN_TOKEN", "OAUTH_CLIENT_ID", "OAUTH_CLIENT_SECRET"], { GUESTS: "false" }],
  );
  assert.ok(
    first.stdout.includes(secrets.OAUTH_CLIENT_SECRET) &&
      first.stdout.includes(secrets.ADMIN_TOKEN) &&
      !first.stdout.includes(secrets.SECRET),
  );
  assert.match(first.stdout, /MCP URL: https:\/\/sealed-case\.example\.workers\.dev\/mcp/);

  const second = await deploy(["--guests", "--redirect-uris", "https://a.example/cb,https://b.example/cb"], {
    SECRET: "other",
  });
  assert.equal(second.status, 0, second.stderr);
  const upload = account.uploads[1];
  assert.deepEqual(
    [upload.secrets, upload.variables],
    [{}, { GUESTS: "true", OAUTH_REDIRECT_URIS: "https://a.example/cb,https://b.example/cb" }],
  );
  assert.ok(upload.keeps.includes("secret_text") && upload.keeps.includes("plain_text"));
  assert.doesNotMatch(second.stdout, /New client credentials/);
});

test("redirect URIs are added to those that the Worker has, unless they are to be replaced", async () => {
  const urisAfter = async (...flags) => {
    const { status, stderr } = await deploy(["--redirect-uris", "https://c.example/cb", ...flags]);
    assert.equal(status, 0, stderr);
    return account.uploads.at(-1).variables.OAUTH_REDIRECT_URIS;
  };
  assert.equal(await urisAfter(), "https://a.example/cb,https://b.example/cb,https://c.example/cb");
  assert.equal(await urisAfter("--replace-redirect-uris"), "https://c.example/cb");
});

test("as the Deploy button runs it, with no terminal, it keeps the button's settings and logs no secret", async () => {
  const asked = parseEnv(readFileSync(join(ROOT, ".dev.vars.example"), "utf8"));
  assert.deepEqual([settingsOf(asked).GUESTS, Object.keys(manifest.cloudflare.bindings)], [true, Object.keys(asked)]);
  account.secrets = asked;
  const { status, stdout, stderr } = await deploy([], { WORKERS_CI: "1" });
  assert.equal(status, 0, stderr);
  const { secrets, variables } = account.uploads.at(-1);
  assert.deepEqual(
    [Object.keys(secrets), variables],
    [["SECRET", "ADMIN_TOKEN", "OAUTH_CLIENT_ID", "OAUTH_CLIENT_SECRET"], {}],
  );
  assert.ok(
    Object.values(secrets).every((secret) => !stdout.includes(secret)) && /Give players \S+\/chat/.test(stdout),
  );
});
