// Writes precompressed copies of the release's files, for hosts that serve them.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const COMPRESSIBLE = /\.(css|html|js|json|svg|wasm)$/;

/**
 * Writes a `.br` and a `.gz` beside each file that a browser fetches and that gains by it.
 * @param {string} folder
 */
export function compress(folder) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    // Only an author's bundler reads the inline copy of the wasm.
    const isForBundlers = name.includes("inline");
    if (!COMPRESSIBLE.test(name) || isForBundlers) continue;
    const file = join(folder, name);
    const content = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(content));
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
  }
}
