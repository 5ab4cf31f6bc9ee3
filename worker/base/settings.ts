import { z } from "zod";
import { ENGLISH, isLanguageTag } from "../../case/format/language-tags.ts";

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

export const DAY_MS = 24 * 60 * 60 * 1000;
export const LINKED_LIFETIME_MS = 365 * DAY_MS;

const redirectUri = z.url().refine((uri) => /^(?:https:|http:\/\/(?:localhost|127\.0\.0\.1)[:/])[^#]*$/.test(uri));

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
  ACCESS_TOKEN: z.string().regex(/^\S+$/).optional().describe("text without spaces"),
  OAUTH_CLIENT_ID: z.string().optional().describe("text"),
  OAUTH_CLIENT_SECRET: z.string().optional().describe("text"),
  OAUTH_REDIRECT_URIS: list(redirectUri).describe("https or loopback URLs, separated by commas"),
  PUBLIC_SIGN_IN: z.stringbool().optional().describe("true or false"),
  GUESTS: z.stringbool().optional().describe("true or false"),
  REHEARSAL: z.stringbool().optional().describe("true or false"),
  ADMIN_TOKEN: z.string().regex(/^\S+$/).optional().describe("text without spaces"),
  DESK_PHRASES: z.stringbool().default(false).describe("true or false"),
  DEFAULT_LANGUAGE: z.string().refine(isLanguageTag).default(ENGLISH).describe("a language's tag, such as ja"),
  SHOP_NAME: z.string().default("Sealed Case").describe("text"),
  CONTACT: z.string().optional().describe("text"),
});

export type Settings = z.output<typeof schema>;
export type SettingName = keyof Settings;
export const SETTING_NAMES = Object.keys(schema.shape) as SettingName[];

/** Names the setting and never its value, which may be a secret. */
export class SettingError extends Error {}

/** Half a client must not pass for none, which would let guests in. */
function withWholeClient(settings: Settings): Settings {
  const wanted = settings.OAUTH_CLIENT_ID || settings.OAUTH_CLIENT_SECRET || settings.OAUTH_REDIRECT_URIS.length > 0;
  const missing = (["OAUTH_CLIENT_ID", "OAUTH_CLIENT_SECRET", "SECRET"] as const).find((name) => !settings[name]);
  if (wanted && missing) throw new SettingError(`The setting ${missing} is missing, and OAuth needs it.`);
  if (settings.PUBLIC_SIGN_IN && !settings.SECRET)
    throw new SettingError("The setting SECRET is missing, and PUBLIC_SIGN_IN needs it.");
  return settings;
}

function read(env: Partial<Record<SettingName, unknown>>): Settings {
  // wrangler.toml may give a number or a boolean where the environment gives text.
  const asText = (value: unknown): unknown =>
    value === undefined || typeof value === "object" ? value : String(value).trim() || undefined;
  const parsed = schema.safeParse(Object.fromEntries(SETTING_NAMES.map((name) => [name, asText(env[name])])));
  if (parsed.success) return withWholeClient(parsed.data);
  const name = parsed.error.issues[0]?.path[0] as SettingName;
  throw new SettingError(`The setting ${name} cannot be read: it must be ${schema.shape[name].description}.`);
}

const known = new WeakMap<object, Settings>();

export function settingsOf(env: Partial<Record<SettingName, unknown>>): Settings {
  const settings = known.get(env) ?? read(env);
  known.set(env, settings);
  return settings;
}

/** Whether any app may register itself, and send a player here to sign in. */
export const takesPublicClients = (settings: Settings): boolean =>
  settings.PUBLIC_SIGN_IN ?? settings.OAUTH_CLIENT_ID !== undefined;

export const offersSignIn = (settings: Settings): boolean =>
  settings.OAUTH_CLIENT_ID !== undefined || takesPublicClients(settings);

/** Whether a caller with no token is served. */
export const takesGuests = (settings: Settings): boolean =>
  settings.GUESTS ?? !(settings.ACCESS_TOKEN || settings.OAUTH_CLIENT_ID);

/** Nights are counted only where there is a desk to show them. */
export const keepsCounts = (settings: Settings): boolean => settings.ADMIN_TOKEN !== undefined;

export const keepsPhrases = (settings: Settings): boolean => keepsCounts(settings) && settings.DESK_PHRASES;
