import type { ScorePart } from "./scene.ts";

export const sumOf = (points: Record<string, number>): number =>
  Object.values(points).reduce((sum, each) => sum + each);

/** The parts of a score that came to anything, under their labels. */
export const partsOf = <K extends string>(points: Record<K, number>, labels: Record<K, string>): ScorePart[] =>
  (Object.keys(points) as K[])
    .filter((key) => points[key] !== 0)
    .map((key) => ({ label: labels[key], points: points[key] }));
