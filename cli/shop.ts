import { settingsOf } from "../worker/base/settings.ts";
import { buildLibrary } from "./cases/build.ts";
import type { Shop } from "./listing.ts";

/** The shop that a deploy from here would open. */
export function shopFromEnvironment(cases: string | undefined = process.env.CASES_DIR): Shop {
  const { SHOP_NAME, CONTACT } = settingsOf({ SHOP_NAME: process.env.SHOP_NAME, CONTACT: process.env.CONTACT });
  return { name: SHOP_NAME, contact: CONTACT, cases: buildLibrary(cases) };
}
