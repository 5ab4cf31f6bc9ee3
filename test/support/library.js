import { buildLibrary } from "../../cli/cases/build.ts";

/** Every built-in case, the default first. Suites loop over these and name none. */
export const library = buildLibrary();
export const mysteries = library.filter(({ frame }) => frame.kind === "mystery");
export const rooms = library.filter(({ frame }) => frame.kind === "room");
/** Those whose culprit varies come first. */
export const tables = library
  .filter(({ frame }) => frame.kind === "table")
  .toSorted((a, b) => Number(!!a.frame.table.isFixed) - Number(!!b.frame.table.isFixed));
export const soloCases = [...mysteries, ...rooms];
export const [featured] = library;

export const labelIn = (entries, id) => entries.find((entry) => entry.id === id).label;

/** Every accusation the case allows. */
export const gridOf = ({ frame }) =>
  frame.suspects.flatMap((culprit) =>
    frame.methods.flatMap((method) =>
      frame.motives.map((motive) => ({ culprit: culprit.id, method: method.id, motive: motive.id })),
    ),
  );

export const sameAnswer = (a, b) => a.culprit === b.culprit && a.method === b.method && a.motive === b.motive;

/** Accusations that are wrong in every variant. */
export const wrongAnswers = (story) =>
  gridOf(story).filter((each) => !story.variants.some(({ answer }) => sameAnswer(answer, each)));
