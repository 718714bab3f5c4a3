import { setTimeout as sleep } from "node:timers/promises";
import { FIRST_RELEASE, article, freshPage, openGame, pages, quantile, report } from "./lab.js";

/** @import { CDPSession, Page } from "@playwright/test" */

/** Spreads the blocks over the board, so that a game lasts. */
const KEYS = [-4, 3, -1, 5, -6, 1].flatMap((columns) => [
  "ArrowUp",
  ...Array(Math.abs(columns)).fill(columns < 0 ? "ArrowLeft" : "ArrowRight"),
  "ArrowDown",
  "Space",
]);

/**
 * Milliseconds a second that the main thread spent, in all and on scripts.
 * @param {CDPSession} session
 * @param {() => Promise<unknown>} during
 */
async function busy(session, during) {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () =>
    Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await read();
  await during();
  const after = await read();
  await session.send("Performance.disable");
  /** @param {string} name */
  const rate = (name) => ((after[name] - before[name]) * 1000) / (after.Timestamp - before.Timestamp);
  return { all: rate("TaskDuration"), script: rate("ScriptDuration") };
}

/** @type {(page: Page, count: number, gapMs: number) => Promise<void>} */
async function press(page, count, gapMs) {
  const start = performance.now();
  for (let index = 0; index < count; index++) {
    await page.keyboard.press(KEYS[index % KEYS.length]);
    await sleep(start + (index + 1) * gapMs - performance.now());
  }
}

/** @param {string} folder */
async function cpuInPlay(folder) {
  const { page, session } = await freshPage();
  const game = await openGame(page, `${folder}/index.html?seed=bench`);
  // The driver's own script is still arriving.
  await sleep(500);
  await page.keyboard.press("Enter");
  const { all } = await busy(session, () => press(page, 80, 250));
  if ((await game.evaluate(({ state }) => state.phase)) !== "playing")
    throw new Error("The game ended while it was measured");
  await page.close();
  return all;
}

export async function cpu() {
  const [first, now] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < 3; run++) {
    first.push(await cpuInPlay(FIRST_RELEASE));
    now.push(await cpuInPlay(""));
  }
  report("Main thread in play, four keys a second, with sound", quantile(now, 0.5), "ms/s", quantile(first, 0.5));

  const { page } = await freshPage();
  await page.addInitScript(() => {
    // Counts what wakes the game's own scripts.
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const real = Reflect.get(window, name);
      Reflect.set(window, name, (/** @type {() => void} */ wake, /** @type {number} */ ms) =>
        real(() => (performance.mark("wake"), wake()), ms),
      );
    }
  });
  /** @param {string} name */
  const idle = async (name) => {
    await sleep(5000);
    await page.evaluate(() => performance.clearMarks());
    await sleep(2000);
    const count = await page.evaluate(
      () =>
        performance.getEntriesByName("wake").length +
        (document.querySelector("chagok-game")?.shadowRoot?.getAnimations().length ?? NaN),
    );
    report(`Timers and animations five seconds into ${name}`, count, "", 0);
  };
  await openGame(page, "/index.html?rules=modern");
  for (const key of ["Enter", "Space", "p"]) await page.keyboard.press(key);
  await idle("a pause");
  for (const name of ["Game", "Give up"]) await page.getByRole("button", { name, exact: true }).click();
  await idle("a result");
  await openGame(page, article("demo", `<chagok-game demo></chagok-game><div style="height:4000px"></div>`));
  await page.evaluate(() => scrollTo(0, 3000));
  await idle("a demo off screen");
  await page.close();
}

/** @type {(path: string, slowdown?: number) => Promise<number[]>} */
async function keyTimes(path, slowdown = 1) {
  const { page, session } = await freshPage();
  const game = await openGame(page, path);
  const times = await game.evaluateHandle((element) => {
    /** @type {number[]} */
    const times = [];
    let [pressedAt, drawnAt] = [0, 0];
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...values) {
      Reflect.apply(drawImage, this, values);
      // The board and the trays, and not the picture on a result.
      if (this.canvas.hasAttribute("part")) drawnAt = performance.now();
    };
    addEventListener("keydown", () => (pressedAt = performance.now()), true);
    // The game keeps its keys from the page, so this waits for the key's task to end.
    addEventListener("keydown", () => setTimeout(() => drawnAt >= pressedAt && times.push(drawnAt - pressedAt)), true);
    element.addEventListener("chagok-over", () => setTimeout(() => element.start()));
    element.start();
    return times;
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await press(page, 500, 40);
  const measured = await times.jsonValue();
  await page.close();
  return measured;
}

export async function keys() {
  const path = "/index.html?rules=modern";
  const [first, now] = [await keyTimes(FIRST_RELEASE + path), await keyTimes(path)];
  // The browser's clock ticks in tenths of a millisecond.
  const median = (/** @type {number[]} */ times) => Number(quantile(times, 0.5).toFixed(1));
  report("Key to canvas drawn, median", median(now), "ms", median(first));
  report("  against the strongest rival", median(await keyTimes(`${path}&mode=versus&rival=5`)), "ms", 1);
  report("  99th percentile, CPU slowed four times", quantile(await keyTimes(path, 4), 0.99), "ms", 8);
}

export async function drift() {
  const intervalMs = 100;
  const rules = {
    board: { columns: 4, rows: 40 },
    blocks: { 1: { shape: ["#"], colors: ["red", "blue"] } },
    levels: { fallMs: [intervalMs] },
  };
  pages.set("/tall.json", JSON.stringify(rules));
  const { page } = await freshPage();
  const game = await openGame(page, "/index.html?rules=tall.json");
  const late = await game.evaluate(
    (element, interval) =>
      new Promise((resolve) => {
        let [falls, start] = [0, 0];
        // Each block falls one row fewer than the one before, and one more fall locks it.
        element.addEventListener("chagok-lock", ({ detail }) => {
          falls += 42 - detail.blocks;
          if (falls * interval >= 60_000) resolve(performance.now() - start - falls * interval);
        });
        start = performance.now();
        element.start();
      }),
    intervalMs,
  );
  report("Drift of the fall over a minute, at 100 ms a row", Math.abs(Number(late)), "ms", intervalMs);
  await page.close();
}
