import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkCase } from "../cases/check-folder.ts";
import { printDiagnostics } from "../cases/print-diagnostics.ts";
import { Failure } from "../failure.ts";
import { renderScript } from "./page.ts";

/** A case that is not yet fair can still be read: that is when a proofreader needs it most. */
export function script(folder: string, { out = join(folder, "script.html") }: { out?: string }): void {
  const checked = checkCase(folder);
  if (!checked.story) throw new Failure(printDiagnostics(checked));
  const page = renderScript(checked.story, checked);
  if (out === "-") return void process.stdout.write(page);
  writeFileSync(out, page);
  console.log(`Wrote ${out}. It holds every spoiler.`);
}
