import { execFileSync, spawn } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test as base, untilListening } from "./support.js";

/** The code block that follows some words in a page of the docs. */
export function snippet(page, words) {
  const text = readFileSync(`docs/${page}.md`, "utf8");
  expect(text).toContain(words);
  return /```\w+\n(.*?)```/s.exec(text.slice(text.indexOf(words)))[1];
}

export const test = base.extend({
  /** A folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const path = mkdtempSync(join(tmpdir(), "chagok-"));
    chmodSync(path, 0o755);
    const children = [];
    await use({
      path,
      write(name, content) {
        mkdirSync(dirname(join(path, name)), { recursive: true });
        writeFileSync(join(path, name), content);
      },
      run: (command, ...words) => execFileSync(command, words, { cwd: path, encoding: "utf8", stdio: "pipe" }),
      start: (command, ...words) => children.push(spawn(command, words, { cwd: path, stdio: "ignore" })),
      async serve(port, command, ...words) {
        this.start(command, ...words);
        await untilListening(port);
      },
    });
    await Promise.all(children.map((child) => new Promise((done) => child.once("exit", done).kill())));
    rmSync(path, { recursive: true, force: true });
  },
});
