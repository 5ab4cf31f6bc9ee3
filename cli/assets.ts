/** The static files. Of a case, only its pictures go into them. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { build } from "esbuild";
import type { BuiltCase } from "../case/format/types.ts";
import { cacheOf, writeWhole } from "./cache.ts";
import { ROOT } from "./folders.ts";

const WEB = join(ROOT, "worker", "web");
export const FONT = createRequire(import.meta.url).resolve(
  "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
);

/** By the name of the file that each becomes. */
const PAGE = { page: "page/main.tsx" };
const TABLE = {
  phone: "table/phone/main.tsx",
  rehearsal: "table/rehearsal.tsx",
  game: "styles/game.css",
};
const SIMULATOR = { voice: "voice/main.tsx", simulator: "styles/simulator.css" };
const SCREEN = { script: "screen/main.tsx", style: "screen/screen.css" };

export interface Assets {
  files: Map<string, string | Buffer>;
  /** The source of `#screen`. */
  screenModule: string;
}

/** With `splitting`, what a script imports on demand becomes a file of its own. */
async function bundle(entries: Record<string, string>, splitting = false): Promise<Record<string, string>> {
  const { outputFiles } = await build({
    entryPoints: Object.entries(entries).map(([out, entry]) => ({ out, in: join(WEB, entry) })),
    outdir: "assets",
    splitting,
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".woff2": "binary" },
    tsconfigRaw: "{}",
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

async function make(): Promise<Assets> {
  const inputs = ["worker/web", "worker/language", "worker/base", "case/format", "cli/assets.ts"];
  const cache = cacheOf<Record<string, string>[]>("bundles", inputs);
  const [page, table, simulator, view = {}] =
    cache.value ??
    cache.keep(await Promise.all([bundle(PAGE, true), bundle(TABLE), bundle(SIMULATOR, true), bundle(SCREEN)]));
  const screen = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sealed Case</title><style>${view["style.css"]}</style><body><script type="module">${view["script.js"]}</script></body></html>`;
  const files: Assets["files"] = new Map<string, string | Buffer>([
    ...readdirSync(join(WEB, "static")).map((name) => [name, readFileSync(join(WEB, "static", name))] as const),
    ...Object.entries({ ...page, ...table, ...simulator }),
    ["fraunces.woff2", readFileSync(FONT)],
    // Kept as text, so that it is only ever read by an MCP host and never opened as a page of ours.
    ["screen.txt", screen],
  ]);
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
export async function writeAssets(directory: string, cases: readonly BuiltCase[], mark?: string): Promise<void> {
  const art = join(directory, "art");
  const pictures = new Map(cases.flatMap(({ files = {} }) => Object.entries(files)));
  // An earlier build may have had other private cases.
  for (const name of existsSync(art) ? readdirSync(art) : [])
    if (!pictures.has(name)) rmSync(join(art, name), { force: true });
  for (const [name, bytes] of pictures)
    if (!existsSync(join(art, name))) writeWhole(join(art, name), Buffer.from(bytes, "base64"));
  const marks = mark ? await (await import("./shop-mark.ts")).drawMarks(mark) : [];
  for (const [name, content] of new Map([...(await buildAssets()).files, ...marks]))
    writeWhole(join(directory, "assets", name), content);
}
