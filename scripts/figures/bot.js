// Measures how fast the bot decides, and how well it plays.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runTool } from "../site/native.js";
import { freshPage, openGame } from "./lab.js";
import { report, reportAtLeast, reportAtMost } from "./report.js";
import { mean, median, quantile, standardError } from "./statistics.js";

/** @import { ChagokGame } from "../../www/embed.js" */

/**
 * @typedef {object} Strength What `chagok-tools strength` prints.
 * @property {number[]} attacks
 * @property {number} losses
 * @property {number} lossesUnderGarbage
 * @property {number[]} wins
 * @property {number} nodesPerSecond
 */

const RULE_SETS = ["classic", "console", "modern", "retro", "rules/pentomino.json"];
const NODE_BUDGET_IN_SOURCE = /NODES_PER_HINT: usize = (\d+)/;

function nodesForAHint() {
  const source = readFileSync("crates/chagok-bot/src/plan.rs", "utf8");
  return Number(NODE_BUDGET_IN_SOURCE.exec(source)?.[1]);
}

export async function decisions() {
  for (const rules of RULE_SETS) await measureDecisions(rules);
  await measureHopelessSearch();
}

/** @param {string} rules */
async function measureDecisions(rules) {
  const blocks = rules === "retro" ? 400 : 1000;
  const { page } = await freshPage();
  const game = await openGame(page, `/index.html?rules=${rules}&gravity=off&seed=bench`);
  const times = await game.evaluate(timeHints, blocks);
  report(`A decision in ${rules}, median`, median(times), "ms");
  reportAtMost("  99th percentile", quantile(times, 0.99), "ms", rules === "modern" ? 25 : 8);

  if (rules === "modern") {
    const attack = await game.evaluate(({ state }) => state.attack);
    const nodes = nodesForAHint();
    reportAtLeast("  attack a block, following it", attack / blocks, "", 0.6);
    report(`  thousands of nodes a second, at ${nodes} a hint`, nodes / median(times), "");
  }
  await page.close();
}

/**
 * Runs in the page. Follows the bot's hints, and returns how long each took.
 * @param {ChagokGame} game
 * @param {number} blocks
 */
function timeHints(game, blocks) {
  const times = [];
  game.start();
  for (let block = 0; block < blocks; block++) {
    const start = performance.now();
    const actions = game.hint();
    times.push(performance.now() - start);
    for (const action of actions) game.act(action);
  }
  return times;
}

/**
 * Runs in the page. Returns a list that collects the duration of every later timer callback.
 * @returns {number[]}
 */
function timeTimers() {
  /** @type {number[]} */
  const times = [];
  const realSetTimeout = setTimeout;
  /** @type {(callback: () => void, ms: number) => unknown} */
  const timedSetTimeout = (callback, ms) =>
    realSetTimeout(() => {
      const start = performance.now();
      callback();
      times.push(performance.now() - start);
    }, ms);
  Reflect.set(window, "setTimeout", timedSetTimeout);
  return times;
}

async function measureHopelessSearch() {
  const { page } = await freshPage();
  const game = await openGame(page, `/index.html?rules=modern&gravity=off&goal=clear&queue=${"S".repeat(20)}`);
  const timerTimes = await page.evaluateHandle(timeTimers);
  const longest = await game.evaluate(async (element, times) => {
    /** @type {<T>(work: () => T) => T} */
    const timed = (work) => {
      const start = performance.now();
      const result = work();
      times.push(performance.now() - start);
      return result;
    };
    const { status } = await timed(() => element.solve());
    element.start();
    timed(() => element.hint());
    return status === "gave-up" ? Math.max(...times) : NaN;
  }, timerTimes);
  reportAtMost("Longest block of the page by a search that gives up", longest, "ms", 50);
  await page.close();
}

export async function slices() {
  const { page } = await freshPage();
  const game = await openGame(page, "/index.html?rules=modern&mode=versus&rival=5&gravity=off&seed=bench");
  const timerTimes = await page.evaluateHandle(timeTimers);
  await game.evaluate((element) => element.start());
  await sleep(15_000);
  const times = await timerTimes.jsonValue();
  reportAtMost("A slice of the strongest rival, with drawing, 99th percentile", quantile(times, 0.99), "ms", 4);
  await page.close();
}

export async function strength() {
  /** @type {Strength[]} */
  const [{ attacks, losses, lossesUnderGarbage, wins, nodesPerSecond }] = runTool("strength");
  reportAtLeast("Attack a block at 10,000 nodes", mean(attacks), `± ${standardError(attacks).toFixed(3)}`, 0.7);
  reportAtMost("  games lost of 20", losses, "", 0);
  reportAtMost("  of 10, with 4 rows of garbage every 8 blocks", lossesUnderGarbage, "", 0);
  report("  thousands of nodes a second, native", nodesPerSecond / 1000, "");
  for (const [index, count] of wins.entries()) {
    reportAtLeast(`Rival ${index + 2} beats rival ${index + 1}, of 100`, count, "", 80);
  }
}

export async function review() {
  /** @type {{ found: number, foundThoughRepaired: number, faulted: number }[]} */
  const [{ found, foundThoughRepaired, faulted }] = runTool("review");
  reportAtLeast("Review: planted blunders found, of 100", found, "", 95);
  reportAtLeast("  also when repaired, with a top-out 40 blocks later", foundThoughRepaired, "", 95);
  reportAtMost("  clean games faulted, of 100", faulted, "", 5);
}

export async function yardstick() {
  /** @type {{ mean: number, standardError: number }[]} */
  const [lines] = runTool("yardstick");
  report("Lines a game on the yardstick", lines.mean, `± ${lines.standardError.toFixed(0)}`);
  reportAtLeast("  with two standard errors added", lines.mean + 2 * lines.standardError, "", 5000);
}
