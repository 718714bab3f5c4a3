// wasm-bindgen names each import with a hash, which gzip cannot shorten, once in the wasm and once in its glue.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Returns both, with short names.
 * @param {string} staging
 */
export function shrink(staging) {
  const output = join(staging, "small.wasm");
  // The lowest kilobyte is the far end of the stack.
  const passes = [
    "--low-memory-unused",
    "--flatten",
    "--rereloop",
    "-Oz",
    "--gufa",
    "-Oz",
    "--strip-producers",
    "--minify-imports-and-exports-and-modules",
  ];
  const features = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"].map(
    (name) => `--enable-${name}`,
  );
  const report = execFileSync("wasm-opt", [join(staging, "chagok_bg.wasm"), "-o", output, ...features, ...passes], {
    encoding: "utf8",
  });
  const short = new Map([...report.matchAll(/^(\S+) => (\S+)$/gm)].map(([, from, to]) => [from, to]));
  const glue = readFileSync(join(staging, "chagok.js"), "utf8")
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g, (name) => short.get(name) ?? name)
    .replace(`"./chagok_bg.js":`, "a:")
    // The fallback to an unhashed file is never taken, but an author's bundler would look for it.
    .replace("new URL('chagok_bg.wasm', import.meta.url)", "undefined");
  return { wasmBytes: readFileSync(output), glue };
}
