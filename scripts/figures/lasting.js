import { nativeOutput } from "../site/native.js";
import { article, freshPage, markPlayable, openGame, quantile, report } from "./lab.js";

/** @import { CDPSession, Page } from "@playwright/test" */

/**
 * In kB, after collecting the garbage.
 * @param {Page} page
 * @param {CDPSession} session
 */
async function inUse(page, session) {
  for (let time = 0; time < 3; time++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  return {
    kB: (usedSize + (await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength))) / 1000,
    nodes,
  };
}

export async function memory() {
  const { page, session } = await freshPage();
  const game = await openGame(page, article("memory", `<chagok-game rules="classic" gravity="off"></chagok-game>`));
  /** @param {number} hundreds */
  const play = async (hundreds) => {
    for (let batch = 0; batch < hundreds; batch++) {
      await game.evaluate((element) => {
        for (let block = 0; block < 100; block++) for (const action of element.hint()) element.act(action);
      });
    }
    return inUse(page, session);
  };
  await game.evaluate((element) => element.start());
  const [early, late] = [await play(20), await play(100)];
  const recording = await game.evaluate(({ state, replayCode }) =>
    state.blocks === 12_000 ? ((replayCode ?? "").length * 0.75) / 1000 : NaN,
  );
  report("Recording of 12,000 blocks", recording, "kB");
  report("Memory growth over 10,000 blocks, JavaScript and wasm", late.kB - early.kB, "kB", 1500);

  const cycle = async () => {
    await page.evaluate(async () => {
      for (let count = 0; count < 100; count++) {
        const element = document.body.appendChild(document.createElement("chagok-game"));
        await element.ready;
        element.start();
        element.act("drop");
        element.remove();
      }
      await new Promise((resolve) => setTimeout(resolve, 500));
    });
    return inUse(page, session);
  };
  const [first, second] = [await cycle(), await cycle()];
  report("Memory growth after adding and removing 100 elements", second.kB - first.kB, "kB", 200);
  report("  DOM nodes left", second.nodes - first.nodes, "", 0);
  await page.close();
}

export async function longGames() {
  for (const [index, line] of nativeOutput("exports::long_games").entries()) {
    const [hours, { code }] = [[1, 10][index], JSON.parse(line)];
    const { page } = await freshPage();
    let game = await openGame(page, "/index.html");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "replay.txt", mimeType: "text/plain", buffer: Buffer.from(code) });
    await page.getByRole("button", { name: "Beat it" }).waitFor();
    const seekMs = await game.evaluate((element) => {
      element.pause();
      element.seek(Infinity);
      // The worst case: backward, to just before the end.
      const [start, end] = [performance.now(), element.state.timeMs];
      element.seek(end - 1);
      return performance.now() - start;
    });
    await page.getByRole("button", { name: "Play on from here" }).click();
    await markPlayable(page);
    const [saves, resumes] = /** @type {number[][]} */ ([[], []]);
    for (let run = 0; run < 7; run++) {
      const saveMs = await game.evaluate((element) => {
        element.resume();
        const start = performance.now();
        element.pause();
        return performance.now() - start;
      });
      saves.push(saveMs);
      await page.waitForTimeout(500);
      game = await openGame(page, "/index.html");
      if ((await game.evaluate(({ state }) => state.timeMs)) < hours * 3_600_000) throw new Error("The game was lost.");
      resumes.push(
        await page.evaluate(
          () => performance.getEntriesByName("playable")[0].startTime - Reflect.get(window, "wasmAt"),
        ),
      );
    }
    report(`A game of ${hours} h: resume, from the wasm being ready`, quantile(resumes, 0.5), "ms", 100 * hours);
    report("  seek", seekMs, "ms", 100 * hours);
    report("  pause and save", quantile(saves, 0.5), "ms", 16);
    await page.close();
  }
}
