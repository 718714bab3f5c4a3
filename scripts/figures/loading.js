import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { article, freshPage, markPlayable, openGame, origin, quantile, report, requests } from "./lab.js";

/** In kB. */
const BUDGET = { playable: 250, loader: 5 };

/** @param {string} path */
const gzipped = (path) => gzipSync(readFileSync(`dist${path}`), { level: 9 }).length / 1000;

export async function size() {
  for (const language of ["en", "ko"]) {
    const { page } = await freshPage();
    requests.length = 0;
    await openGame(page, `/index.html?lang=${language}`);
    const total = requests.reduce((sum, path) => sum + gzipped(path), 0);
    report(`Gzipped bytes to playable (${language})`, total, "kB", BUDGET.playable);
    await page.close();
  }
  report("  of which wasm", gzipped(requests.find((path) => path.endsWith(".wasm")) ?? ""), "kB");
  const brotli = requests.reduce(
    (sum, path) => sum + (statSync(`dist${path}.br`, { throwIfNoEntry: false })?.size ?? 1000 * gzipped(path)),
    0,
  );
  report("  in all, where the host serves the brotli copies", brotli / 1000, "kB");
  report("Loader, gzipped", gzipped("/embed.js"), "kB", BUDGET.loader);
}

export async function load() {
  /** @type {Record<string, number>[]} */
  const runs = [];
  for (let run = 0; run < 7; run++) {
    const { page, session } = await freshPage();
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 90_000,
    });
    await markPlayable(page);
    await openGame(page, "/index.html");
    runs.push(
      await page.evaluate(() => ({
        playable: performance.getEntriesByName("playable")[0].startTime,
        painted: performance.getEntriesByName("first-contentful-paint")[0].startTime,
        wasm: /** @type {PerformanceResourceTiming} */ (
          performance.getEntries().find(({ name }) => name.endsWith(".wasm"))
        ).responseEnd,
      })),
    );
    await page.close();
  }
  const [playable, painted, wasm] = ["playable", "painted", "wasm"].map((name) =>
    quantile(
      runs.map((run) => run[name]),
      0.5,
    ),
  );
  report("Playable, cold, at 1.6 Mbit/s and 150 ms", playable, "ms", 2000);
  report("  start screen painted (the target is the wasm's arrival)", painted, "ms", wasm);
}

export async function tenPuzzles() {
  /** @type {{ board: string, queue: string, goal: string }[]} */
  const puzzles = JSON.parse(readFileSync("www/puzzles/puzzles.json", "utf8")).slice(0, 10);
  const tags = puzzles.map(
    ({ board, queue, goal }) => `<p>${"Words. ".repeat(90)}</p>
    <chagok-game rules="modern" gravity="off" board="${board}" queue="${queue}" goal="${goal}" style="display:block;height:380px"></chagok-game>`,
  );
  const { page } = await freshPage();
  requests.length = 0;
  await page.goto(origin + article("puzzles", tags.join("")));
  for (const game of await page.locator("chagok-game").all()) {
    await game.scrollIntoViewIfNeeded();
    await game.getByRole("button", { name: "Show me" }).waitFor();
  }
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + Reflect.get(entry, "value"), 0);
  });
  report("Ten puzzles in one article: layout shift × 1000", shift * 1000, "", 0);
  report("  wasm downloads", requests.filter((path) => path.endsWith(".wasm")).length, "", 1);
  await page.close();
}
