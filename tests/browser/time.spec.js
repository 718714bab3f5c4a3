import { expect, spacer, stopClock, tag, test, watchTimers } from "./support.js";

test("a hidden tab and a sleeping laptop pause, with no burst of falls on return", async ({ page, site, game }) => {
  await stopClock(page);
  await game.open(site, { queue: "O" });
  const hide = () =>
    page.evaluate(() => {
      Object.defineProperty(document, "visibilityState", { value: "hidden" });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  for (const away of [() => page.clock.fastForward(60_000), hide]) {
    await game.keys("Enter");
    await away();
    await page.clock.runFor(5000);
    expect([await game.phase(), await game.row()]).toEqual(["paused", 21]);
  }
});

test("an embed pauses when it is scrolled away", async ({ page, site, game }) => {
  await page.goto(site.embed(tag() + spacer));
  await game.button("Play").click();
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(game.phase).toBe("paused");
});

test("timers that wake at 30, 60 or 144 Hz give the same game", async ({ page, site, game }) => {
  await stopClock(page);
  await game.open(site, { rules: "console", level: 10, seed: "hz" });
  const states = [];
  for (const hertz of [30, 60, 144]) {
    await game.start();
    await page.keyboard.down("ArrowLeft");
    for (let frame = 1, now = 0; now < 2000; frame++) {
      const next = Math.round((frame * 1000) / hertz);
      await page.clock.fastForward(next - now);
      now = next;
    }
    await page.keyboard.up("ArrowLeft");
    states.push(await game.state());
  }
  expect(states[0]).toMatchObject({ blocks: 1, timeMs: 2000 });
  expect(states.slice(1)).toEqual([states[0], states[0]]);
});

test("nothing is pending on the start screen, in pause or after the end", async ({ page, site, game }) => {
  await watchTimers(page);
  await game.open(site);
  const isPending = [];
  for (const step of [
    () => {},
    () => game.keys("Enter", "Space"),
    () => game.keys("p"),
    () => game.menu("Game", "End game"),
  ]) {
    await step();
    isPending.push((await page.evaluate(() => window.pending())).timers > 0);
  }
  expect(isPending).toEqual([false, true, false, false]);
});

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("cells are whole device pixels with no seams, and nothing is cut off, also after a resize", async ({
      page,
      site,
      game,
    }) => {
      await game.open(site, { board: "OOOOOOOOOOO.", gravity: "off", look: "original" });
      await game.start();
      for (const [width, height] of [
        [900, 700],
        [300, 420],
        [1400, 333],
      ]) {
        await page.setViewportSize({ width, height });
        await expect(async () => {
          const found = await game.canvas().evaluate((canvas) => {
            const [box, cell] = [canvas.getBoundingClientRect(), canvas.width / 12];
            const { data } = canvas.getContext("2d").getImageData(0, canvas.height - cell, 11 * cell, cell);
            const at = (x, y) =>
              data
                .slice((y * 11 * cell + x) * 4)
                .slice(0, 3)
                .join();
            return {
              whole: Number.isInteger(cell) && Math.abs(box.width * devicePixelRatio - canvas.width) < 0.1,
              solid: data.every((value, index) => index % 4 < 3 || value === 255),
              gradient: at(3, 3) !== at(cell - 4, cell - 4),
              fills: box.height > innerHeight * 0.7,
            };
          });
          expect(found).toEqual({ whole: true, solid: true, gradient: true, fills: true });
          for (const part of [game.canvas(), game.canvas("next"), game.text("Level").last()])
            await expect(part).toBeInViewport({ ratio: 0.999 });
        }).toPass();
      }
    });
  });
}

test("a canvas that lost its context is drawn again", async ({ site, game }) => {
  await game.open(site, { gravity: "off" });
  await game.start();
  const before = await game.pixels();
  await game.canvas().evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect(await game.pixels()).toBe(before);
});

/** Makes the first call of a function take three seconds on the page's clock. */
function slowOnce(page, kind, method) {
  return page.evaluate(
    ([kind, method]) => {
      const [real, now] = [window[kind].prototype[method], performance.now.bind(performance)];
      window[kind].prototype[method] = function (...values) {
        performance.now = () => now() + 3000;
        return real.apply(this, values);
      };
    },
    [kind, method],
  );
}

for (const [mode, countdown] of [
  ["marathon", 0],
  ["sprint", 2100],
]) {
  test(`a slow first layout neither pauses a ${mode} nor takes its time`, async ({ page, site, game }) => {
    await stopClock(page);
    await game.open(site, { mode });
    await slowOnce(page, "HTMLElement", "focus");
    await game.keys("Enter");
    await page.clock.runFor(countdown + 200);
    expect(await game.state()).toMatchObject({ phase: "playing", timeMs: 200 });
  });
}

test("a slow audio device that opens in mid-game takes none of its time", async ({ page, site, game }) => {
  await stopClock(page);
  await game.open(site, { muted: "" });
  await slowOnce(page, "BaseAudioContext", "createGain");
  await game.keys("Enter", "m");
  await page.clock.runFor(200);
  expect(await game.state()).toMatchObject({ phase: "playing", timeMs: 200 });
});
