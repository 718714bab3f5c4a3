// Gives wasm-bindgen's glue the short names that wasm-opt has given the wasm's imports and exports. Each long name ends
// in a hash, which does not compress. Takes the glue's path, and reads wasm-opt's list of names from standard input.

import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { patched } from "./patch.js";

/**
 * @typedef {object} Names
 * @property {[module: string, long: string, short: string][]} imports
 * @property {[long: string, short: string][]} exports
 */

/** The name that wasm-opt gives to the module of every import. */
const SHORT_MODULE = "a";

const path = process.argv[2];
const { imports, exports } = /** @type {Names} */ (await json(process.stdin));
const shortExports = new Map(exports);

let glue = readFileSync(path, "utf8");
glue = patched(glue, `"${imports[0][0]}": `, `${SHORT_MODULE}: `);
for (const [, long, short] of imports) glue = patched(glue, `${long}: `, `${short}: `);
glue = glue.replace(/(?<=\bwasm\.)\w+/g, (long) => shortExports.get(long) ?? long);
writeFileSync(path, glue);
