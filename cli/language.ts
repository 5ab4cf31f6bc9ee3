/** `sealed-case language`: writes the game's own sentences, to be translated. */

import { join } from "node:path";
import { hasErrors } from "../case/format/diagnostics.ts";
import { ENGLISH, isEnglish } from "../case/format/language-tags.ts";
import { writeWhole } from "./cache.ts";
import { LANGUAGES, PARTS, readCatalogue, shippedFolder } from "./cases/catalogues.ts";
import { checkCatalogue } from "./cases/check-catalogue.ts";
import { printDiagnostics } from "./cases/print-diagnostics.ts";
import { Failure } from "./failure.ts";

/** Keeps every message that is there. Returns the catalogue's folder, and how many messages were added. */
export function writeCatalogue(tag: string, out: string): { folder: string; added: number } {
  const folder = join(out, LANGUAGES, tag);
  const faults = checkCatalogue(folder).filter((each) => hasErrors([each]));
  if (faults.length > 0)
    throw new Failure(`${printDiagnostics({ folder, diagnostics: faults })}\n\nMend that first. Nothing was written.`);
  const english = readCatalogue(shippedFolder(ENGLISH));
  const shipped = readCatalogue(shippedFolder(tag));
  const own = readCatalogue(folder);
  let added = 0;
  for (const part of PARTS) {
    const messages = { ...english[part], ...shipped[part], ...own[part] };
    added += Object.keys(messages).length - Object.keys(own[part]).length;
    writeWhole(join(folder, `${part}.json`), `${JSON.stringify(messages, null, 2)}\n`);
  }
  return { folder, added };
}

export function language(tag: string, { out }: { out: string }): void {
  if (isEnglish(tag)) throw new Failure("English is built in, and needs no catalogue.");
  const { folder, added } = writeCatalogue(tag, out);
  console.log(
    added === 0
      ? `${folder} already has every message.`
      : `Added ${added} to the messages in ${folder}. Put each in your own words, and leave the keys and the names in braces as they are.\n"sealed-case check" on a case in this language lists what is left.`,
  );
}
