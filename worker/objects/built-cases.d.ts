/** `#cases` is the file that cli/build.ts writes. This gives it a type before it exists. */
import type { PackedLibrary } from "../../case/format/packing.ts";

declare const cases: PackedLibrary;
export default cases;
