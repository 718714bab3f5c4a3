import { spawnSync } from "node:child_process";
import { ignoredTest } from "../site/native.js";
import { freshPage, openGame, quantile, report } from "./lab.js";

export async function decisions() {
  for (const rules of ["classic", "console", "modern", "rules/pentomino.json"]) {
    const { page } = await freshPage();
    const game = await openGame(page, `/index.html?rules=${rules}&gravity=off&seed=bench`);
    const times = await game.evaluate((element) => {
      element.start();
      return Array.from({ length: 500 }, () => {
        const start = performance.now();
        const actions = element.hint();
        const time = performance.now() - start;
        actions.forEach((action) => element.act(action));
        return time;
      });
    });
    report(`A decision in ${rules}, median`, quantile(times, 0.5), "ms");
    report("  99th percentile", quantile(times, 0.99), "ms", 8);
    await page.close();
  }

  const { page } = await freshPage();
  const game = await openGame(page, `/index.html?rules=modern&gravity=off&goal=clear&queue=${"S".repeat(20)}`);
  const longest = await game.evaluate(async (element) => {
    let longest = 0;
    /** @type {<T>(work: () => T) => T} */
    const timed = (work) => {
      const start = performance.now();
      const result = work();
      longest = Math.max(longest, performance.now() - start);
      return result;
    };
    const realSetTimeout = setTimeout;
    Reflect.set(window, "setTimeout", (/** @type {() => void} */ callback, /** @type {number} */ ms) =>
      realSetTimeout(() => timed(callback), ms),
    );
    const { status } = await timed(() => element.solve());
    element.start();
    timed(() => element.hint());
    return status === "gave-up" ? longest : NaN;
  });
  report("Longest block of the page by a search that gives up", longest, "ms", 50);
  await page.close();
}

export async function yardstick() {
  const { stdout, status } = spawnSync("cargo", ignoredTest("yardstick"), { encoding: "utf8" });
  console.log(/yardstick: .*/.exec(stdout)?.[0], status === 0 ? "" : "(MISSED: 5000 within two standard errors)");
  if (status !== 0) process.exitCode = 1;
}
