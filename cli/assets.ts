/** The static files. Of a case, only its pictures go into them. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import type { BuiltCase } from "../case/format/types.ts";
import { cacheOf, writeWhole } from "./cache.ts";
import { ROOT } from "./folders.ts";

const WEB = join(ROOT, "worker", "web");
export const FONT = createRequire(import.meta.url).resolve(
  "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
);

export interface Assets {
  files: Map<string, string | Buffer>;
  /** The source of `#screen`. */
  screenModule: string;
}

async function bundle(entry: string): Promise<string> {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
  } as const;
  const { outputFiles } = await build({
    ...options,
    entryPoints: [join(WEB, entry)],
    loader: { ".woff2": "binary" },

    tsconfigRaw: "{}",
  });
  return outputFiles[0]?.text ?? "";
}

async function make(): Promise<Assets> {
  const bundles = cacheOf<string[]>("bundles", [
    "worker/web",
    "worker/language",
    "worker/base",
    "case/format",
    "cli/assets.ts",
  ]);
  const entries = [
    "page/main.tsx",
    "voice/main.tsx",
    "table/phone/main.tsx",
    "screen/main.tsx",
    "screen/screen.css",
    "styles/game.css",
  ];
  const [page, voice, phone, script, style, gameStyle] =
    bundles.value ?? bundles.keep(await Promise.all(entries.map(bundle)));
  const screen = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sealed Case</title><style>${style}</style><body><script type="module">${script}</script></body></html>`;
  const files: Assets["files"] = new Map(
    readdirSync(join(WEB, "static")).map((name) => [name, readFileSync(join(WEB, "static", name))]),
  );
  files
    .set("fraunces.woff2", readFileSync(FONT))
    .set("game.css", gameStyle ?? "")
    .set("page.js", page ?? "")
    .set("phone.js", phone ?? "")
    .set("voice.js", voice ?? "");
  // Kept as text, so that it is only ever read by an MCP host and never opened as a page of ours.
  files.set("screen.txt", screen);
  return {
    files,
    screenModule: `export const screenHash = "${createHash("sha256").update(screen).digest("hex").slice(0, 12)}";\n`,
  };
}

let made: Promise<Assets> | undefined;

export function buildAssets(): Promise<Assets> {
  made ??= make();
  return made;
}

/** The pictures are kept out of /assets/, so that every request for one goes to the Worker first. */
export async function writeAssets(directory: string, cases: readonly BuiltCase[]): Promise<void> {
  const art = join(directory, "art");
  const pictures = new Map(cases.flatMap(({ files = {} }) => Object.entries(files)));
  // An earlier build may have had other private cases.
  for (const name of existsSync(art) ? readdirSync(art) : [])
    if (!pictures.has(name)) rmSync(join(art, name), { force: true });
  for (const [name, bytes] of pictures)
    if (!existsSync(join(art, name))) writeWhole(join(art, name), Buffer.from(bytes, "base64"));
  for (const [name, content] of (await buildAssets()).files) writeWhole(join(directory, "assets", name), content);
}
