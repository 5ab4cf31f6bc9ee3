import { english, englishRouter } from "./en/index.ts";
import type { Language, Router } from "./language.ts";
/** The language that the server, the terminal and the simulator use. */
export const DEFAULT_LANGUAGE: Language = english;

/** Its router by itself, so that a browser need not load the rest. */
export const DEFAULT_ROUTER: Router = englishRouter;
