import { existsSync, readFileSync } from "node:fs";
import { PHONE, expect, stopClock, test } from "./support.js";

const FRAME_MS = 1000 / 60.0988;
const KEYS = { L: "ArrowLeft", R: "ArrowRight", D: "ArrowDown", A: "KeyX", B: "KeyZ" };
const OWN = { level: 29, queue: "OO", buttons: "130L", blocks: [{ lock: 114 }] };
const recorded = `${process.env.CHAGOK_CASES}/retro-games.jsonl`;
const outside = existsSync(recorded)
  ? readFileSync(recorded, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
  : [];
test("the recorded Retro games are at hand", () => {
  test.skip(!process.env.CHAGOK_CASES, "It needs CHAGOK_CASES.");
  expect(outside.length).toBeGreaterThan(0);
});

const shortest = outside.toSorted((a, b) => a.buttons.length - b.buttons.length).slice(0, 2);

for (const [index, { level, queue, buttons, blocks }] of [OWN, ...shortest].entries()) {
  test(`Retro game ${index} locks each block in its frame, by key events`, async ({ page, site, game }) => {
    await stopClock(page);
    await (await game.open(site, { rules: "retro", level, queue })).start();
    await game.run((element) => {
      window.locks = [];
      element.addEventListener("chagok-lock", ({ detail }) => window.locks.push(detail.timeMs));
    });
    let [frame, now, before] = [0, 0, ""];
    for (const [, count, held] of buttons.matchAll(/(\d+)(\S+)/g)) {
      for (const [letter, key] of Object.entries(KEYS))
        if (held.includes(letter) !== before.includes(letter))
          await page.keyboard[held.includes(letter) ? "down" : "up"](key);
      const until = Math.round(((frame += Number(count)) + 0.5) * FRAME_MS);
      await page.clock.runFor(until - now);
      [now, before] = [until, held];
    }
    const locked = (await page.evaluate(() => window.locks)).map((ms) => Math.round(ms / FRAME_MS) - 1);
    const written = index === 0 ? blocks : blocks.slice(0, -1);
    expect(locked).toEqual(written.map(({ lock }) => lock));
    expect((await game.state()).score).toBe(written.at(-1).score ?? 0);
  });
}

test("the small board in Controls follows the keys, and no game does", async ({ site, game }) => {
  await (await game.open(site)).menu("Options", "Controls");
  const picture = () => game.element.locator(".test-board canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await game.element.locator(".test-board").click();
  await game.keys("ArrowLeft");
  expect([(await picture()) === before, await game.phase()]).toEqual([false, "ready"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a match is two taps away, shows both boards, and the rival moves by itself", async ({ page, site, game }) => {
    await stopClock(page);
    await game.open(site, { rules: "modern" });
    for (const name of [/^Versus Friend/, /^Needle/]) await game.element.getByRole("button", { name }).tap();
    await page.clock.runFor(12_100);
    const { rival, incoming } = await game.state();
    expect([Math.round(rival.blocks / 10), incoming]).toEqual([3, rival.attack]);
    for (const part of ["board", "rival"]) await expect(game.canvas(part)).toBeInViewport({ ratio: 0.999 });
    await expect(game.element.locator("[data-meter=own]")).toHaveCSS("--rows", String(incoming));
  });

  test("Retro offers only the buttons that it has", async ({ site, game }) => {
    await (await game.open(site, { rules: "retro" })).menu("Play");
    const shown = game.element.locator("[data-control]:visible");
    expect(await shown.evaluateAll((all) => all.map(({ dataset }) => dataset.control))).toEqual([
      "left",
      "right",
      "down",
      "ccw",
      "cw",
    ]);
    expect((await game.state()).level).toBe(0);
  });
});
