import { expect, stopClock, tag, test } from "./support.js";

const SECONDS = 12;

/** Stands an offline context in for the real one, on the page's own clock. `window.render()` gives what was played. */
async function record(page) {
  await stopClock(page);
  await page.addInitScript((seconds) => {
    window.notes = [];
    window.AudioContext = class extends OfflineAudioContext {
      #born = performance.now();
      state = "running";
      constructor() {
        super(1, seconds * 22050, 22050);
        window.audio = this;
      }
      get currentTime() {
        return (performance.now() - this.#born) / 1000;
      }
      async resume() {
        this.state = "running";
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes.push(when);
      start.call(this, when);
    };
    window.render = async (step) => {
      const samples = (await window.audio.startRendering()).getChannelData(0);
      const part = (index) => samples.subarray(index * step * 22050, (index + 1) * step * 22050);
      return Array.from({ length: seconds / step }, (_, index) =>
        part(index).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
      );
    };
  }, SECONDS);
}

const setVolumes = (page, values) =>
  page.addInitScript((text) => (localStorage["chagok:settings"] = text), JSON.stringify({ version: 1, values }));
const noteCount = (page) => page.evaluate(() => window.notes.length);
const WELL = { rules: "console", queue: "IO", board: Array(4).fill("XXXXX.XXXXXX").join("/"), gravity: "off" };

test("every effect is audible", async ({ page, site, game }) => {
  await record(page);
  await setVolumes(page, { music: 0 });
  await (await game.open(site, WELL)).hasFeel();
  await game.keys("Enter");
  await page.clock.runFor(500);
  for (const step of [["ArrowUp"], ["Space"], ["ArrowLeft"], ["Space"], []]) {
    await game.keys(...step);
    await page.clock.runFor(2000);
  }
  await game.menu("Game", "End game");
  const peaks = await page.evaluate(() => window.render(2));
  expect(peaks.map((peak) => peak > 0.03)).toEqual([true, true, true, true, false, true]);
});

test("at full volume, the tune and a storm of effects do not clip", async ({ page, site, game }) => {
  await record(page);
  await setVolumes(page, { music: 100, effects: 100 });
  await (await game.open(site, { rules: "modern", seed: "loud", gravity: "off" })).hasFeel();
  await game.keys("Enter");
  await expect.poll(() => noteCount(page)).toBe(1);
  for (let step = 0; step < 100; step++) {
    await game.bot(3);
    await page.clock.runFor(26);
  }
  await page.clock.runFor(SECONDS * 1000);
  const peaks = await page.evaluate(() => window.render(1));
  expect(Math.min(...peaks)).toBeGreaterThan(0.05);
  expect(Math.max(...peaks)).toBeLessThan(0.98);
});

test("the tune goes on, quickens with the level, and stops in pause and when muted", async ({ page, site, game }) => {
  await record(page);
  const counts = [];
  for (const level of [1, 15]) {
    await (await game.open(site, { level, gravity: "off" })).hasFeel();
    await game.keys("Enter");
    await expect.poll(() => noteCount(page)).toBe(1);
    await page.clock.runFor(80_000);
    counts.push(await noteCount(page));
  }
  expect(counts[0]).toBeGreaterThan(30);
  expect(counts[1]).toBeGreaterThan(counts[0] * 1.25);
  for (const keys of [["p"], ["m", "p", "ArrowLeft"]]) {
    await game.keys(...keys);
    await page.clock.runFor(10_000);
    expect(await noteCount(page)).toBe(counts[1]);
  }
});

test("there is no sound before a gesture, and an embed's music starts off", async ({ page, site, game }) => {
  await record(page);
  await page.goto(site.embed(tag()));
  await (await game.ready()).hasFeel();
  await game.start();
  await game.act("left", "drop", "down");
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
  await game.menu("Game", "New game", "Play");
  await page.clock.runFor(5000);
  expect(await noteCount(page)).toBe(0);
  await game.keys("ArrowLeft");
  expect(await noteCount(page)).toBe(1);
});

test("an interrupted context is silent, and sound returns at the next gesture", async ({ page, site, game }) => {
  await record(page);
  await (await game.open(site, WELL)).hasFeel();
  await game.keys("Enter");
  await expect.poll(() => noteCount(page)).toBe(1);
  await page.evaluate(() => (window.audio.state = "interrupted"));
  const before = await noteCount(page);
  await page.clock.runFor(6000);
  expect(await noteCount(page)).toBe(before);
  await game.keys("ArrowLeft");
  expect(await noteCount(page)).toBeGreaterThan(before);
});

test("without AudioContext the game plays in silence", async ({ page, site, game }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await (await game.open(site)).hasFeel();
  await game.keys("Enter");
  await game.lose();
  await expect(game.ranks()).toHaveCount(1);
});

test("the audio device rests in a pause, and wakes with the game", async ({ page, site, game }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  await (await game.open(site)).keys("Enter");
  for (const state of ["running", "suspended", "running"]) {
    await page.waitForFunction((wanted) => window.audio.state === wanted, state);
    expect(await game.phase()).toBe(state === "running" ? "playing" : "paused");
    await game.keys("p");
  }
});

test("a chosen tune loops, with no gap between its bars", async ({ page, site, game }) => {
  await record(page);
  await (await game.open(site, { gravity: "off" })).menu("Options");
  await game.choice("Tune").selectOption("Market day");
  await game.menu("Close", "Play");
  await expect.poll(() => noteCount(page)).toBe(1);
  await page.clock.runFor(110_000);
  const starts = await page.evaluate(() => window.notes);
  const lengths = new Set(starts.slice(1).map((start, index) => (start - starts[index]).toFixed(6)));
  expect([starts.length > 64, lengths.size]).toEqual([true, 1]);
});

test("a dangerous stack sounds once", async ({ page, site, game }) => {
  await record(page);
  await setVolumes(page, { music: 0 });
  await (
    await game.open(site, { rules: "modern", gravity: "off", board: Array(18).fill("XX........").join("/") })
  ).hasFeel();
  await game.keys("Enter");
  await page.clock.runFor(5000);
  expect(await noteCount(page)).toBe(1);
});
