import { execFileSync } from "node:child_process";

/**
 * What cargo is given to run one of the ignored Rust tests.
 * @param {string} name
 */
export const ignoredTest = (name) => ["test", "--quiet", "--locked", "--", "--ignored", "--nocapture", name];

/**
 * Runs one of the ignored Rust tests, and returns the JSON lines that it prints.
 * @param {string} name
 */
export function nativeOutput(name) {
  const output = execFileSync("cargo", ignoredTest(name), {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return output.split("\n").filter((line) => line.startsWith("{"));
}
