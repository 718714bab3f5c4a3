// Runs chagok-tools, which makes games and figures natively for the browser tests and the benchmarks.

import { execFileSync } from "node:child_process";

/** A limit above Node's default, since the tools print whole recordings. */
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/**
 * Runs a subcommand, and returns the values of the JSON lines that it prints.
 * @param {string} name
 * @param {string[]} values its arguments
 * @returns {any[]}
 */
export function runTool(name, ...values) {
  const command = [
    "run",
    "--quiet",
    "--locked",
    "--profile",
    "test",
    "--package",
    "chagok-tools",
    "--",
    name,
    ...values,
  ];
  const output = execFileSync("cargo", command, { encoding: "utf8", maxBuffer: MAX_OUTPUT_BYTES });
  const lines = output.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
