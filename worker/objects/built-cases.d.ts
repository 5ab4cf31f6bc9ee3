/** `#cases` is the file that cli/build.ts writes. This gives it a type before it exists. */
import type { PackedCase } from "../../case/format/packing.ts";

declare const cases: PackedCase[];
export default cases;
