// Measures whether the game stays small and quick after hours of play.

import { runTool } from "../site/native.js";
import { addArticle, freshPage, markPlayable, openGame } from "./lab.js";
import { report, reportAtMost } from "./report.js";
import { median } from "./statistics.js";

/** @import { CDPSession, JSHandle, Page } from "@playwright/test" */
/** @import { ChagokGame } from "../../www/embed.js" */

/** The size of a wasm page, the unit in which its memory grows. */
const WASM_PAGE_KB = 65.536;
/**
 * The allowed growth, as a multiple of the recording's size. A recording has spare capacity, and each save copies it.
 */
const GROWTH_PER_RECORDING = 4;
const BYTES_PER_BASE64_CHARACTER = 0.75;

/** The lengths of the games that `chagok-tools long-games` prints. */
const LONG_GAME_HOURS = [1, 10];
const HOUR_MS = 3_600_000;
const RESUME_RUNS = 7;

export async function memory() {
  const { page, session } = await freshPage();
  const game = await openGame(page, addArticle("memory", `<chagok-game rules="classic" gravity="off"></chagok-game>`));
  await measureGrowthInPlay(page, session, game);
  await measureGrowthFromElements(page, session);
  await page.close();
}

/**
 * @param {Page} page
 * @param {CDPSession} session
 * @param {JSHandle<ChagokGame>} game
 */
async function measureGrowthInPlay(page, session, game) {
  await game.evaluate((element) => element.start());
  await letBotPlay(game, 2_000);
  const early = await memoryInUse(page, session);
  await letBotPlay(game, 10_000);
  const late = await memoryInUse(page, session);

  const { blocks, codeLength } = await game.evaluate(({ state, replayCode }) => ({
    blocks: state.blocks,
    codeLength: replayCode?.length ?? 0,
  }));
  const recordingKB = blocks === 12_000 ? (codeLength * BYTES_PER_BASE64_CHARACTER) / 1000 : NaN;
  const allowedKB = GROWTH_PER_RECORDING * recordingKB + WASM_PAGE_KB;
  report("Recording of 12,000 blocks", recordingKB, "kB");
  reportAtMost("Memory growth over 10,000 blocks, JavaScript and wasm", late.kB - early.kB, "kB", allowedKB);
}

/**
 * Plays the bot's hints a hundred blocks at a time, so that the page's other tasks run in between.
 * @param {JSHandle<ChagokGame>} game
 * @param {number} blocks
 */
async function letBotPlay(game, blocks) {
  const batchSize = 100;
  for (let played = 0; played < blocks; played += batchSize) {
    await game.evaluate((element, count) => {
      for (let block = 0; block < count; block++) {
        for (const action of element.hint()) element.act(action);
      }
    }, batchSize);
  }
}

/**
 * Adds and removes elements twice, and reports only the second round, since the first fills lasting caches.
 * @param {Page} page
 * @param {CDPSession} session
 */
async function measureGrowthFromElements(page, session) {
  await page.evaluate(addAndRemoveGames);
  const first = await memoryInUse(page, session);
  await page.evaluate(addAndRemoveGames);
  const second = await memoryInUse(page, session);
  reportAtMost("Memory growth after adding and removing 100 elements", second.kB - first.kB, "kB", 200);
  reportAtMost("  DOM nodes left", second.nodes - first.nodes, "", 0);
}

/** Runs in the page. */
async function addAndRemoveGames() {
  for (let count = 0; count < 100; count++) {
    const game = document.createElement("chagok-game");
    document.body.append(game);
    await game.ready;
    game.start();
    game.act("drop");
    game.remove();
  }
  await new Promise((resolve) => setTimeout(resolve, 500));
}

/**
 * Collects the garbage, and returns the combined size of the heap and the wasm's memory, and the number of DOM nodes.
 * @param {Page} page
 * @param {CDPSession} session
 */
async function memoryInUse(page, session) {
  // One collection may free only the holders of what the next one frees.
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize: heapBytes } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const wasmBytes = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
  return { kB: (heapBytes + wasmBytes) / 1000, nodes };
}

export async function longGames() {
  for (const [index, { code }] of runTool("long-games").entries()) {
    await measureLongGame(code, LONG_GAME_HOURS[index]);
  }
}

/**
 * @param {string} replayCode
 * @param {number} hours
 */
async function measureLongGame(replayCode, hours) {
  const { page } = await freshPage();
  let game = await openGame(page, "/index.html");
  const file = { name: "replay.txt", mimeType: "text/plain", buffer: Buffer.from(replayCode) };
  await page.locator("[type=file]").setInputFiles(file);
  await page.getByRole("button", { name: "Beat it" }).waitFor();
  const seekMs = await game.evaluate(timeWorstSeek);

  await page.getByRole("button", { name: "Play on from here" }).click();
  await markPlayable(page);
  const saveTimes = [];
  const resumeTimes = [];
  for (let run = 0; run < RESUME_RUNS; run++) {
    saveTimes.push(await game.evaluate(timePauseAndSave));
    await page.waitForTimeout(500);
    game = await openGame(page, "/index.html");
    const playedMs = await game.evaluate(({ state }) => state.timeMs);
    if (playedMs < hours * HOUR_MS) throw new Error("The game was lost.");
    resumeTimes.push(await page.evaluate(timeFromWasmToPlayable));
  }

  reportAtMost(`A game of ${hours} h: resume, from the wasm being ready`, median(resumeTimes), "ms", 100 * hours);
  reportAtMost("  seek", seekMs, "ms", 100 * hours);
  reportAtMost("  pause and save", median(saveTimes), "ms", 16);
  await page.close();
}

/**
 * Runs in the page. Times the slowest seek: backward, to just before the end.
 * @param {ChagokGame} game
 */
function timeWorstSeek(game) {
  game.pause();
  game.seek(Infinity);
  const start = performance.now();
  game.seek(game.state.timeMs - 1);
  return performance.now() - start;
}

/**
 * Runs in the page.
 * @param {ChagokGame} game
 */
function timePauseAndSave(game) {
  game.resume();
  const start = performance.now();
  game.pause();
  return performance.now() - start;
}

/** Runs in the page. */
function timeFromWasmToPlayable() {
  const [playable] = performance.getEntriesByName("playable");
  return playable.startTime - Reflect.get(window, "wasmReadyAt");
}
