import { z } from "zod";

const list = <T>(item: z.ZodType<T, string>) =>
  z
    .string()
    .transform((text) =>
      text
        .split(",")
        .map((each) => each.trim())
        .filter(Boolean),
    )
    .pipe(z.array(item))
    .default([]);

const origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);
const hostName = z
  .string()
  .toLowerCase()
  .regex(/^(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d+)?$/);
const whole = (least: number) =>
  z
    .string()
    .regex(/^\d{1,13}$/)
    .transform(Number)
    .pipe(z.number().min(least));

const DAY_MS = 24 * 60 * 60 * 1000;

/** Each description completes "NAME must be". */
const schema = z.object({
  PUBLIC_URL: origin.optional().describe("an http or https URL"),
  SECRET: z.string().optional().describe("text"),
  ALLOWED_HOSTS: list(hostName).describe("host names, separated by commas"),
  ALLOWED_ORIGINS: list(origin).describe("http or https origins, separated by commas"),
  SESSION_TTL_MS: whole(1)
    .default(30 * DAY_MS)
    .describe("a whole number of milliseconds, above zero"),
  MAX_GAMES_PER_DAY: whole(0).default(2000).describe("a whole number"),
});

export type Settings = z.output<typeof schema>;
export type SettingName = keyof Settings;
export const SETTING_NAMES = Object.keys(schema.shape) as SettingName[];

/** Names the setting and never its value, which may be a secret. */
export class SettingError extends Error {}

function read(env: Partial<Record<SettingName, unknown>>): Settings {
  // wrangler.toml may give a number or a boolean where the environment gives text.
  const asText = (value: unknown): unknown =>
    value === undefined || typeof value === "object" ? value : String(value).trim() || undefined;
  const parsed = schema.safeParse(Object.fromEntries(SETTING_NAMES.map((name) => [name, asText(env[name])])));
  if (parsed.success) return parsed.data;
  const name = parsed.error.issues[0]?.path[0] as SettingName;
  throw new SettingError(`The setting ${name} cannot be read: it must be ${schema.shape[name].description}.`);
}

const known = new WeakMap<object, Settings>();

export function settingsOf(env: Partial<Record<SettingName, unknown>>): Settings {
  const settings = known.get(env) ?? read(env);
  known.set(env, settings);
  return settings;
}
