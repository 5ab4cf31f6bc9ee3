import type { Lines } from "../lines/index.ts";
import { linesFrom } from "../lines/index.ts";

/** Marked pure, so that a browser that wants only the router loads no sentences. */
export const englishLines: Lines = /* @__PURE__ */ linesFrom("en");
