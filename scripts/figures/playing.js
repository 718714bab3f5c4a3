// Measures a game in play: its load on the main thread, its latency after a key, and its timekeeping.

import { setTimeout as sleep } from "node:timers/promises";
import { openBarePage } from "./bare-page.js";
import { BASELINE, addArticle, extraFiles, freshPage, openGame, readMetrics } from "./lab.js";
import { report, reportAtMost } from "./report.js";
import { median, quantile } from "./statistics.js";

/** @import { CDPSession, Page } from "@playwright/test" */
/** @import { ChagokGame } from "../../www/embed.js" */

const CPU_RUNS = 3;
/** The most by which the median time from a key to the canvas may exceed the bare page's. */
const MAX_KEY_MS_OVER_BARE = 0.3;

/** The columns by which each block moves, which spreads the blocks over the board so that a game lasts. */
const SHIFTS = [-4, 3, -1, 5, -6, 1];
const KEYS = SHIFTS.flatMap(keysForBlock);

/**
 * @param {number} shift
 * @returns {string[]}
 */
function keysForBlock(shift) {
  const moves = Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight");
  return ["ArrowUp", ...moves, "ArrowDown", "Space"];
}

/**
 * Presses keys on a fixed schedule, however long each press takes.
 * @param {Page} page
 * @param {number} count
 * @param {number} intervalMs
 */
export async function pressKeys(page, count, intervalMs) {
  const start = performance.now();
  for (let index = 0; index < count; index++) {
    await page.keyboard.press(KEYS[index % KEYS.length]);
    await sleep(start + (index + 1) * intervalMs - performance.now());
  }
}

export async function cpu() {
  for (const lines of [0, 500]) await measureCpuInPlay(lines);
  await measureIdleWork();
}

/** @param {number} lines cleared before the measurement */
async function measureCpuInPlay(lines) {
  const [gameRuns, bareRuns, baselineRuns] = /** @type {number[][]} */ ([[], [], []]);
  // The pages take turns, so that a busy spell of the machine falls on all.
  for (let run = 0; run < CPU_RUNS; run++) {
    gameRuns.push(await cpuInPlay("", lines));
    bareRuns.push(await cpuOfBarePage());
    if (process.env.CHAGOK_BASELINE) baselineRuns.push(await cpuInPlay(BASELINE, lines));
  }
  const inPlay = median(gameRuns);
  report(`Main thread in play after ${lines} lines, four keys a second, with sound`, inPlay, "ms/s");
  report("  the bare page, in the same run", median(bareRuns), "ms/s");
  report("  against the bare page", inPlay / median(bareRuns), "times");
  if (baselineRuns.length > 0) {
    reportAtMost("  against the build in CHAGOK_BASELINE", inPlay / median(baselineRuns), "times", 1);
  }
}

/** Classic, kept at its first level so that a game can go on by keys after so many lines. */
function slowClassic() {
  extraFiles.set(
    "/slow.json",
    JSON.stringify({ extends: "classic", levels: { fallMs: [1000] }, clearPause: { msPerRow: 0 } }),
  );
  return "&rules=/slow.json";
}

/**
 * Runs in the page. Lets the bot play until it has cleared this many lines.
 * @type {(game: ChagokGame, lines: number) => void}
 */
function playLines(game, lines) {
  while (game.state.lines < lines && game.state.phase === "playing") game.hint().forEach((action) => game.act(action));
}

async function cpuOfBarePage() {
  const { page, session } = await freshPage();
  await openBarePage(page);
  const msPerSecond = await loadOfKeys(page, session);
  await page.close();
  return msPerSecond;
}

/** @type {(folder: string, lines: number) => Promise<number>} */
async function cpuInPlay(folder, lines) {
  const { page, session } = await freshPage();
  const game = await openGame(page, `${folder}/index.html?seed=bench${lines > 0 ? slowClassic() : ""}`);
  const msPerSecond = await loadOfKeys(page, session, async () => {
    await game.evaluate(playLines, lines);
    await sleep(lines > 0 ? 2000 : 0);
  });
  const phase = await game.evaluate(({ state }) => state.phase);
  if (phase !== "playing") throw new Error("The game ended while it was measured");
  await page.close();
  return msPerSecond;
}

/**
 * Presses Enter and then 20 seconds of keys. Returns for how many milliseconds a second the main thread was busy.
 * @param {Page} page
 * @param {CDPSession} session
 * @param {() => Promise<void>} [prepare] runs after Enter, and is not measured
 */
async function loadOfKeys(page, session, prepare) {
  // Playwright's own script is still arriving, and must not be counted.
  await sleep(500);
  await page.keyboard.press("Enter");
  await prepare?.();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await readMetrics(session);
  await pressKeys(page, 80, 250);
  const after = await readMetrics(session);
  await session.send("Performance.disable");
  const busyMs = (after.TaskDuration - before.TaskDuration) * 1000;
  return busyMs / (after.Timestamp - before.Timestamp);
}

async function measureIdleWork() {
  const { page } = await freshPage();
  await page.addInitScript(markWakeUps);

  await openGame(page, "/index.html?rules=modern");
  for (const key of ["Enter", "Space", "p"]) await page.keyboard.press(key);
  await reportIdleWork(page, "a pause");

  for (const name of ["Game", "End game"]) await page.getByRole("button", { name, exact: true }).click();
  await reportIdleWork(page, "a result");

  await openGame(page, addArticle("demo", `<chagok-game demo></chagok-game><div style="height:4000px"></div>`));
  await page.evaluate(() => scrollTo(0, 3000));
  await reportIdleWork(page, "a demo off screen");
  await page.close();
}

/** Runs in the page. Sets the mark "wake" whenever a timer or an animation frame calls a script. */
function markWakeUps() {
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = Reflect.get(window, name);
    /** @type {(callback: () => void, ms?: number) => number} */
    const scheduleWithMark = (callback, ms) =>
      schedule(() => {
        performance.mark("wake");
        callback();
      }, ms);
    Reflect.set(window, name, scheduleWithMark);
  }
}

/**
 * @param {Page} page
 * @param {string} situation
 */
async function reportIdleWork(page, situation) {
  await sleep(5000);
  await page.evaluate(() => performance.clearMarks());
  await sleep(2000);
  const count = await page.evaluate(() => {
    const wakeUps = performance.getEntriesByName("wake").length;
    const animations = document.querySelector("chagok-game")?.shadowRoot?.getAnimations().length ?? NaN;
    return wakeUps + animations;
  });
  reportAtMost(`Timers and animations five seconds into ${situation}`, count, "", 0);
}

export async function keys() {
  const path = "/index.html?rules=modern";
  const bare = medianInTenths(await keyLatenciesOfBarePage());
  report("Key to canvas drawn on the bare page, median", bare, "ms");
  const limit = medianInTenths([bare + MAX_KEY_MS_OVER_BARE]);
  reportAtMost("  in the game", medianInTenths(await keyLatencies(path)), "ms", limit);
  const inVersus = await keyLatencies(`${path}&mode=versus&rival=5`);
  reportAtMost("  against the strongest rival", medianInTenths(inVersus), "ms", 1);
  const slowed = await keyLatencies(path, { cpuSlowdown: 4 });
  reportAtMost("  99th percentile, CPU slowed four times", quantile(slowed, 0.99), "ms", 8);
}

/**
 * Rounds the median to a tenth of a millisecond, which is the resolution of the browser's clock.
 * @param {number[]} times
 */
export function medianInTenths(times) {
  return Number(median(times).toFixed(1));
}

async function keyLatenciesOfBarePage() {
  const { page } = await freshPage();
  await openBarePage(page);
  const latenciesInPage = await page.evaluateHandle(timeKeys);
  await pressKeys(page, 500, 40);
  const latencies = await latenciesInPage.jsonValue();
  await page.close();
  return latencies;
}

/**
 * @param {string} path
 * @param {{ cpuSlowdown?: number }} [options]
 */
async function keyLatencies(path, { cpuSlowdown = 1 } = {}) {
  const { page, session } = await freshPage();
  const game = await openGame(page, path);
  const latenciesInPage = await page.evaluateHandle(timeKeys);
  await game.evaluate((element) => {
    element.addEventListener("chagok-over", () => setTimeout(() => element.start()));
    element.start();
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
  await pressKeys(page, 500, 40);
  const latencies = await latenciesInPage.jsonValue();
  await page.close();
  return latencies;
}

/**
 * Runs in the page. Returns a list that collects, for each key that draws, the time until its last drawing.
 */
export function timeKeys() {
  /** @type {number[]} */
  const latencies = [];
  let pressedAt = 0;
  let drawnAt = 0;

  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...args) {
    Reflect.apply(drawImage, this, args);
    // Only the board and the trays for next and hold have `part`. The picture on a result does not count.
    if (this.canvas.hasAttribute("part")) drawnAt = performance.now();
  };

  const recordLatency = () => {
    if (drawnAt >= pressedAt) latencies.push(drawnAt - pressedAt);
  };
  const onKeyDown = () => {
    pressedAt = performance.now();
    // The game stops its keys from propagating, so no listener runs after it. A timer waits for the key's task to end.
    setTimeout(recordLatency);
  };
  addEventListener("keydown", onKeyDown, { capture: true });
  return latencies;
}

export async function drift() {
  const fallMs = 100;
  const rows = 40;
  const rules = {
    board: { columns: 4, rows },
    blocks: { 1: { shape: ["#"], colors: ["red", "blue"] } },
    levels: { fallMs: [fallMs] },
  };
  extraFiles.set("/tall.json", JSON.stringify(rules));
  const { page } = await freshPage();
  const game = await openGame(page, "/index.html?rules=tall.json");
  const lateMs = await game.evaluate(timeDriftOverAMinute, { fallMs, rows });
  reportAtMost("Drift of the fall over a minute, at 100 ms a row", Math.abs(lateMs), "ms", fallMs);
  await page.close();
}

/**
 * Runs in the page. Lets blocks of one cell pile up, and resolves to how late the last one locked.
 * @param {ChagokGame} game
 * @param {{ fallMs: number, rows: number }} rules
 * @returns {Promise<number>}
 */
function timeDriftOverAMinute(game, { fallMs, rows }) {
  return new Promise((resolve) => {
    const start = performance.now();
    let expectedMs = 0;
    game.addEventListener("chagok-lock", ({ detail }) => {
      // Each block falls one row fewer than the one before, and one more fall locks it.
      const rowsFallen = rows - (detail.blocks - 1);
      expectedMs += (rowsFallen + 1) * fallMs;
      if (expectedMs >= 60_000) resolve(performance.now() - start - expectedMs);
    });
    game.start();
  });
}
