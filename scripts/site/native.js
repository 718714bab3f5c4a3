import { execFileSync } from "node:child_process";

/**
 * Runs one of the ignored Rust tests, and returns the JSON lines that it prints.
 * @param {string} name
 */
export function nativeOutput(name) {
  const output = execFileSync("cargo", ["test", "--quiet", "--locked", "--", "--ignored", "--nocapture", name], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return output.split("\n").filter((line) => line.startsWith("{"));
}
