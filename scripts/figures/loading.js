// Measures what a reader downloads, and how long they wait.

import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { addArticle, forgetRequests, freshPage, markPlayable, openGame, origin, requestedPaths } from "./lab.js";
import { report, reportAtMost } from "./report.js";
import { median, sum } from "./statistics.js";

const MAX_PLAYABLE_KB = { en: 350, ko: 352 };
const MAX_LOADER_KB = 5;
const MAX_DIAGRAMS_KB = 130;
const MAX_PLAY_BUTTON_MS = 1100;
const MAX_PLAYABLE_MS = 2200;

const LOAD_RUNS = 7;
/** A download of 1.6 Mbit/s. The throughputs are in bytes a second. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** @param {string} path */
function isWasm(path) {
  return path.endsWith(".wasm");
}

/** @param {string} path */
function gzippedKB(path) {
  return gzipSync(readFileSync(`dist${path}`), { level: 9 }).length / 1000;
}

/**
 * Returns the size of a file's brotli copy, or its gzipped size if it has none.
 * @param {string} path
 */
function brotliKB(path) {
  const copy = statSync(`dist${path}.br`, { throwIfNoEntry: false });
  return copy ? copy.size / 1000 : gzippedKB(path);
}

/**
 * Returns whether a file holds the panels, the feel or the postcard, which are fetched only once the game is ready.
 * @param {string} path
 */
function comesLater(path) {
  return /\/(panels|feel|postcard)-/.test(path);
}

export async function size() {
  const toPlayable = () => requestedPaths.filter((path) => !comesLater(path));
  for (const [language, maxKB] of Object.entries(MAX_PLAYABLE_KB)) {
    const { page } = await freshPage();
    forgetRequests();
    const panels = page.waitForResponse((response) => comesLater(response.url()));
    await openGame(page, `/index.html?lang=${language}`);
    await panels;
    reportAtMost(`Gzipped bytes to playable (${language})`, sum(toPlayable().map(gzippedKB)), "kB", maxKB);
    await page.close();
  }
  // These figures are for the last language measured.
  report("  of which wasm", gzippedKB(requestedPaths.find(isWasm) ?? ""), "kB");
  report("  in all, where the host serves the brotli copies", sum(toPlayable().map(brotliKB)), "kB");
  report(
    "The panels, sounds and celebrations, which follow",
    sum(requestedPaths.filter(comesLater).map(gzippedKB)),
    "kB",
  );
  reportAtMost("Loader, gzipped", gzippedKB("/embed.js"), "kB", MAX_LOADER_KB);
  reportAtMost("A page of diagrams and figures", await figureKB("tests score"), "kB", MAX_DIAGRAMS_KB);
  reportAtMost("  where the figures show the bot", await figureKB("bot"), "kB", MAX_DIAGRAMS_KB);
}

/**
 * Returns what a page with one figure fetches, in the heavier language.
 * @param {string} show
 */
async function figureKB(show) {
  const { page } = await freshPage();
  const article = addArticle("figure", `<chagok-diagram lang="ko" block="T" live show="${show}"></chagok-diagram>`);
  forgetRequests();
  await page.goto(origin + article);
  await page.locator("chagok-diagram .figure").waitFor();
  await page.close();
  return sum(requestedPaths.filter((path) => ![article, "/favicon.ico"].includes(path)).map(gzippedKB));
}

export async function load() {
  const runs = [];
  for (let run = 0; run < LOAD_RUNS; run++) runs.push(await timeColdLoad());
  const playable = median(runs.map((run) => run.playable));
  const playButton = median(runs.map((run) => run.playButton));
  const firstPaint = median(runs.map((run) => run.firstPaint));
  const wasmArrival = median(runs.map((run) => run.wasmArrival));
  reportAtMost("Playable, cold, at 1.6 Mbit/s and 150 ms", playable, "ms", MAX_PLAYABLE_MS);
  reportAtMost("  Play takes a press", playButton, "ms", MAX_PLAY_BUTTON_MS);
  reportAtMost("  start screen painted (the target is the wasm's arrival)", firstPaint, "ms", wasmArrival);
}

async function timeColdLoad() {
  const { page, session } = await freshPage();
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await markPlayable(page);
  await page.addInitScript(markPlayButton);
  await openGame(page, "/index.html");
  await page.waitForFunction(() => performance.getEntriesByName("play-button").length > 0);
  const times = await page.evaluate(readLoadTimes);
  await page.close();
  return times;
}

/** Runs in the page. Sets the mark "play-button" after the first frame that shows Play, which by then takes presses. */
async function markPlayButton() {
  await customElements.whenDefined("chagok-game");
  const shadowRoot = /** @type {ShadowRoot} */ (document.querySelector("chagok-game")?.shadowRoot);
  const showsPlay = () =>
    [...shadowRoot.querySelectorAll("button")].some(
      (button) => button.textContent?.trim() === "Play" && button.checkVisibility(),
    );
  const nextChange = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        resolve(undefined);
      });
      observer.observe(shadowRoot, { subtree: true, childList: true, attributes: true });
    });

  await new Promise(requestAnimationFrame);
  while (!showsPlay()) {
    await nextChange();
    await new Promise(requestAnimationFrame);
  }
  // From inside a frame's callback, the next task comes after that frame's paint.
  setTimeout(() => performance.mark("play-button"));
}

/** Runs in the page. */
function readLoadTimes() {
  /** @param {string} name */
  const timeOf = (name) => performance.getEntriesByName(name)[0].startTime;
  const resources = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
  const firstPaint = timeOf("first-contentful-paint");
  return {
    playable: timeOf("playable"),
    // A frame reaches the screen a little after its paint, and no button is seen before the first one does.
    playButton: Math.max(timeOf("play-button"), firstPaint),
    firstPaint,
    wasmArrival: resources.find(({ name }) => name.endsWith(".wasm"))?.responseEnd ?? NaN,
  };
}

export async function tenPuzzles() {
  const ids = "first-line turn four hold tuck twist two-rows spin-single spin-double roof".split(" ");
  /** @type {{ id: string, board: string, queue: string, goal: string }[]} */
  const course = JSON.parse(readFileSync("www/puzzles/puzzles.json", "utf8"));
  const puzzles = course.filter(({ id }) => ids.includes(id));
  const sections = puzzles.map(
    ({ board, queue, goal }) => `<p>${"Words. ".repeat(90)}</p>
    <chagok-game rules="modern" gravity="off" board="${board}" queue="${queue}" goal="${goal}" style="display:block;height:380px"></chagok-game>`,
  );
  const { page } = await freshPage();
  forgetRequests();
  await page.goto(origin + addArticle("puzzles", sections.join("")));
  for (const game of await page.locator("chagok-game").all()) {
    await game.scrollIntoViewIfNeeded();
    await game.getByRole("button", { name: "Show me" }).waitFor();
  }
  const shifts = await page.evaluate(readLayoutShifts);
  reportAtMost("Ten puzzles in one article: layout shift × 1000", sum(shifts) * 1000, "", 0);
  reportAtMost("  wasm downloads", requestedPaths.filter(isWasm).length, "", 1);
  await page.close();
}

/**
 * Runs in the page.
 * @returns {number[]}
 */
function readLayoutShifts() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  const shifts = /** @type {(PerformanceEntry & { value: number })[]} */ (observer.takeRecords());
  return shifts.map(({ value }) => value);
}
