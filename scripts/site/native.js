// Some ignored Rust tests print data, which the browser tests and the benchmarks get through this module.

import { execFileSync } from "node:child_process";

/** The tests print whole recordings, which may be longer than Node allows by default. */
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/**
 * Returns the arguments with which cargo runs one of the ignored tests.
 * @param {string} name
 */
export function ignoredTest(name) {
  return ["test", "--quiet", "--locked", "--", "--ignored", "--nocapture", name];
}

/**
 * Runs one of the ignored tests, and returns the JSON lines that it prints.
 * @param {string} name
 */
export function nativeOutput(name) {
  const output = execFileSync("cargo", ignoredTest(name), { encoding: "utf8", maxBuffer: MAX_OUTPUT_BYTES });
  return output.split("\n").filter((line) => line.startsWith("{"));
}
