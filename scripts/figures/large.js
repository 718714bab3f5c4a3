// Measures the page's largest jobs, and the same jobs at a tenth of the size. None may block the page, and the cost
// must grow no faster than the size.

import { BASELINE, addArticle, freshPage, openGame, origin, readMetrics } from "./lab.js";
import { report, reportAtMost } from "./report.js";
import { median } from "./statistics.js";

/** @import { Page } from "@playwright/test" */

const LONGEST_TASK_MS = 50;
/** The most that ten times the size may cost, as a multiple, allowing for noise. */
const MAX_GROWTH = 12;
const DIAGRAM_RUNS = 5;
const DAY_MS = 86_400_000;
const DIAGRAM = `<chagok-diagram board="L..ZZ.S.../L...ZZSSOO/LL.IIIISOO"></chagok-diagram> `;
const WIDE_RULES = `data:application/json,${encodeURIComponent('{"extends":"modern","board":{"columns":24,"rows":40}}')}`;

export async function large() {
  await deals();
  await ranks();
  await diagrams();
}

/**
 * Returns the longest task that the work causes, and all its time on the main thread. A task under 50 ms counts as 0.
 * @param {Awaited<ReturnType<typeof freshPage>>} tab
 * @param {() => Promise<unknown>} work
 */
async function measure({ page, session }, work) {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const began = await page.evaluate(() => performance.timeOrigin + performance.now());
  await work();
  await page.waitForTimeout(300);
  const { TaskDuration } = await readMetrics(session);
  await session.send("Performance.disable");
  const longest = await page.evaluate((since) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "longtask", buffered: true });
    const tasks = observer.takeRecords().filter((task) => performance.timeOrigin + task.startTime >= since);
    return Math.max(0, ...tasks.map((task) => task.duration));
  }, began);
  return { longest, totalMs: TaskDuration * 1000 };
}

/**
 * @param {string} name
 * @param {{ longest: number, totalMs: number }} whole
 * @param {{ totalMs: number }} [tenth]
 */
function reportJob(name, whole, tenth) {
  reportAtMost(`${name}: longest task, if over 50 ms`, whole.longest, "ms", LONGEST_TASK_MS);
  report("  main thread in all", whole.totalMs, "ms");
  if (tenth) reportAtMost("  against a tenth of the size", whole.totalMs / tenth.totalMs, "times", MAX_GROWTH);
}

/** @param {string} attributes */
async function measureDeal(attributes) {
  const tab = await freshPage();
  const path = addArticle("drill", `<chagok-game gravity="off" save="off" ${attributes}></chagok-game>`);
  const result = await measure(tab, async () => {
    const game = await openGame(tab.page, path);
    for (let round = 0; round < 2; round++) {
      await game.evaluate((element) => setTimeout(() => element.start()));
      // A try takes a player longer than this.
      await tab.page.waitForTimeout(3000);
    }
  });
  await tab.page.close();
  return result;
}

async function deals() {
  /** @param {number} rows */
  const shape = (rows) => `rules="${WIDE_RULES}" queue="*!,*!" target="${`${"X".repeat(20)}..../`.repeat(rows)}"`;
  reportJob("Dealing *p7 for clear:2", await measureDeal(`rules="modern" queue="*p7" goal="clear:2"`));
  reportJob("Dealing *!,*! for two spins", await measureDeal(`rules="modern" queue="*!,*!" goal="tspin:2,tspin:3"`));
  reportJob("Dealing for a target of 39 rows", await measureDeal(shape(39)), await measureDeal(shape(4)));
}

/**
 * Runs in the page. Stores ten Dailies a day, each with a replay.
 * @param {{ count: number, dayMs: number }} size
 */
async function storeRanks({ count, dayMs }) {
  const entries = Array.from({ length: count }, (_, index) => {
    const date = Date.now() - dayMs * (1 + Math.floor(index / 10));
    const id = date.toString(16).padStart(11, "0") + index.toString(16).padStart(8, "0");
    return { id, name: "Mina", edits: 0, score: 1000 + index, lines: 20, level: 2, timeMs: 120_000, date };
  });
  const lists = { "modern/daily": { title: "modern", round: 0, entries } };
  localStorage.setItem("chagok:ranks", JSON.stringify({ version: 1, lists }));

  const opening = indexedDB.open("chagok:archive");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction("records", "readwrite");
  for (const { id, score, lines, timeMs, date } of entries) {
    const record = {
      version: 1,
      id,
      code: "C".repeat(2000),
      rules: "modern",
      mode: "daily",
      score,
      lines,
      timeMs,
      date,
    };
    transaction.objectStore("records").put(record, `chagok:replay:${id}`);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
}

/**
 * @param {Page} page
 * @param {string} command a button's `data-do`, or the panel that it opens
 */
function press(page, command) {
  return page.locator(`[data-do="${command}"], [value="${command}"]`).first().dispatchEvent("click");
}

/** @param {number} count */
async function measureRanks(count) {
  const tab = await freshPage();
  const { page } = tab;
  await openGame(page, "/index.html");
  await page.evaluate(storeRanks, { count, dayMs: DAY_MS });
  const game = await openGame(page, "/index.html?rules=modern");
  await game.evaluate((element) => element.start());
  await page.keyboard.press("Space");
  await page.waitForTimeout(1000);

  const over = await measure(tab, () => press(page, "give-up"));
  await page.waitForTimeout(1000);
  await page.getByRole("textbox", { name: "Name" }).focus();
  const letter = await measure(tab, () => page.keyboard.press("a"));
  await page.getByRole("textbox", { name: "Name" }).blur();
  await page.waitForTimeout(500);
  const replays = await measure(tab, () => press(page, "replays"));
  await page.locator("[data-list=replays] ~ [data-key]").nth(49).waitFor({ state: "attached" });
  await page.close();
  return { over, letter, replays };
}

async function ranks() {
  const tenth = await measureRanks(365);
  const whole = await measureRanks(3650);
  reportJob("3,650 ranks, game over", whole.over, tenth.over);
  reportJob("3,650 ranks, a letter of the name", whole.letter, tenth.letter);
  reportJob("3,650 ranks, the list of replays", whole.replays, tenth.replays);
}

/**
 * @param {number} count
 * @param {string} [folder] the path of the build
 */
async function measureDiagrams(count, folder) {
  const tab = await freshPage();
  const result = await measure(tab, async () => {
    await tab.page.goto(origin + addArticle("many", DIAGRAM.repeat(count), folder));
    await tab.page.evaluate(() =>
      Promise.all([...document.querySelectorAll("chagok-diagram")].map(({ ready }) => ready)),
    );
  });
  await tab.page.close();
  return result;
}

async function diagrams() {
  for (const count of [200, 600, 2000]) {
    reportJob(`${count} diagrams`, await measureDiagrams(count), await measureDiagrams(count / 10));
    if (process.env.CHAGOK_BASELINE) await compareDiagrams(count);
  }
}

/** @param {number} count */
async function compareDiagrams(count) {
  const [own, baseline] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < DIAGRAM_RUNS; run++) {
    own.push((await measureDiagrams(count)).totalMs);
    baseline.push((await measureDiagrams(count, BASELINE)).totalMs);
  }
  report("  the build in CHAGOK_BASELINE", median(baseline), "ms");
  reportAtMost("  against that build", median(own) / median(baseline), "times", 1);
}
