// A backup adds to what a browser holds, and takes nothing away.

import { day, endGame, exportBackup, grouped, importBackup, onAnotherDevice } from "./progress-support.js";
import { playWellUntil, scoreAfter, showDay, watchedScore } from "./progress-support.js";
import { expect, stopClock, test } from "./support.js";

const MODERN = { rules: "modern" };

test.beforeEach(({ page }) => stopClock(page));

test("an older backup leaves a made-up Daily its better game and its medal", async ({ page, site, game }) => {
  test.slow();
  await page.clock.setSystemTime(new Date("2030-01-20T12:00:00Z"));
  await showDay(await game.open(site), 17);
  await scoreAfter(game, "Play this day", 500);
  const older = await exportBackup(game);
  await showDay(game, 17);
  const silver = await scoreAfter(game, "Play this day", 10_000);

  await importBackup(game, older);
  await showDay(await game.reload(), 17);
  await expect(day(game, 17)).toContainText(`${grouped(silver)}, Silver`);
  expect(await watchedScore(game)).toBe(silver);
});

test("a backup adds its lessons to those learnt here", async ({ browser, site, game }) => {
  const other = await onAnotherDevice(browser, site, MODERN);
  await game.open(site, MODERN);
  for (const [device, keys] of [
    [game, ["ArrowLeft", "c"]],
    [other, ["x", "Space"]],
  ]) {
    await device.menu("Play");
    await device.keys(...keys);
    await expect(device.element.locator(".lesson p")).toBeVisible();
    await endGame(device);
  }
  await importBackup(game, await exportBackup(other));
  await (await game.reload()).menu("Play");
  expect(await game.phase()).toBe("playing");
  await expect(game.element.locator(".lesson p")).toBeHidden();
  await other.page.close();
});

test("wins on two devices are summed, however often they trade backups", async ({ browser, site, game }) => {
  test.slow();
  const match = { rules: "modern", mode: "versus", rival: 1, seed: "wins" };
  const other = await onAnotherDevice(browser, site, match);
  await game.open(site, match);
  for (const winner of [game, game, other]) {
    await winner.start();
    await playWellUntil(winner, Infinity);
    expect((await winner.state()).won).toBe(true);
  }
  for (let trade = 0; trade < 2; trade++) {
    await importBackup(game, await exportBackup(other));
    await importBackup(other, await exportBackup(game));
  }
  for (const device of [game, other]) {
    await (await device.open(site)).menu("Game", "Versus");
    await expect(device.element.locator(".rivals .record").first()).toHaveText("3 wins");
  }
  await other.page.close();
});

test("a game that ended differently on two devices keeps its better ending", async ({ browser, site, game }) => {
  test.slow();
  await (await game.open(site, MODERN)).menu("Play");
  await playWellUntil(game, 100);
  const other = await onAnotherDevice(browser, site, MODERN);
  await importBackup(other, await exportBackup(game));
  const scores = [];
  for (const [device, points] of [
    [game, 300],
    [other, 3000],
  ]) {
    await (await device.reload()).menu("Resume");
    await playWellUntil(device, points);
    scores.push(await endGame(device));
  }
  const backups = [await exportBackup(game), await exportBackup(other)];
  for (const [index, device] of [other, game].entries()) {
    await importBackup(device, backups[index]);
    await (await device.reload()).menu("Game", "My games", "Ranks");
    await expect(device.ranks()).toContainText([grouped(scores[1])]);
    await expect(device.ranks()).toHaveCount(1);
    expect(await watchedScore(device)).toBe(scores[1]);
  }
  await other.page.close();
});

test("a saved game that has ended without a rank is not offered again", async ({ site, game }) => {
  await (await game.open(site, { rules: "modern", seed: "unranked" })).menu("Play");
  await game.keys("Space");
  const backup = await exportBackup(game);
  expect(JSON.parse(backup).games).toHaveLength(1);
  await endGame(game);

  await importBackup(game, backup);
  expect(await (await game.reload()).phase()).toBe("ready");
  await game.menu("Game", "My games", "Saved games");
  await expect(game.text("A game that you leave unfinished waits here.")).toBeVisible();
});

test("settings of unknown kinds outlast changes, a cleared localStorage and a backup", async ({ page, site, game }) => {
  const unknown = { pace: 1.5, decks: [1, { a: null }] };
  await page.goto(`${site.game}icons/icon.svg`);
  await page.evaluate(
    (values) => localStorage.setItem("chagok:settings", JSON.stringify({ version: 1, revision: 1, values })),
    { ...unknown, "solved.turn": "yes" },
  );
  await game.open(site);
  for (let change = 0; change < 9; change++) await game.menu("Mute");
  await exportBackup(game);
  await page.evaluate(() => localStorage.clear());

  await game.reload();
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  expect(JSON.parse(await exportBackup(game)).settings).toMatchObject(unknown);
  await game.menu("Game", "Puzzles");
  await expect(game.element.locator(".gallery button").filter({ hasText: "Solved" })).toHaveCount(1);
});
