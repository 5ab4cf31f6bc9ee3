/** What the Worker on Cloudflare has now. Any doubt stops the deploy, since taking a failure for "nothing" would replace it. */

import { spawnSync } from "node:child_process";
import { Failure } from "./failure.ts";
import { ROOT } from "./folders.ts";
import { WRANGLER } from "./wrangler.ts";

/** Undefined if there is no such Worker yet. */
function askWrangler<T>(args: readonly string[], what: string): T | undefined {
  const { status, stdout, stderr } = spawnSync(process.execPath, [WRANGLER, ...args], { cwd: ROOT, encoding: "utf8" });
  if (status !== 0 && /Worker "[^"]+" not found|has no deployments/.test(stderr)) return undefined;
  const json = status === 0 && /^[[{][\s\S]*[\]}]$/m.exec(stdout)?.[0];
  if (json) return JSON.parse(json);
  throw new Failure(
    `${stderr.trim()}\n\nThe Worker's ${what} could not be listed, so nothing was deployed. Sign in with: npm run wrangler -- login`,
  );
}

export function deployedSecrets(named: readonly string[]): string[] | undefined {
  return askWrangler<{ name: string }[]>(["secret", "list", ...named], "secrets")?.map(({ name }) => name);
}

export function deployedRedirectUris(named: readonly string[]): string[] {
  type Version = { resources: { bindings: { name: string; text?: string }[] } };
  const deployment = askWrangler<{ versions: { version_id: string }[] }>(
    ["deployments", "status", "--json", ...named],
    "redirect URIs",
  );
  const bindings = (deployment?.versions ?? []).flatMap(
    ({ version_id }) =>
      askWrangler<Version>(["versions", "view", version_id, "--json", ...named], "redirect URIs")?.resources.bindings ??
      [],
  );
  return bindings.flatMap(({ name, text }) => (name === "OAUTH_REDIRECT_URIS" && text ? text.split(",") : []));
}
