/** What one runtime must be, to serve all of a keeper's clients. */

import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { editionsOf } from "../../case/format/packing.ts";
import type { BuiltCase } from "../../case/format/types.ts";
import { offersSignIn, settingsOf, takesGuests } from "../../worker/base/settings.ts";

export interface Wishes {
  /** A client's private cases, and the built-in ones. */
  library: BuiltCase[];
  settings?: Record<string, string>;
  mark?: string;
}

export interface Plan {
  library: BuiltCase[];
  settings: Record<string, string>;
  token?: string;
  mark?: string;
}

const OWN_TOKEN = randomBytes(32).toString("hex");

export function clashOf(newcomer: Wishes, others: readonly Wishes[]): string | undefined {
  const isClash =
    newcomer.settings && others.some(({ settings }) => settings && !isDeepStrictEqual(settings, newcomer.settings));
  return isClash
    ? "Another server is using this state folder with other settings. Stop it, or choose another folder with --state."
    : undefined;
}

/** The shelf holds every client's cases. Where two have the same id, the later client's is the fresher draft, but a lock stays. */
export function planFor(clients: readonly Wishes[], port: number): Plan {
  const all = clients.flatMap(({ library }) => library);
  const byId = new Map([...all, ...all.filter(({ frame }) => frame.needsCode)].map((story) => [story.frame.id, story]));
  const library = [...byId.values()].sort((a, b) => Number(b.frame.featured) - Number(a.frame.featured));
  const settings = { ...clients.find((client) => client.settings)?.settings };
  if (settings.ALLOWED_HOSTS) settings.ALLOWED_HOSTS += `,127.0.0.1:${port}`;
  const read = settingsOf(settings);
  if (!takesGuests(read) || offersSignIn(read)) {
    settings.GUESTS = `${takesGuests(read)}`;
    settings.ACCESS_TOKEN ??= OWN_TOKEN;
  }
  return { library, settings, token: settings.ACCESS_TOKEN, mark: clients.find(({ mark }) => mark)?.mark };
}

const summaryOf = ({ library, settings, mark }: Plan): unknown => [
  library
    .flatMap(editionsOf)
    .map(({ revision, art, spots, frame, catalogue }) => [revision, art, spots, frame.needsCode, catalogue]),
  mark,
  settings,
];

export const isSamePlan = (a: Plan, b: Plan): boolean => isDeepStrictEqual(summaryOf(a), summaryOf(b));
