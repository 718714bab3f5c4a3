// The browser and the server that all the measurements share. The server compresses as a real host does.

import { chromium } from "@playwright/test";
import { LAUNCH } from "../site/chromium.js";
import { fromFolder, listen } from "../site/static-server.js";

/** @import { BrowserContextOptions, CDPSession, Page } from "@playwright/test" */
/** @import { ChagokGame } from "../../www/embed.js" */

/** The path that serves the build in the folder that `CHAGOK_BASELINE` names, if any. */
export const BASELINE = "/baseline";

/**
 * Texts that the server offers beside the files of dist/, by path.
 * @type {Map<string, string>}
 */
export const extraFiles = new Map();

/** @type {string[]} */
export const requestedPaths = [];

/** @param {string} path */
function answer(path) {
  requestedPaths.push(path);
  if (path.startsWith(BASELINE)) {
    return fromFolder(process.env.CHAGOK_BASELINE ?? "", path.slice(BASELINE.length));
  }
  const body = extraFiles.get(path);
  return body ? { body } : fromFolder("dist", path);
}

export const browser = await chromium.launch(LAUNCH);
export const server = await listen(answer, { gzip: true });
export const origin = `http://localhost:${server.port}`;

export function forgetRequests() {
  requestedPaths.length = 0;
}

/** Runs in the page. Keeps the wasm's memory, and the moment at which it was ready, on `window`. */
function watchWasm() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiateStreaming(source, imports);
    const memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    Reflect.set(window, "wasmMemory", memory);
    Reflect.set(window, "wasmReadyAt", performance.now());
    return result;
  };
}

/**
 * Opens a page with a cold cache.
 * @param {BrowserContextOptions} [options]
 */
export async function freshPage(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 700 },
    locale: "en-US",
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  await page.addInitScript(watchWasm);
  const session = await context.newCDPSession(page);
  return { page, session };
}

/**
 * Makes the page set the mark "playable" when its game is ready, from its next load on.
 * @param {Page} page
 */
export async function markPlayable(page) {
  await page.addInitScript(async () => {
    await customElements.whenDefined("chagok-game");
    await document.querySelector("chagok-game")?.ready;
    performance.mark("playable");
  });
}

/**
 * Resolves to a handle of the page's first game, once that is ready.
 * @param {Page} page
 * @param {string} path
 */
export async function openGame(page, path) {
  await page.goto(origin + path);
  return page.evaluateHandle(async () => {
    await customElements.whenDefined("chagok-game");
    const element = /** @type {ChagokGame} */ (document.querySelector("chagok-game"));
    await element.ready;
    return element;
  });
}

/**
 * Serves a post that has the loader and this body, and returns its path.
 * @param {string} name
 * @param {string} body
 * @param {string} [folder] the path of the build whose loader it has
 */
export function addArticle(name, body, folder = "") {
  // The host compresses each path once, so no two posts may share one.
  const path = `/${name}-${extraFiles.size}.html`;
  const loader = `<script type="module" src="${folder}/embed.js"></script>`;
  extraFiles.set(path, `<!doctype html><meta charset="utf-8">${loader}${body}`);
  return path;
}

/**
 * Reads Chromium's counters by name. Its durations are in seconds.
 * @param {CDPSession} session must have enabled "Performance"
 * @returns {Promise<Record<string, number>>}
 */
export async function readMetrics(session) {
  const { metrics } = await session.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}
