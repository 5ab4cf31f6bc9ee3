/** Patches a case that the schema refused, so that the rest of it can be checked in the same run. */
import type { Path } from "./diagnostics.ts";
import { STAND_IN } from "./fields.ts";
import type { Draft } from "./schema.ts";
import { asId, readDraft, valueAt } from "./schema-issues.ts";

/** Tried in turn in place of a faulty value, until the schema takes one. */
const STAND_INS: readonly unknown[] = [undefined, STAND_IN, "he", "1", {}, [], { [STAND_IN]: {} }];
const MOST_PASSES = 24;

export interface Salvaged {
  draft?: Draft;
  /** Where the draft is not what the author wrote. */
  patched: Path[];
}

/** Changes `data`. */
export function salvage(data: Record<string, unknown>): Salvaged {
  const tries = new Map<string, number>();
  const patched: Path[] = [];
  const put = (path: Path, value: unknown): void => {
    const owner = valueAt(data, path.slice(0, -1));
    if (typeof owner !== "object" || !owner) return;
    if (value === undefined) Reflect.deleteProperty(owner, path.at(-1) ?? "");
    else Reflect.set(owner, path.at(-1) ?? "", value);
  };
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { draft, issues } = readDraft(data);
    if (draft) return { draft, patched };
    for (const [place, issue] of new Map(issues.map((each) => [each.path.join("\n"), each]))) {
      const path: Path = issue.path;
      if (issue.code === "unrecognized_keys") {
        for (const key of issue.keys) put([...path, key], undefined);
        continue;
      }
      const tried = tries.get(place) ?? 0;
      if (tried === 0) patched.push(path);
      if (issue.code === "invalid_key") put(path.with(-1, asId(`${path.at(-1)}`)), valueAt(data, path));
      if (tried >= STAND_INS.length) return { patched };
      tries.set(place, tried + 1);
      put(path, tried > 0 && issue.code === "invalid_value" ? issue.values[0] : structuredClone(STAND_INS[tried]));
    }
  }
  return { patched };
}
