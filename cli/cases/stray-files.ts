/** Finds the files in a case's folder that look like part of the case, and are not read. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { MAX_BYTES, type SourceFile } from "../../case/format/parse-yaml.ts";
import { filesIn } from "./art.ts";
import { caseFilesIn, decode } from "./read-files.ts";

export interface Stray extends SourceFile {
  message: string;
  fix: string;
}

const NAMED_AS_YAML = /[. _,](?:ya?ml\b|ymal$|yam$|yalm$)/i;
const BACKUP = /(?:~|\.(?:bak|old|orig|swp|tmp))$/i;
const PLAIN_TEXT = /^(?:|\.txt|\.text)$/i;
const OPENS_A_SECTION =
  /^(?:format: *\d|(?:clues|suspects|roles|places|things|variants|deductions|hints|answers|chat): *$)/m;

const textOf = (file: string): string => (statSync(file).size > MAX_BYTES ? "" : decode(readFileSync(file)));

export function findStrays(folder: string): Stray[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const read = caseFilesIn(folder);
  const misnamed = filesIn(folder)
    .filter((file) => !read.includes(file) && !BACKUP.test(file))
    .filter(
      (file) =>
        NAMED_AS_YAML.test(basename(file)) || (PLAIN_TEXT.test(parse(file).ext) && OPENS_A_SECTION.test(textOf(file))),
    )
    .map((file): Stray => {
      const name = `${basename(file).replace(/\..*|[ _,]ya?ml$/i, "")}.yaml`;
      const save = /\.(?:rtf|docx?|odt|pages)$/i.test(file) ? "Save it as plain text, named" : "Rename it";
      const fix = read.includes(join(folder, name))
        ? `If it is newer than ${name}, put it in that file's place. If not, move it out of the folder.`
        : `${save} ${name}. Your file manager may be hiding the end of its name.`;
      return { file, text: textOf(file), message: "This file is not read, as its name does not end in .yaml.", fix };
    });
  const nested = readdirSync(folder)
    .filter((name) => !/^[._]|^(?:art|node_modules)$/.test(name))
    .sort()
    .flatMap((name) => caseFilesIn(join(folder, name)))
    .map((file): Stray => {
      const fix =
        "Move it up beside the case's other files, or start its folder's name with _ if it is no part of the case.";
      return { file, text: textOf(file), message: "This file is not read, as it is in a folder of its own.", fix };
    });
  return [...misnamed, ...nested];
}
