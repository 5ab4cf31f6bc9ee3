import { cacheOf } from "../../cli/cache.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { caseFoldersIn, LIBRARY } from "../../cli/folders.ts";

const cache = cacheOf("proofs", ["case", "cli/cases"]);
const proveAll = () =>
  caseFoldersIn(LIBRARY)
    .map((folder) => checkCase(folder))
    .map(({ story, proof }) => [story.frame.id, proof]);

/** The checker's proof of each built-in case, by id. It is worked out again whenever a case or the checker changes. */
export const proofs = new Map(cache.value ?? cache.keep(proveAll()));
