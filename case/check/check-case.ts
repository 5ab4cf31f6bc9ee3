import { reportUnused, withAccepted } from "../format/accept.ts";
import { compile } from "../format/compile.ts";
import { withoutCopies } from "../format/copies.ts";
import {
  type Code,
  type Diagnostic,
  type Finding,
  hasErrors,
  type Path,
  type Position,
  type Report,
} from "../format/diagnostics.ts";
import { isRecord, joinFiles } from "../format/join-files.ts";
import { languageOf } from "../format/language-tags.ts";
import type { SourceFile } from "../format/parse-yaml.ts";
import { parseYaml } from "../format/parse-yaml.ts";
import type { TranslationFiles } from "../format/read-translation.ts";
import type { Case } from "../format/types.ts";
import { validate } from "../format/validate.ts";
import { checkAnswered } from "./complete.ts";
import { apartFrom, mayHideAnAnswer, withoutRepeats } from "./echoes.ts";
import { withLocksKept } from "./locked-places.ts";
import { type Proof, prove } from "./prove.ts";
import { lintSpokenNames } from "./spoken-names.ts";
import { lintSpokenText } from "./spoken-text.ts";
import { checkTranslation } from "./translation.ts";

/** A night's script is stored as one row, and a Durable Object's row holds 2 MB. */
const MAX_COMPILED_BYTES = 1_500_000;

export interface Checked {
  folder: string;
  diagnostics: Diagnostic[];
  /** Present once every reference resolves, even if the case is not fair. */
  story?: Case;
  proof?: Proof;
  /** The same case in its other languages. */
  translations?: Case[];
}

/** What the caller knows of the folder. */
export interface FolderFaults {
  /** Those found in reading it. After an error, a file may be missing from the sources. */
  earlier?: readonly Diagnostic[];
  inPictures?: (story: Case) => Diagnostic[];
  translations?: readonly TranslationFiles[];
  /** `at` is where the case asks for the language. */
  inCatalogue?: (language: string, at: Position) => Diagnostic[];
}

const isTooLarge = (story: Case): boolean =>
  new TextEncoder().encode(JSON.stringify(story)).length > MAX_COMPILED_BYTES;
const TOO_LARGE = ["Compiled, this case is over 1.5 MB, more than a saved game can hold.", "Split it in two."] as const;

interface Proved {
  story: Case;
  proof?: Proof;
  faults: Finding[];
}

/** Compiles, proves and lints a case, as far as its faults allow. `folder` is only a name for messages. */
export function checkSources(
  folder: string,
  sources: readonly SourceFile[],
  { earlier = [], inPictures, translations = [], inCatalogue }: FolderFaults = {},
): Checked {
  const findings: Finding[] = [...earlier];
  const parsed = sources.map((file) => parseYaml(file, findings));
  const files = withoutCopies(
    parsed.flatMap((file) => file ?? []),
    findings,
  );
  const source = joinFiles(folder, files, findings);
  const isPartial =
    hasErrors(earlier) || parsed.includes(undefined) || findings.some(({ code }) => code === "duplicate-key");
  const reportTo =
    (list: Finding[]): Report =>
    (code, path, message, fix) =>
      list.push({ code, ...source.locate(path), message, fix, path });

  const { draft, patched } = validate(source, isPartial, reportTo(findings));
  const result = (found?: Pick<Checked, "story" | "proof" | "translations">): Checked => {
    const accepted = draft?.accept.filter((_, at) => !patched.some(([key, index]) => key === "accept" && index === at));
    const shown = withAccepted(accepted ?? [], withoutRepeats(findings));
    return { folder, diagnostics: shown.map(({ path: _, ...diagnostic }) => diagnostic), ...found };
  };
  if (!draft) return result();

  const isLostSection = ([section, entry]: Path): boolean =>
    entry === undefined && [source.data, draft].some((each) => isRecord(Reflect.get(each, section ?? "")));
  const mayLackIds = isPartial || patched.some(isLostSection);
  const report = apartFrom(patched, mayLackIds, reportTo(findings));
  const before = findings.length;
  const compiled = compile(draft, report);
  if (isTooLarge(compiled)) {
    report("too-large", [], ...TOO_LARGE);
    return result();
  }
  const isAsWritten = !hasErrors(findings);
  const isProvable = !isPartial && patched.length === 0 && !hasErrors(findings.slice(before));

  const attempt = (story: Case): Proved => {
    const faults: Finding[] = [];
    // A clue that is not written yet takes nothing from the proof.
    const failed = (): boolean => hasErrors(faults.filter(({ code }) => code !== "unanswered"));
    return { story, proof: prove(story, reportTo(faults), failed), faults };
  };
  let proved: Proved = { story: compiled, faults: [] };
  if (isProvable) {
    proved = attempt(withLocksKept(compiled, report));
    // A lock is inferred from prose, so it must never be why a case fails.
    if (proved.story !== compiled && hasErrors(proved.faults)) proved = attempt(compiled);
    findings.push(...proved.faults);
  } else if (compiled.frame.kind !== "table" && !isPartial && !findings.some(mayHideAnAnswer)) {
    checkAnswered(compiled.frame, report);
  }
  const proof = hasErrors(proved.faults) ? undefined : proved.proof;
  lintSpokenText(compiled, report);
  lintSpokenNames(compiled.frame, report);
  if (!mayLackIds) findings.push(...(inPictures?.(compiled) ?? []));
  const story = proof ? { ...proved.story, frame: { ...compiled.frame, par: proof.par } } : proved.story;

  const languages = [languageOf(story.frame)];
  findings.push(...(inCatalogue?.(languageOf(story.frame), source.locate(["language"])) ?? []));
  const editions = (isAsWritten ? translations : []).flatMap((files) => {
    const at = { file: files.folder, line: 1, column: 1 };
    const refuse = (code: Code, message: string, fix: string): [] => {
      findings.push({ code, ...at, message, fix });
      return [];
    };
    if (languages.includes(files.language))
      return refuse("bad-value", `The case is already in ${files.language}.`, "Rename or remove this folder.");
    languages.push(files.language);
    const edition = checkTranslation(files, draft, story, findings);
    if (!edition) return [];
    findings.push(...(inCatalogue?.(files.language, at) ?? []));
    return isTooLarge(edition) ? refuse("too-large", ...TOO_LARGE) : edition;
  });
  // An error may have kept the check from reaching the warning that is accepted.
  if (!hasErrors(findings)) reportUnused(draft.accept, [...findings], report);
  return isAsWritten ? result({ story, proof, translations: editions }) : result();
}
