import { chromium } from "@playwright/test";
import { LAUNCH } from "../../scripts/site/chromium.js";
import { Game, download, expect, replayKeys, stopClock, storedRecords, tag, test } from "./support.js";

const finishOne = async (game) => {
  await game.button("Play").click();
  await game.menu("Game", "End game");
};

test("with storage blocked it plays from memory, replays too, with one notice", async ({ page, site, game }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });
  await game.open(site);
  await expect(game.text("Storage is blocked or full")).toBeVisible();
  await finishOne(game);
  await finishOne(game);
  await expect(game.ranks()).toHaveCount(2);
  await expect(game.text("Storage is blocked or full")).toBeHidden();
  await game.ranks().first().getByRole("button", { name: "Watch" }).click();
  await expect(game.button("Beat it")).toBeVisible();
});

test("with the quota full, what was stored stays and the new result is not lost", async ({ page, site, game }) => {
  await game.open(site);
  await finishOne(game);
  const stored = await page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1;) {
      try {
        localStorage.setItem(index++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    return localStorage["chagok:ranks"];
  });
  await finishOne(game);
  await expect(game.text("Storage is blocked or full")).toBeVisible();
  expect(await page.evaluate(() => localStorage["chagok:ranks"])).toBe(stored);
  await game.reload();
  await game.menu("Game", "My games", "Ranks");
  await expect(game.ranks()).toHaveCount(2);
});

for (const [fault, value] of Object.entries({
  "cut short": '{"version":1,"li',
  "of the wrong shape": "[1.5]",
  "from a newer version": '{"version":2}',
})) {
  test(`a value that is ${fault} is set aside, never overwritten`, async ({ page, site, game }) => {
    await game.open(site);
    await page.evaluate((text) => (localStorage["chagok:ranks"] = localStorage["chagok:settings"] = text), value);
    await game.reload();
    await expect(game.text("set aside")).toBeVisible();
    await finishOne(game);
    await game.name().fill("Jo");
    await game.reload();
    await game.menu("Game", "My games", "Ranks");
    await expect(game.ranks()).toHaveText([/^1Jo/]);
    expect(await page.evaluate(() => [localStorage["chagok:ranks"], localStorage["chagok:settings"]])).toEqual([
      value,
      value,
    ]);
  });
}

test("two tabs and two embeds all keep their results", async ({ context, page, site }) => {
  const [address, other] = [site.embed(tag() + tag()), await context.newPage()];
  await Promise.all([page.goto(address), other.goto(address)]);
  const games = [new Game(page), new Game(page, 1), new Game(other)];
  for (const game of games) await (await game.ready()).button("Play").click();
  for (const game of games) {
    await game.run((element) => element.pause());
    await game.menu("End game");
  }
  await games[0].reload();
  await games[0].menu("Game", "My games", "Ranks");
  await expect(games[0].ranks()).toHaveCount(3);
});

test("a name is shown and exported as text", async ({ page, site, game }) => {
  await stopClock(page);
  await game.open(site);
  const names = ["<img src=x onerror=alert(1)>", "=1+1", "👨‍👩‍👧‍👦".repeat(32)];
  for (const name of names) {
    await finishOne(game);
    await game.name().fill(name.length > 100 ? `${name}👩‍🚀` : name);
    await page.clock.runFor(10);
  }
  await expect(game.ranks().locator("td:nth-child(2)")).toHaveText(names);
  await game.menu("Game", "My games", "Backup");
  const backup = JSON.parse(await download(page, () => game.button("Export").click()));
  expect(backup.ranks.lists["classic/marathon"].entries.map((entry) => entry.name)).toEqual(names);
});

test("a backup moves ranks, settings and replays to another browser, and importing twice changes nothing", async ({
  browser,
  page,
  site,
  game,
}) => {
  await game.open(site, { rules: "modern" });
  await game.keys("m", "Enter");
  await game.lose();
  const end = await game.state();
  await game.menu("Game", "My games", "Backup");
  const backup = JSON.parse(await download(page, () => game.button("Export").click()));
  const resaved = `\uFEFF${JSON.stringify(backup, null, "\t").replaceAll("\n", "\r\n")}`;

  const other = await new Game(await browser.newPage()).open(site, { rules: "modern" });
  const stored = [];
  for (let time = 0; time < 2; time++) {
    await other.chooseFile("backup.json", resaved);
    await expect(other.text(`Imported. New ranks: ${1 - time}. New replays: ${1 - time}.`)).toBeVisible();
    stored.push([await other.page.evaluate(() => ({ ...localStorage })), await storedRecords(other.page)]);
    await other.button("Dismiss").click();
  }
  expect(stored[1]).toEqual(stored[0]);
  await expect(other.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await other.menu("Game", "My games", "Ranks", "Watch");
  await expect(other.button("Beat it")).toBeVisible();
  await other.run((element) => element.seek(Infinity));
  expect(await other.state()).toEqual(end);
  await other.page.close();
});

test("a real full quota costs no replay, and the game and its rank are still kept", async ({ site }, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath("profile"), LAUNCH);
  let context = await launch();
  let game = await new Game(await context.newPage()).open(site, { rules: "modern" });
  await finishOne(game);
  for (let count = 0; count < 3; count++) {
    await game.start();
    await game.act(...Array(30).fill("drop"));
  }
  await expect.poll(() => replayKeys(game.page)).toHaveLength(4);
  const stored = await replayKeys(game.page);

  // A running Chromium trusts the room that it last saw.
  await context.close();
  context = await launch();
  game = new Game(await context.newPage());
  const [session, origin] = [await context.newCDPSession(game.page), new URL(site.game).origin];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await game.open(site, { rules: "modern" });
  await game.keys("Enter", "Space", "p");
  await expect(game.text("Storage is blocked or full")).toBeVisible();
  expect(await (await game.reload()).state()).toMatchObject({ phase: "paused", blocks: 1 });
  await game.menu("Game", "End game");
  await (await game.reload()).menu("Game", "My games", "Ranks");
  await expect(game.ranks()).toHaveCount(2);
  expect(await replayKeys(game.page)).toEqual(stored);
  await context.close();
});

test("a connection that closes is opened again, and one that is in another tab's way closes", async ({
  page,
  site,
  game,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      window.connection ??= this;
      return transaction.apply(this, values);
    };
  });
  await game.open(site);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("chagok:archive").onsuccess = resolve)));
  await page.evaluate(() => (window.connection = undefined));
  await finishOne(game);
  await page.waitForFunction(() => window.connection);
  await page.evaluate(() => window.connection.close());
  await finishOne(game);
  await expect.poll(() => replayKeys(page)).toHaveLength(2);
});

test("a database that opens late still brings the saved game", async ({ page, site, game }) => {
  await stopClock(page);
  await (await game.open(site, { rules: "modern" })).keys("Enter", "Space", "p");
  await expect.poll(async () => Object.values(await storedRecords(page)).at(0)?.stream.length).toBeGreaterThan(28);
  await page.addInitScript(() => {
    Object.keys(localStorage).forEach((key) => localStorage.removeItem(key));
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(listener) {
        set.call(this, () => (window.answer = listener));
      },
    });
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => Boolean(window.answer))).toBe(true);
  await page.clock.runFor(3000);
  expect(await (await game.ready()).phase()).toBe("ready");
  await page.evaluate(() => window.answer());
  await expect.poll(game.state).toMatchObject({ phase: "paused", blocks: 1 });
});
