import { isMap, isNode, isScalar, isSeq } from "yaml";
import type { Diagnostic, Path, Position } from "./diagnostics.ts";
import type { ParsedFile } from "./parse-yaml.ts";

export interface Source {
  data: Record<string, unknown>;
  /** Where a path was written, or the nearest place above it that was. */
  locate(path: Path): Position;
  /** Whether the keys at a path were written inside { }. */
  isInBraces(path: Path): boolean;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function positionIn(parsed: ParsedFile, path: Path): Position {
  let node: unknown = parsed.document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    const next = pair ? pair.value : isSeq(node) ? node.items[Number(step)] : undefined;
    const marker = pair ? pair.key : next;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = next;
  }
  return parsed.positionAt(offset);
}

/** Joins the files' sections, remembering which file each entry came from. */
export function joinFiles(folder: string, files: readonly ParsedFile[], diagnostics: Diagnostic[]): Source {
  const sections = new Map<string, unknown>();
  const origins = new Map<string, { parsed: ParsedFile; path: Path }>();
  const claim = (joined: Path, parsed: ParsedFile, path: Path = joined): void => {
    const earlier = origins.get(joined.join("\n"));
    if (!earlier) return void origins.set(joined.join("\n"), { parsed, path });
    const { file, line } = positionIn(earlier.parsed, earlier.path);
    const message = `"${path.at(-1)}" is also written in ${file}, line ${line}.`;
    const fix = "Rename or remove one. If that file is an old copy, move it out of the folder.";
    diagnostics.push({ code: "duplicate-key", ...positionIn(parsed, path), message, fix });
  };

  for (const parsed of files) {
    for (const [name, value] of Object.entries(parsed.data)) {
      const before = sections.get(name);
      if (Array.isArray(before) && Array.isArray(value)) sections.set(name, [...before, ...value]);
      else if (isRecord(before) && isRecord(value)) sections.set(name, { ...before, ...value });
      else {
        claim([name], parsed);
        sections.set(name, value);
        if (before !== undefined) continue;
      }
      const shift = Array.isArray(before) ? before.length : 0;
      if (Array.isArray(value)) for (const index of value.keys()) claim([name, shift + index], parsed, [name, index]);
      if (isRecord(value)) for (const key of Object.keys(value)) claim([name, key], parsed);
    }
  }

  const originOf = (path: Path): { parsed: ParsedFile; path: Path } | undefined => {
    for (const depth of [2, 1]) {
      const origin = origins.get(path.slice(0, depth).join("\n"));
      if (origin) return { parsed: origin.parsed, path: [...origin.path, ...path.slice(depth)] };
    }
    return undefined;
  };
  const locate = (path: Path): Position => {
    const origin = originOf(path);
    if (origin) return positionIn(origin.parsed, origin.path);
    return files[0]?.positionAt(0) ?? { file: folder, line: 1, column: 1 };
  };
  const isInBraces = (path: Path): boolean => {
    const origin = originOf(path);
    const node = origin?.parsed.document.getIn(origin.path, true);
    return isMap(node) && node.flow === true;
  };
  return { data: Object.fromEntries(sections), locate, isInBraces };
}
