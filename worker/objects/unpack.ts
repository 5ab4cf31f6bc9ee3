import { brotliDecompressSync } from "node:zlib";
import type { Unpack } from "../../case/format/packing.ts";

/** Brotli makes a case a third smaller than deflate does, and the runtime has it built in. */
export const unpackerOf =
  (bytes: ArrayBufferLike): Unpack =>
  ([start, end]) =>
    JSON.parse(brotliDecompressSync(new Uint8Array(bytes, start, end - start)).toString());
