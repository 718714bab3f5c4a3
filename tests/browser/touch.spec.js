import { PHONE, centre, expect, fingers, spacer, stopClock, tag, test } from "./support.js";

test.use(PHONE);

async function play(page, site, game, query) {
  await stopClock(page);
  await game.open(site, query);
  await game.button("Play").tap();
  return {
    ...(await fingers(page)),
    middle: await centre(game.canvas()),
    width: (await game.canvas().boundingBox()).width,
  };
}

test("a whole game, through to the rank list, by touch alone", async ({ page, site, game }) => {
  const { swipe, middle } = await play(page, site, game, { rules: "modern" });
  while ((await game.phase()) === "playing") await swipe(middle, 0, 120, 3, 16);
  await game.name().tap();
  await page.keyboard.insertText("Thumb");
  await game.button("OK").tap();
  await expect(game.ranks()).toHaveText([/^1Thumb/]);
});

test("drag moves cell by cell, tap turns, a slow drag only lowers, and a flick up holds", async ({
  page,
  site,
  game,
}) => {
  const { swipe, middle, width } = await play(page, site, game, { rules: "modern", queue: "TO", gravity: "off" });
  await swipe(middle, (-2.5 * width) / 10, 0, 5, 30);
  expect(await game.column()).toBe(1);
  await swipe(middle, 0, 0, 0, 0);
  expect((await game.state()).block.orientation).toBe("E");
  for (let time = 0; time < 2; time++) await swipe({ ...middle, y: 100 }, 0, 400, 20, 60);
  expect([await game.row(), (await game.state()).blocks]).toEqual([0, 0]);
  await swipe(middle, 0, -120, 3, 16);
  expect((await game.state()).hold).toBe("T");
});

test("thumb buttons repeat, work together, and are released by a cancelled touch", async ({ page, site, game }) => {
  const { send } = await play(page, site, game, { queue: "L", gravity: "off" });
  const [left, turn] = [await centre(game.button("Move left"), 1), await centre(game.button("Turn left"), 2)];
  await send("touchStart", left);
  await send("touchStart", left, turn);
  await page.clock.runFor(170);
  expect((await game.state()).block).toMatchObject({ orientation: "W", cells: { 0: [3, 23] } });
  await send("touchCancel");
  await page.clock.runFor(500);
  expect(await game.column()).toBe(3);
});

for (const [width, height] of [
  [320, 480],
  [568, 320],
  [844, 390],
]) {
  test(`at ${width} × ${height} the buttons are 44 px, in view and clear of the board`, async ({
    page,
    site,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await play(page, site, game, { rules: "modern", mode: "practice" });
    const board = await game.canvas().boundingBox();
    const buttons = await game.element.locator("[data-control]").all();
    expect(buttons).toHaveLength(8);
    for (const button of buttons) {
      const box = await button.boundingBox();
      await expect(button).toBeInViewport({ ratio: 0.999 });
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      expect(box.y >= board.y + board.height || box.x >= board.x + board.width || box.x + box.width <= board.x).toBe(
        true,
      );
    }
    await game.menu(...(width < 480 ? ["Game"] : []), "Options");
    await game.field("Left-handed").tap();
    expect((await centre(game.element.locator("[data-control=left]"))).x).toBeGreaterThan(width / 2);
  });
}

test("the stand-alone page keeps clear of a notch", async ({ page, site, game }) => {
  const { session } = await play(page, site, game, {});
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await expect.poll(async () => (await game.button("Game").boundingBox()).y).toBeGreaterThanOrEqual(47);
  const box = await game.button("Drop").boundingBox();
  expect(box.y + box.height).toBeLessThanOrEqual(740 - 34);
});

test("in play there is no scroll, zoom or context menu, and otherwise a reader scrolls past", async ({
  page,
  site,
  game,
}) => {
  await stopClock(page);
  await page.goto(site.embed(tag({ gravity: "off" }) + spacer));
  await game.button("Play").tap();
  const [{ swipe }, middle] = [await fingers(page), await centre(game.canvas())];
  await swipe(middle, 0, -200, 10, 60);
  for (let tap = 0; tap < 4; tap++) await swipe(middle, 0, 0, 0, 0);
  const menuAllowed = await game
    .canvas()
    .evaluate((canvas) => canvas.dispatchEvent(new Event("contextmenu", { cancelable: true })));
  expect([menuAllowed, ...(await page.evaluate(() => [scrollY, visualViewport.scale]))]).toEqual([false, 0, 1]);
  await game.button("Pause").tap();
  await swipe({ ...middle, y: 420 }, 0, -200, 10, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});
