import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ignoredTest, nativeOutput } from "../site/native.js";
import { freshPage, openGame, quantile, report, reportAtLeast } from "./lab.js";

const NODES_FOR_A_HINT = Number(/NODES_FOR_A_HINT: usize = (\d+)/.exec(readFileSync("src/bot/plan.rs", "utf8"))?.[1]);

export async function decisions() {
  for (const rules of ["classic", "console", "modern", "retro", "rules/pentomino.json"]) {
    const { page } = await freshPage();
    const game = await openGame(page, `/index.html?rules=${rules}&gravity=off&seed=bench`);
    const times = await game.evaluate((element) => {
      element.start();
      return Array.from({ length: element.state.rules === "retro" ? 400 : 1000 }, () => {
        const start = performance.now();
        const actions = element.hint();
        const time = performance.now() - start;
        actions.forEach((action) => element.act(action));
        return time;
      });
    });
    report(`A decision in ${rules}, median`, quantile(times, 0.5), "ms");
    report("  99th percentile", quantile(times, 0.99), "ms", rules === "modern" ? 25 : 8);
    if (rules === "modern") {
      reportAtLeast("  attack a block, following it", await game.evaluate(({ state }) => state.attack / 1000), "", 0.6);
      report(
        `  thousands of nodes a second, at ${NODES_FOR_A_HINT} a hint`,
        NODES_FOR_A_HINT / quantile(times, 0.5),
        "",
      );
    }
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

export async function strength() {
  /** @type {{ attacks: number[], losses: number, lossesUnderGarbage: number, wins: number[], nodesASecond: number }} */
  const { attacks, losses, lossesUnderGarbage, wins, nodesASecond } = JSON.parse(nativeOutput("strength::figures")[0]);
  const mean = attacks.reduce((sum, attack) => sum + attack) / attacks.length;
  const variance = attacks.reduce((sum, attack) => sum + (attack - mean) ** 2, 0) / (attacks.length - 1);
  reportAtLeast("Attack a block at 10,000 nodes", mean, `± ${Math.sqrt(variance / attacks.length).toFixed(3)}`, 0.7);
  report("  games lost of 20", losses, "", 0);
  report("  of 10, with 4 rows of garbage every 8 blocks", lossesUnderGarbage, "", 0);
  report("  thousands of nodes a second, native", nodesASecond / 1000, "");
  wins.forEach((count, index) => reportAtLeast(`Rival ${index + 2} beats rival ${index + 1}, of 100`, count, "", 80));
}

export async function slices() {
  const { page } = await freshPage();
  const game = await openGame(page, "/index.html?rules=modern&mode=versus&rival=5&gravity=off&seed=bench");
  const times = await game.evaluate(async (element) => {
    /** @type {number[]} */
    const times = [];
    const realSetTimeout = setTimeout;
    Reflect.set(window, "setTimeout", (/** @type {() => void} */ callback, /** @type {number} */ ms) =>
      realSetTimeout(() => {
        const start = performance.now();
        callback();
        times.push(performance.now() - start);
      }, ms),
    );
    element.start();
    await new Promise((resolve) => realSetTimeout(resolve, 15_000));
    return times;
  });
  report("A slice of the strongest rival, with drawing, 99th percentile", quantile(times, 0.99), "ms", 4);
  await page.close();
}

export async function yardstick() {
  const { stdout, status } = spawnSync("cargo", ignoredTest("yardstick"), { encoding: "utf8" });
  console.log(/yardstick: .*/.exec(stdout)?.[0], status === 0 ? "" : "(MISSED: 5000 within two standard errors)");
  if (status !== 0) process.exitCode = 1;
}
