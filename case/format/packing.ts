/** A case goes into the Worker packed, and is unpacked when it is first played. So a long shelf costs no start-up time. */

import QuickLRU from "quick-lru";
import { languageOf, nearestTag } from "./language-tags.ts";
import type { BaseFrame, BuiltCase, Case, Listing } from "./types.ts";

/** Where some compressed JSON starts and ends in `cases.bin`. */
export type Packed = [start: number, end: number];

export interface PackedCase
  extends Required<Pick<BuiltCase, "revision" | "outside">>,
    Pick<BuiltCase, "art" | "isBuiltIn"> {
  story: Packed;
  picture?: Packed;
  translations?: PackedCase[];
}

/** What the Worker imports as `#cases`. */
export interface PackedLibrary {
  cases: PackedCase[];
  /** By language. */
  catalogues: Record<string, Packed>;
}

export const editionsOf = <F extends BaseFrame>(story: BuiltCase<F>): BuiltCase<F>[] => [
  story,
  ...(story.translations ?? []),
];

/** The case in this language, or as near as it has, or else as it was written. */
export function editionIn<F extends BaseFrame>(story: BuiltCase<F>, wanted: string): BuiltCase<F> {
  const tags = editionsOf(story).map((each) => languageOf(listingOf(each)));
  return editionsOf(story)[tags.indexOf(nearestTag(wanted, tags) ?? "")] ?? story;
}

export const listingOf = (story: BuiltCase<BaseFrame>): Listing => story.outside?.listing ?? story.frame;

/** An unpacked case takes a few megabytes, and an isolate has 128. */
const unpacked = new QuickLRU<PackedCase, Case>({ maxSize: 10 });

export type Unpack = <T>(packed: Packed) => T;

export function shelve(packed: PackedCase, unpack: Unpack): BuiltCase {
  const { story: _, picture, translations, ...rest } = packed;
  const outside = { ...rest, translations: translations?.map((each) => shelve(each, unpack)) };
  const inside = (): Case => {
    const story = unpacked.get(packed) ?? unpack<Case>(packed.story);
    unpacked.set(packed, story);
    return story;
  };
  const keys = ["frame", "variants", "versions", "deductions", "objections", "spots"] as const;
  return Object.defineProperties(outside as BuiltCase, {
    ...Object.fromEntries(keys.map((key) => [key, { get: () => inside()[key], enumerable: true }])),
    picture: { get: () => picture && unpack<string>(picture) },
  });
}
