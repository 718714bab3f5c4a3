import { expect, stopClock, test } from "./support.js";

const BUTTONS = { A: 0, B: 1, LB: 4, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

async function plugIn(page) {
  await page.evaluate(() => {
    window.pad = { mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  return async (...names) => {
    for (const [name, pressed] of names.flatMap((name) => [
      [name, true],
      [name, false],
    ])) {
      await page.evaluate(([index, down]) => (window.pad.buttons[index].pressed = down), [BUTTONS[name], pressed]);
      await page.clock.runFor(40);
    }
  };
}

test.beforeEach(({ page }) => stopClock(page));

test("a pad chooses a game, plays it and works the menus", async ({ page, site, game }) => {
  await game.open(site, { rules: "modern", queue: "TO" });
  const press = await plugIn(page);
  const toLevel = Array(9).fill("Down");
  await press("Down", "A", ...toLevel, "Right", "Right", "Down", "Down", "Down", "A");
  await press("A", "Left", "Up", "LB");
  expect(await game.state()).toMatchObject({
    level: 3,
    blocks: 1,
    hold: "O",
    board: ["...T......", "...TT.....", "...T......"],
  });
  const column = await game.column();
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await page.clock.runFor(40);
  expect(await game.column()).toBe(column - 1);
  await page.evaluate(() => (window.pad.axes[0] = 0));
  await press("Start", "Up", "Down", "Down", "Down", "A");
  await expect(page.getByRole("dialog", { name: "Options" })).toBeVisible();
  await press("B", "Start");
  expect(await game.phase()).toBe("playing");
});

test("unplugging pauses", async ({ page, site, game }) => {
  await game.open(site);
  await (
    await plugIn(page)
  )("Start");
  expect(await game.phase()).toBe("playing");
  await page.evaluate(() => {
    window.pad = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  expect(await game.phase()).toBe("paused");
});

test("the game goes on when getGamepads throws", async ({ page, site, game }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException("policy", "SecurityError");
    };
  });
  await game.open(site, { queue: "O" });
  await game.keys("Enter", "ArrowLeft");
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await page.clock.runFor(1000);
  expect([await game.column(), await game.row()]).toEqual([4, 20]);
});

test("a device whose axis rests at one end leaves the real pad's Left alone", async ({ page, site, game }) => {
  await (await game.open(site, { queue: "O" })).keys("Enter");
  const press = await plugIn(page);
  await page.evaluate(() => (navigator.getGamepads = () => [{ mapping: "", axes: [-1, -1], buttons: [] }, window.pad]));
  await page.clock.runFor(400);
  await press("Left");
  expect(await game.column()).toBe(4);
});

test("a pad without the standard mapping plays by its hat, and any axis can be bound", async ({ page, site, game }) => {
  await game.open(site, { rules: "modern", queue: "TO", gravity: "off" });
  await plugIn(page);
  const atRest = [0, 0, -1, 0, 0, 0, 0, 0, 0, 3.286];
  const hold = async (axes) => {
    await page.evaluate((axes) => Object.assign(window.pad, { mapping: "", axes }), axes);
    await page.clock.runFor(40);
  };
  const flick = async (axis, value) => {
    await hold(atRest.with(axis, value));
    await hold(atRest);
  };
  await hold(atRest);
  await game.menu("Options", "Controls", "Add: Hold");
  await flick(2, 1);
  await expect(game.button("Remove Pad axis 2+ from Hold")).toBeVisible();

  await game.start();
  await flick(9, 0.714);
  await flick(6, -1);
  expect(await game.column()).toBe(1);
  await flick(2, 1);
  expect((await game.state()).hold).toBe("T");
});

test("A in the Daily's panel begins the Daily, and in Options begins nothing", async ({ page, site, game }) => {
  await (await game.open(site)).menu("Options");
  const press = await plugIn(page);
  await press("A");
  expect(await game.phase()).toBe("ready");
  await press("B");
  await game.menu("Game", "Daily");
  await press("A");
  expect(await game.state()).toMatchObject({ rules: "modern", mode: "daily" });
});
