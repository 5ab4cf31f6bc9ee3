import { SETTING_NAMES } from "../worker/base/settings.ts";

/** The Worker's settings that are present in this process's environment. */
export function settingsFromEnvironment(): Record<string, string> {
  return Object.fromEntries(SETTING_NAMES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}
