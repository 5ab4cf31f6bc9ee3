/** `#cases` is the file that cli/build.ts writes. This gives it a type before it exists. */
import type { BuiltCase } from "../../case/format/types.ts";

declare const cases: BuiltCase[];
export default cases;
