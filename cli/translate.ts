/** `sealed-case translate`: writes a case's lines, to be translated. */

import { join } from "node:path";
import { Document, isMap, parseDocument, Scalar, type YAMLMap } from "yaml";
import { SEVERITY } from "../case/format/diagnostics.ts";
import { isEnglish, languageOf } from "../case/format/language-tags.ts";
import { type Words, wordsIn } from "../case/format/wording.ts";
import { writeWhole } from "./cache.ts";
import { catalogueFolder } from "./cases/catalogues.ts";
import { checkCase } from "./cases/check-folder.ts";
import { printDiagnostics } from "./cases/print-diagnostics.ts";
import { readTranslations, TRANSLATIONS } from "./cases/translations.ts";
import { Failure } from "./failure.ts";

const HEADING = ` Write each "to", and leave "from" as it is: it is how check notices that an original has changed.
 A list holds what players might call something. Write your own, of any length.`;

/** Curly quotes around plain text would be taken for YAML's own. */
function nodeFor(document: Document, words: Words): unknown {
  if (Array.isArray(words)) return document.createNode(words, { flow: true });
  return Object.assign(new Scalar(words), /^[\p{L}\p{N}]/u.test(words) ? {} : { type: Scalar.QUOTE_DOUBLE });
}

/** Most clues have no names, and need none. */
const isWorthAsking = (path: string, words: Words): boolean => words.length > 0 || !path.startsWith("leads.");

export function translate(folder: string, tag: string): void {
  const { story, diagnostics } = checkCase(folder);
  const errors = diagnostics.filter(({ code }) => SEVERITY[code] === "error");
  const refusal = (faults: typeof errors): Failure =>
    new Failure(`${printDiagnostics({ folder, diagnostics: faults })}\n\nMend that first. Nothing was written.`);
  if (!story) throw refusal(errors);
  if (languageOf(story.frame) === tag) throw new Failure(`This case is written in ${tag}. Name another language.`);
  const existing = readTranslations(folder).find(({ language }) => language === tag);
  const target = existing?.folder ?? join(folder, TRANSLATIONS, tag);
  const documents = new Map<string, Document>(
    existing?.sources.map(({ file, text }) => [file, parseDocument(text, { schema: "failsafe" })]),
  );
  const faults = errors.filter(({ file }) => file.startsWith(join(target, "/")));
  if (faults.length > 0) throw refusal(faults);
  const [slipped] = [...documents].find(([, document]) => document.errors.length > 0) ?? [];
  if (slipped) throw new Failure(`${slipped} is not valid YAML as it stands. Nothing was written.`);

  const newFile = join(target, "lines.yaml");
  const home = documents.get(newFile) ?? Object.assign(new Document({}), { commentBefore: HEADING });
  const changed = new Map<string, Document>();
  let added = 0;
  for (const [path, words] of wordsIn(story)) {
    const [file, document] = [...documents].find(([, each]) => each.hasIn(["lines", path])) ?? [];
    if (file && document) {
      // A translated line keeps its old original, for check to report until the translator has looked at it.
      const line = document.getIn(["lines", path]) as YAMLMap;
      if (Array.isArray(words) || line.get("to") || line.get("from") === words) continue;
      line.set("from", nodeFor(document, words));
      changed.set(file, document);
    } else if (isWorthAsking(path, words)) {
      if (!isMap(home.contents)) home.contents = home.createNode({});
      if (!isMap(home.get("lines"))) home.set("lines", home.createNode({}));
      const line = { from: nodeFor(home, words), to: nodeFor(home, Array.isArray(words) ? [] : "") };
      home.setIn(["lines", path], home.createNode(line));
      changed.set(newFile, home);
      added++;
    }
  }
  for (const [file, document] of changed)
    writeWhole(file, document.toString({ lineWidth: 0, flowCollectionPadding: false }));

  const lacksCatalogue = !isEnglish(tag) && !catalogueFolder(folder, tag);
  console.log(
    [
      added > 0
        ? `Added ${added} to the lines in ${newFile}. Fill in each "to". Next:`
        : `${target} has every line. Next:`,
      ...(lacksCatalogue ? [`  sealed-case language ${tag} --out ${folder}`] : []),
      `  sealed-case check ${folder}`,
    ].join("\n"),
  );
}
