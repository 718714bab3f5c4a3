import { COUNTDOWN_MS, PHONE, centre, expect, fingers, stopClock, tag, test } from "./support.js";

test.describe("on a phone, inside an article", () => {
  test.use(PHONE);

  test("the first game teaches each gesture, and stays ranked", async ({ page, site, game }) => {
    await stopClock(page);
    await page.goto(site.embed(tag({ rules: "modern" })));
    await (await game.ready()).button("Play").tap();
    const { swipe } = await fingers(page);
    const middle = await centre(game.element.locator(".lesson"));
    for (const [words, dx, dy, steps] of [
      ["Drag to move", 60, 0, 4],
      ["Tap to turn", 0, 0, 0],
      ["Flick down to drop", 0, 120, 3],
      ["Flick up to hold", 0, -120, 3],
    ]) {
      await expect(game.element.locator(".lesson p")).toHaveText(words);
      await expect(game.element.locator(".gesture")).toBeVisible();
      await swipe(middle, dx, dy, steps, 16);
    }
    await expect(game.element.locator(".lesson p")).toBeHidden();
    await game.lose();
    await expect(game.name()).toBeVisible();
  });

  test("the board gets the room, and every thumb button is still a thumb wide", async ({ page, site, game }) => {
    await page.goto(site.embed(`<div style="margin: 8px">${tag({ rules: "modern" })}</div>`));
    await (await game.ready()).button("Play").tap();
    expect((await game.canvas().boundingBox()).width).toBeGreaterThanOrEqual(220);
    for (const button of await game.element.locator(".pad button").all()) {
      const { width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });

  test("the folded menu is short, and pause has its own choices", async ({ page, site, game }) => {
    await page.goto(site.embed(tag({ rules: "modern" })));
    await (await game.ready()).menu("Play", "Game");
    await expect(game.element.locator("#game-menu li:visible")).toHaveCount(8);
    await game.menu("Game");
    const choices = game.element.locator(".choices button:visible");
    await expect(choices).toHaveText(["Resume", "Restart", "Controls", "End game"]);
    await game.menu("Controls");
    await expect(game.text("Flick down to drop.")).toBeInViewport();
    await game.menu("Close", "Resume");
    expect(await game.phase()).toBe("playing");
  });

  for (const [width, height] of [
    [300, 420],
    [568, 260],
    [844, 340],
    [844, 390],
  ]) {
    test(`at ${width} × ${height} the start, the score and a text to copy are in sight`, async ({
      page,
      site,
      game,
    }) => {
      await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"))));
      await page.setViewportSize({ width, height });
      await game.open(site, { rules: "modern" });
      expect(await game.element.locator(".start").evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
      await game.menu("Play", "Pause");
      await expect(game.button("End game")).toBeInViewport({ ratio: 1 });
      await game.menu("End game");
      await expect(game.element.locator(".result-stat")).toBeInViewport({ ratio: 1 });
      await game.menu("Share", "Copy");
      await expect(game.text("Copy the selected text yourself.")).toBeVisible();
      await expect(game.element.locator("[name=shared]")).toBeInViewport({ ratio: 0.3 });
    });
  }
});

test("an element that is a replay shows no doors, even once the replay is closed", async ({ page, site, game }) => {
  await (await game.open(site)).start();
  await game.lose();
  await page.goto(site.embed(tag({ replay: await game.run((element) => element.replayCode) })));
  await (await game.ready()).menu("Close");
  await expect(game.text("Are you ready?")).toBeVisible();
  await expect(game.element.locator(".doors")).toBeHidden();
});

test.describe("in Denver", () => {
  test.use({ timezoneId: "America/Denver" });

  test("the Daily turns at midnight, also as the clocks change, and a patch opens its game", async ({
    page,
    site,
    game,
  }) => {
    await stopClock(page);
    await game.open(site, { seed: "the page's own" });
    for (const time of ["09T23:30-07:00", "10T00:30-07:00", "11T23:30-06:00"]) {
      await page.clock.setSystemTime(new Date(`2030-03-${time}`));
      await game.menu("Game", "Daily", "Play today's");
      await page.clock.runFor(COUNTDOWN_MS);
      await game.keys("Space");
      await game.menu("Game", "End game");
      await expect(game.ranks()).toHaveCount(1);
    }
    await game.menu("Daily", "My quilt");
    for (const words of ["Monday 11 March", "March 2030", "3 days running", "0 h 30 min"]) {
      await expect(game.text(words).last()).toBeVisible();
    }
    const days = game.element.locator(".month button");
    await expect(days).toHaveCount(31);
    // The month begins on a Friday, and the rows on Monday.
    await expect(days.first()).toHaveCSS("grid-column-start", "5");
    await days.nth(9).click();
    await page.clock.runFor(100);
    await game.menu("Watch");
    expect(await game.state()).toMatchObject({ rules: "modern", mode: "daily" });
    await expect(game.button("Beat it")).toBeVisible();
  });
});
