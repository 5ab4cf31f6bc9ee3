import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { baseOf, ENGLISH, isEnglish } from "../case/format/language-tags.ts";
import { caseJsonSchema } from "../case/format/schema.ts";
import { wordsOf } from "../case/format/words.ts";
import { catalogueFolder } from "./cases/catalogues.ts";
import { caseFilesIn } from "./cases/read-files.ts";
import { Failure } from "./failure.ts";
import { caseFoldersIn, LIBRARY, ROOT } from "./folders.ts";
import { writeCatalogue } from "./language.ts";

const SCHEMA_FILE = "case.schema.json";

/** By kind: its folder in case/, and the command that tries it. */
const STARTERS = {
  mystery: { template: "template", command: "play" },
  table: { template: "template-table", command: "rehearse" },
};

export const schemaText = (): string => `${JSON.stringify(caseJsonSchema(), null, 2)}\n`;

/** Named for its folder, so that two new cases do not clash with each other or with a built-in one. */
function idFor(folder: string): string {
  const id = wordsOf(basename(resolve(folder)))
    .join("-")
    .replace(/[^a-z0-9-]/g, "")
    .slice(0, 30);
  const taken = caseFoldersIn(LIBRARY).some((each) => basename(each) === id);
  return /^[a-z]/.test(id) && !taken ? id : `my-${id || "case"}`;
}

interface NewOptions {
  kind: keyof typeof STARTERS;
  language?: string;
}

export function newCase(folder: string, { kind, language = ENGLISH }: NewOptions): void {
  const { template, command } = STARTERS[kind];
  const inLanguage = join(ROOT, "case", `${template}-${baseOf(language)}`);
  const isInLanguage = existsSync(inLanguage);
  const isEmpty = (): boolean =>
    statSync(folder).isDirectory() && readdirSync(folder).every((name) => name.startsWith("."));
  if (existsSync(folder) && !isEmpty())
    throw new Failure(`${folder} is not empty, and nothing was written. Name a new folder.`);
  const id = idFor(folder);
  const heading = language === ENGLISH ? `id: ${id}` : `id: ${id}\nlanguage: ${language}`;
  mkdirSync(folder, { recursive: true });
  for (const file of caseFilesIn(isInLanguage ? inLanguage : join(ROOT, "case", template))) {
    const text = readFileSync(file, "utf8").replace(/^id: .*(?:\nlanguage: .*)?$/m, heading);
    writeFileSync(join(folder, basename(file)), `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${text}`);
  }
  writeFileSync(join(folder, SCHEMA_FILE), schemaText());
  console.log(
    `Wrote a small, complete case to ${folder}. Next:\n  sealed-case ${command} ${folder}\n  sealed-case check ${folder}`,
  );
  if (isEnglish(language) || isInLanguage) return;
  console.log(`Its words are English, to be replaced with your own in ${language}.`);
  if (catalogueFolder(folder, language)) return;
  const catalogue = writeCatalogue(language, folder).folder;
  console.log(`So are the game's own sentences, in ${catalogue}. Translate them; check lists what is left.`);
}
