// Optimises the staged wasm in place. wasm-bindgen names each import with a hash, which gzip cannot shorten, once in the
// wasm and once in its glue, so both get short names.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { patched } from "./patch.js";

const WASM_OPT = "node_modules/binaryen/bin/wasm-opt";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
// The lowest kilobyte is the far end of the stack, so it counts as unused.
const PASSES = "-Oz --low-memory-unused --flatten --rereloop -Oz --gufa -Oz --strip-debug --strip-producers";
// Both of these would save bytes that gzip saves better.
const FOR_GZIP = ["--one-caller-inline-max-function-size=60", "--skip-pass=local-cse"];

const [wasm, script] = ["chagok_bg.wasm", "chagok.js"].map((name) => join(process.argv[2], name));
const options = [...FEATURES.map((name) => `--enable-${name}`), ...FOR_GZIP, ...PASSES.split(" ")];

// It takes half a minute, so the last outcome is kept for as long as its input stays the same.
const [lastWasm, lastRun] = ["shrunk.wasm", "shrunk.json"].map((name) => join(process.argv[3], name));
const input = createHash("sha256")
  .update(readFileSync(wasm))
  .update(readFileSync(WASM_OPT))
  .update(options.join())
  .digest("hex");
let run = existsSync(lastRun) ? JSON.parse(readFileSync(lastRun, "utf8")) : {};
if (run.input !== input) {
  rmSync(lastRun, { force: true });
  const words = [WASM_OPT, wasm, "-o", lastWasm, ...options, "--minify-imports-and-exports-and-modules"];
  run = { input, ...JSON.parse(execFileSync("node", words, { encoding: "utf8" })) };
  writeFileSync(lastRun, JSON.stringify(run));
}
copyFileSync(lastWasm, wasm);

/** @type {{ imports: string[][], exports: string[][] }} */
const { imports, exports } = run;
const short = new Map([...imports, ...exports].map((names) => [names.at(-2), names.at(-1)]));

let glue = readFileSync(script, "utf8");
for (const names of [/(?<=\bwasm\.)\w+/g, /\b__wb\w+(?=: function)/g])
  glue = patched(glue, names, (name) => short.get(name) ?? name);
glue = patched(glue, `"./chagok_bg.js":`, "a:");
// The fallback to an unhashed file is never taken, but an author's bundler would look for it.
writeFileSync(script, patched(glue, "new URL('chagok_bg.wasm', import.meta.url)", "undefined"));
