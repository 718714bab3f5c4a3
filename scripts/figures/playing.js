import { setTimeout as sleep } from "node:timers/promises";
import { article, freshPage, openGame, origin, pages, quantile, report } from "./lab.js";

/** @import { CDPSession, Page } from "@playwright/test" */

/** Spreads the blocks over the board, so that a game lasts. */
const KEYS = [-4, 3, -1, 5, -6, 1].flatMap((columns) => [
  "ArrowUp",
  ...Array(Math.abs(columns)).fill(columns < 0 ? "ArrowLeft" : "ArrowRight"),
  "ArrowDown",
  "Space",
]);

/** Draws the same board on every frame, with one copy for each cell, as a game with a frame loop would. */
const BASELINE = `<!doctype html><canvas></canvas><script>
  window.redraw = async (url, columns) => {
    const image = await createImageBitmap(await (await fetch(url)).blob());
    const canvas = Object.assign(document.querySelector("canvas"), { width: image.width, height: image.height });
    const [context, cell] = [canvas.getContext("2d"), image.width / columns];
    (function frame() {
      context.clearRect(0, 0, image.width, image.height);
      for (let y = 0; y < image.height; y += cell) {
        for (let x = 0; x < image.width; x += cell) context.drawImage(image, x, y, cell, cell, x, y, cell, cell);
      }
      requestAnimationFrame(frame);
    })();
  };
</script>`;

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

export async function cpu() {
  const { page, session } = await freshPage();
  const game = await openGame(page, "/index.html");
  /** @param {string} name */
  const idle = async (name) => {
    await sleep(1000);
    report(`Script ${name}`, (await busy(session, () => sleep(3000))).script, "ms/s", 0);
  };
  await idle("on the start screen");
  await page.keyboard.press("Enter");
  const playing = await busy(session, () => press(page, 80, 250));
  if ((await game.evaluate(({ state }) => state.phase)) !== "playing")
    throw new Error("The game ended while it was measured");
  const board = await page
    .locator("[part=board]")
    .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
  await page.keyboard.press("p");
  await idle("in pause");
  await openGame(page, article("demo", `<chagok-game demo></chagok-game><div style="height:4000px"></div>`));
  await page.evaluate(() => scrollTo(0, 3000));
  await idle("off screen, with a demo");

  pages.set("/baseline.html", BASELINE);
  await page.goto(`${origin}/baseline.html`);
  await page.evaluate((url) => Reflect.get(window, "redraw")(url, 12), board);
  const baseline = await busy(session, () => press(page, 80, 250));
  report("Main thread of a page that redraws the board every frame", baseline.all, "ms/s");
  report("Main thread in play, four keys a second, with sound", playing.all, "ms/s", baseline.all / 3);
  await page.close();
}

export async function keys() {
  for (const rate of [1, 4]) {
    const { page, session } = await freshPage();
    const game = await openGame(page, "/index.html?rules=modern");
    const times = await game.evaluateHandle((element) => {
      /** @type {number[]} */
      const times = [];
      let [pressedAt, drawnAt] = [0, 0];
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...values) {
        Reflect.apply(drawImage, this, values);
        drawnAt = performance.now();
      };
      addEventListener("keydown", () => (pressedAt = performance.now()), true);
      addEventListener("keyup", () => drawnAt >= pressedAt && times.push(drawnAt - pressedAt), true);
      element.addEventListener("chagok-over", () => setTimeout(() => element.start()));
      element.start();
      return times;
    });
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await press(page, 500, 40);
    const measured = await times.jsonValue();
    if (rate === 1) report("Key to canvas drawn, median", quantile(measured, 0.5), "ms", 1);
    else report("  99th percentile, CPU slowed four times", quantile(measured, 0.99), "ms", 8);
    await page.close();
  }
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
