import { Buffer } from "node:buffer";
import { brotliDecompressSync } from "node:zlib";
import type { Unpack } from "../../case/format/packing.ts";

/** Brotli makes a case a third smaller than deflate does, and the runtime has it built in. */
export const unpack: Unpack = (packed) => JSON.parse(brotliDecompressSync(Buffer.from(packed, "base64")).toString());
