// What the measurements share: a browser, a host that compresses, and a way to report.

import { chromium } from "@playwright/test";
import { LAUNCH } from "../site/chromium.js";
import { fromFolder, listen } from "../site/static-server.js";

/** @import { Page } from "@playwright/test" */
/** @import { ChagokGame } from "../../www/embed.js" */

/** @type {Map<string, string>} */
export const pages = new Map();
/** @type {string[]} */
export const requests = [];

/** Where the build of the first release is served, to measure beside. */
export const FIRST_RELEASE = "/first";

export const browser = await chromium.launch(LAUNCH);
export const server = await listen(
  (path) => {
    requests.push(path);
    const body = pages.get(path);
    if (path.startsWith(FIRST_RELEASE))
      return fromFolder(process.env.CHAGOK_BASELINE ?? "", path.replace(FIRST_RELEASE, ""));
    return body ? { body } : fromFolder("dist", path);
  },
  { gzip: true },
);
export const origin = `http://localhost:${server.port}`;

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {number} [most] the target
 */
export function report(name, value, unit, most) {
  const missed = most !== undefined && !(value <= most);
  if (missed) process.exitCode = 1;
  const target = most === undefined ? "" : `  (${missed ? "MISSED: " : ""}at most ${Number(most.toFixed(2))})`;
  console.log(`${name.padEnd(62)} ${String(Number(value.toFixed(2))).padStart(8)} ${unit}${target}`);
}

/** @type {(name: string, value: number, unit: string, least: number) => void} */
export function reportAtLeast(name, value, unit, least) {
  if (!(value >= least)) process.exitCode = 1;
  report(name, value, `${unit}  (${value >= least ? "" : "MISSED: "}at least ${least})`);
}

/** @type {(values: number[], share: number) => number} */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** A page with a cold cache, in which the wasm's memory and the moment it was ready are kept on `window`. */
export async function freshPage(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 700 },
    locale: "en-US",
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  await page.addInitScript(() => {
    const real = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const result = await real(source, imports);
      const memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
      Object.assign(window, { wasmMemory: memory, wasmAt: performance.now() });
      return result;
    };
  });
  return { page, session: await context.newCDPSession(page) };
}

/**
 * From its next load on, the page sets the mark "playable" when its game is ready.
 * @param {Page} page
 */
export const markPlayable = (page) =>
  page.addInitScript(async () => {
    await customElements.whenDefined("chagok-game");
    await document.querySelector("chagok-game")?.ready;
    performance.mark("playable");
  });

/**
 * @param {Page} page
 * @param {string} path
 */
export async function openGame(page, path) {
  await page.goto(origin + path);
  const game = await page.evaluateHandle(async () => {
    await customElements.whenDefined("chagok-game");
    const element = /** @type {ChagokGame} */ (document.querySelector("chagok-game"));
    await element.ready;
    return element;
  });
  return game;
}

/**
 * Returns its path.
 * @param {string} name
 * @param {string} body
 */
export function article(name, body) {
  pages.set(
    `/${name}.html`,
    `<!doctype html><meta charset="utf-8"><script type="module" src="embed.js"></script>${body}`,
  );
  return `/${name}.html`;
}
