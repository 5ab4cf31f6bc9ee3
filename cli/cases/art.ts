/** Finds the pictures in a case's folder, and what each is of. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { type Diagnostic, suggest } from "../../case/format/diagnostics.ts";
import { peopleOf, VICTIM } from "../../case/format/rules.ts";
import type { Art, BuiltCase, Case } from "../../case/format/types.ts";

const FORMATS = [".svg", ".png", ".jpg", ".jpeg", ".webp"];
const MOST_BYTES = 2_000_000;
const TOP_LEVEL = { picture: "cover", scene: "scene" } as const;

interface Picture {
  file: string;
  /** The file's name in lower case, without its ending. */
  of: string;
  isTopLevel: boolean;
}

/** Hidden files and those that Windows leaves behind are nobody's picture. */
export function filesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => !/^[.~]|^(?:thumbs\.db|desktop\.ini)$/i.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

const clueIdsOf = ({ versions }: Case): string[] => versions.flatMap(({ id, version }) => [id, version]);

/** A sheet's pictures are as private as a clue's. */
const sheetIdsOf = ({ frame }: Case): string[] =>
  frame.kind === "table"
    ? frame.suspects.flatMap(({ id }) =>
        ["sheet", ...frame.table.rounds.map((round) => round.id)].map((part) => `${id}-${part}`),
      )
    : [];

function subjectsOf(story: Case): string[] {
  const { frame } = story;
  const faces = peopleOf(frame).flatMap(({ id }) => [id, `${id}-broken`]);
  return [
    VICTIM,
    ...faces,
    ...[...frame.places, ...frame.things].map(({ id }) => id),
    ...clueIdsOf(story),
    ...sheetIdsOf(story),
  ];
}

/** A picture that cannot be used is a warning, since a case plays without it. */
export function findPictures(folder: string, story: Case): { pictures: Picture[]; diagnostics: Diagnostic[] } {
  const pictures: Picture[] = [];
  const diagnostics: Diagnostic[] = [];
  const subjects = subjectsOf(story);
  const nameOf = (file: string): string => parse(file).name.toLowerCase().replace(/\..*/, "");
  const topLevel = filesIn(folder).filter((file) => Object.hasOwn(TOP_LEVEL, nameOf(file)) && !/\.ya?ml\b/i.test(file));
  for (const file of filesIn(folder)) {
    if (topLevel.includes(file) || !FORMATS.includes(parse(file).ext.toLowerCase())) continue;
    const fix = subjects.includes(nameOf(file))
      ? "Move it into the folder art."
      : 'Name it "picture" for the cover or "scene" for the plan, or move it into the folder art, named by an id.';
    diagnostics.push({ code: "unused-picture", file, line: 1, column: 1, message: "This picture is not shown.", fix });
  }
  for (const file of [...topLevel, ...filesIn(join(folder, "art"))]) {
    const picture = { file, of: nameOf(file), isTopLevel: topLevel.includes(file) };
    const twin = pictures.find(({ of, isTopLevel }) => of === picture.of && isTopLevel === picture.isTopLevel);
    const skip = (message: string, fix: string): unknown =>
      diagnostics.push({ code: "unused-picture", file, line: 1, column: 1, message, fix });
    if (!FORMATS.includes(parse(file).ext.toLowerCase()))
      skip("This is not a kind of picture that the page shows.", "Save it as SVG, PNG, JPEG or WebP.");
    else if (!picture.isTopLevel && !subjects.includes(picture.of))
      skip(`No person, place, thing or clue has the id "${picture.of}".`, suggest(picture.of, subjects));
    else if (statSync(file).size > MOST_BYTES)
      skip("This picture is over 2 MB, so it is not shown.", "Save it smaller.");
    else if (twin) skip(`${parse(twin.file).base} is shown in place of this.`, "Keep one of the two.");
    else pictures.push(picture);
  }
  return { pictures, diagnostics };
}

export function buildArt(folder: string, story: Case): Pick<BuiltCase, "art" | "files"> {
  const art: Art = { pictures: {}, clues: {} };
  const files: Record<string, string> = {};
  const clues = [...clueIdsOf(story), ...sheetIdsOf(story)];
  for (const { file, of, isTopLevel } of findPictures(folder, story).pictures) {
    const bytes = readFileSync(file);
    // A clue's picture must not share its name with an open one that has the same bytes.
    const hash = createHash("sha256").update(`${story.frame.id} ${of} `).update(bytes);
    const name = hash.digest("hex").slice(0, 32) + parse(file).ext.toLowerCase();
    files[name] = bytes.toString("base64");
    if (isTopLevel) art[TOP_LEVEL[of as keyof typeof TOP_LEVEL]] = name;
    else art[clues.includes(of) ? "clues" : "pictures"][of] = name;
  }
  return { art, files };
}
