/** Reads a case's translations, from `translations/TAG/*.yaml`. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Translation } from "../../case/format/translation.ts";
import { caseFilesIn, decode } from "./read-files.ts";

interface WrittenChat {
  asked: string[];
  after?: string;
  say: string;
}

export function readTranslations(folder: string): Translation[] {
  const root = join(folder, "translations");
  return (existsSync(root) ? readdirSync(root).sort() : []).map((language) => {
    const files = caseFilesIn(join(root, language)).map((file) =>
      parse(decode(readFileSync(file)), { schema: "failsafe" }),
    );
    const written: [string, WrittenChat[]][] = files.flatMap((file) => Object.entries<WrittenChat[]>(file.chat ?? {}));
    const chat = written.map(([speaker, replies]) => [
      speaker,
      replies.map(({ after, ...reply }) => ({ ...reply, after: after ? [after.split(" or ")] : [] })),
    ]);
    return { language, lines: Object.assign({}, ...files.map((file) => file.lines)), chat: Object.fromEntries(chat) };
  });
}
