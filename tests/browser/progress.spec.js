// What a player has earned outlasts an upgrade, a full storage, a second tab and later games.

import { day, endGame, grouped, scoreAfter, showDay, watchedScore } from "./progress-support.js";
import { COUNTDOWN_MS, Game, download, expect, fixture, replayKeys, stopClock, test } from "./support.js";
import { runTool } from "../../scripts/site/native.js";

const tiles = (game) => game.element.locator(".gallery button");

async function solve(game, index) {
  await game.menu("Game", "Puzzles");
  await tiles(game).nth(index).click();
  await game.bot(5);
  expect((await game.state()).won).toBe(true);
}

/** Runs in a page of the game's origin that has no game in it. */
async function restoreBrowser({ localStorage: items, indexedDB: records }) {
  Object.assign(localStorage, items);
  const opening = indexedDB.open("chagok:archive", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("records");
    for (const [key, record] of Object.entries(records)) {
      const bytes = record.stream && atob(record.stream.replaceAll("-", "+").replaceAll("_", "/"));
      store.put(bytes ? { ...record, stream: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) } : record, key);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

test.describe("in Seoul", () => {
  test.use({ timezoneId: "Asia/Seoul" });

  test("a browser that was used with the third release opens with all that it held", async ({ page, site, game }) => {
    const browser = JSON.parse(fixture("v6/browser.json"));
    await page.clock.setFixedTime(new Date("2026-12-31T03:00:00Z"));
    await page.goto(`${site.game}icons/icon.svg`);
    await page.evaluate(restoreBrowser, browser);

    await game.open(site, { rules: "modern", mode: "sprint" });
    expect(await game.state()).toMatchObject(browser.savedStates.sprint);
    await game.open(site);
    expect(await game.state()).toMatchObject(browser.savedStates.classic);
    await game.menu("Game", "My games", "Ranks");
    await expect(game.ranks()).toHaveText([/민아 Mina/]);
    await game.menu("Close", "Game", "Daily", "My quilt");
    await expect(game.text("2 days running")).toBeVisible();
    await expect(day(game, 20)).toContainText("12,604, Silver");
    await expect(day(game, 30)).toContainText("3,341, Bronze");
    await game.menu("Close", "Game", "Versus");
    await expect(game.element.locator(".rivals .record")).toContainText(["2 wins", "1 win", "Try next"]);
    await game.menu("Close", "Game", "Puzzles");
    await expect(tiles(game).filter({ hasText: "Solved" })).toHaveCount(2);
  });
});

test("with localStorage full, two tabs keep each other's ticks", async ({ context, page, site, game }) => {
  await page.goto(`${site.game}icons/icon.svg`);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.open(site);
  const other = await new Game(await context.newPage()).open(site);
  await page.bringToFront();
  await solve(game, 0);
  await expect(game.text("Storage is blocked or full")).toBeVisible();
  for (const index of [1, 2]) await solve(game, index);
  await other.page.bringToFront();
  await solve(other, 3);
  await (await other.reload()).menu("Game", "Puzzles");
  await expect(tiles(other).filter({ hasText: "Solved" })).toHaveCount(4);
});

test("a second tab cannot remove the game that the first has paused", async ({ context, page, site, game }) => {
  await (await game.open(site, { rules: "modern" })).menu("Play");
  await game.keys("Space", "p");
  const other = await new Game(await context.newPage()).open(site, { rules: "modern" });
  await other.menu("Game", "My games", "Saved games", "Remove", "Remove it");
  await expect(other.text("open in another tab")).toBeVisible();
  await other.page.close();
  await page.bringToFront();
  expect((await (await game.reload()).state()).blocks).toBe(1);
});

test("an export can still be read a minute later, and its text is offered", async ({ page, site, game }) => {
  await page.clock.install();
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => (window.lastAddress = create(blob));
    }),
  );
  await (await game.open(site)).menu("Game", "My games", "Backup");
  const file = String(await download(page, () => game.menu("Export")));
  await page.clock.runFor(60_000);
  expect(await page.evaluate(async () => (await fetch(window.lastAddress)).text())).toBe(file);
  await expect(game.field("Your backup")).toHaveValue(file);
  await expect(game.button("Copy")).toBeVisible();
});

test.describe("on the 20th of a month", () => {
  const NOW = new Date("2030-01-20T12:00:00Z");

  test.beforeEach(async ({ page }) => {
    await stopClock(page);
    await page.clock.setSystemTime(NOW);
  });

  test("a made-up Daily's replay outlasts 112 other games", async ({ page, site, game }) => {
    test.slow();
    await showDay(await game.open(site, { rules: "modern", seed: "unranked" }), 17);
    const score = await scoreAfter(game, "Play this day", 500);
    await game.reload();
    for (let played = 0; played < 112; played++) {
      await page.clock.runFor(1000);
      await game.run((element) => {
        element.start();
        while (element.state.phase === "playing") element.act("drop");
      });
    }
    await expect.poll(() => replayKeys(page)).toHaveLength(101);
    await showDay(await game.reload(), 17);
    expect(await watchedScore(game)).toBe(score);
  });

  test("a better medal on a day that was played in its time goes on the quilt", async ({ page, site, game }) => {
    test.slow();
    await showDay(await game.open(site), 20);
    await scoreAfter(game, "Play today's", 2000);
    await page.clock.setSystemTime(NOW.getTime() + 86_400_000);
    await showDay(await game.reload(), 20);
    await expect(day(game, 20)).toContainText("Bronze");
    const silver = await scoreAfter(game, "Play this day", 10_000);
    await expect(game.element.locator(".result").getByText("Silver")).toBeVisible();
    await showDay(await game.reload(), 20);
    await expect(day(game, 20)).toContainText(`${grouped(silver)}, Silver`);
  });

  test("a Daily that is left in a closed tab counts for the streak", async ({ context, page, site, game }) => {
    await (await game.open(site, { seed: "another page" })).menu("Game", "Daily", "Play today's");
    await page.clock.runFor(COUNTDOWN_MS);
    await game.keys("Space");
    await page.close();

    await context.clock.setSystemTime(NOW.getTime() + 86_400_000);
    const nextDay = await new Game(await context.newPage()).open(site);
    await showDay(nextDay, 21);
    await scoreAfter(nextDay, "Play today's", 1);
    await showDay(nextDay, 21);
    await expect(nextDay.text("2 days running")).toBeVisible();
  });

  test("a race on today's Daily is a try like any other", async ({ page, site, game }) => {
    const [{ code }] = runTool("dailies", String(Math.floor(NOW / 86_400_000)), "1", "Mina");
    await page.goto(`${site.game}index.html#replay=${code}`);
    const bronze = await scoreAfter(await game.ready(), "Beat it", 2000);
    await expect(game.element.locator(".result").getByText("Bronze")).toBeVisible();
    await expect((await game.open(site)).text("Played today")).toBeVisible();
    await showDay(game, 20);
    await expect(day(game, 20)).toContainText(`${grouped(bronze)}, Bronze`);
  });
});

test("End game asks in a long sprint, and letters do nothing on its unranked result", async ({ page, site, game }) => {
  await stopClock(page);
  await (await game.open(site, { rules: "modern", mode: "sprint" })).start();
  await page.clock.runFor(34_000);
  await game.menu("Pause", "End game");
  await expect(game.text("It will end as it stands.")).toBeVisible();
  expect(await game.phase()).toBe("paused");
  await game.menu("End it");
  const result = await game.state();
  expect(result.phase).toBe("over");
  for (const ms of [0, 2000]) {
    await page.clock.runFor(ms);
    await game.keys("r");
    await expect(game.element.locator(".result")).toBeVisible();
    expect(await game.state()).toEqual(result);
  }
});

test("the left player's name in Two players does not replace the owner's", async ({ page, site, game }) => {
  await stopClock(page);
  await (await game.open(site, { rules: "modern" })).start();
  await game.lose();
  await page.clock.runFor(2000);
  await game.name().fill("Mina");
  await game.name().blur();
  await game.menu("Game", "Versus", /^Two players here/);
  await game.name().first().fill("Sam");
  await game.menu("Play");
  await page.clock.runFor(COUNTDOWN_MS);
  await expect(game.text("Sam").first()).toBeVisible();
  await endGame(game);

  await (await game.reload()).start();
  await game.lose();
  await game.menu("Game", "My games", "Ranks");
  await expect(game.ranks()).toHaveText([/Mina/, /Mina/]);
});
