// What a player has earned outlasts an upgrade, a full storage and a second tab. The merges have native tests.

import { Game, download, expect, fixture, test } from "./support.js";

const tiles = (game) => game.element.locator(".gallery button");
const day = (game, number) => game.element.locator(".month button").nth(number - 1);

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
