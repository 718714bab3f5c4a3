import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { LAUNCH } from "../../scripts/site/chromium.js";
import { Game, expect, stopClock, storedRecords, tag, test } from "./support.js";

const savedGames = async (page) =>
  Object.entries(await storedRecords(page)).filter(([key]) => key.startsWith("chagok:game:"));

test("after a reload the game is exactly where it was, deals the same blocks and ranks once", async ({
  page,
  site,
  game,
}) => {
  await stopClock(page);
  await (await game.open(site, { rules: "modern" })).keys("Enter", "Space", "c");
  await page.clock.runFor(3456);
  await game.keys("x");
  await page.keyboard.down("ArrowLeft");
  const before = await game.state();
  for (let time = 0; time < 2; time++)
    expect(await (await game.reload()).state()).toEqual({ ...before, phase: "paused" });
  await page.keyboard.up("ArrowLeft");
  await game.keys("Enter", "Space");
  expect((await game.state()).block.name).toBe(before.next[0]);
  await game.lose();
  await game.reload();
  expect(await game.phase()).toBe("ready");
  await game.menu("Game", "My games", "Ranks");
  await expect(game.ranks()).toHaveCount(1);
});

test("a saved game belongs to its page, its attributes and its element", async ({ page, site }) => {
  const [first, second] = [new Game(page), new Game(page, 1)];
  const phases = async (address) => {
    await page.goto(address);
    return [await (await first.ready()).phase(), await (await second.ready()).phase()];
  };
  await phases(site.embed(tag() + tag()));
  await second.start();
  expect(await phases(site.embed(tag() + tag(), "/other.html"))).toEqual(["ready", "ready"]);
  expect(await phases(site.embed(tag({ level: 2 }) + tag({ level: 2 })))).toEqual(["ready", "ready"]);
  expect(await phases(site.embed(tag({ theme: "dark" }) + tag({ theme: "dark" })))).toEqual(["ready", "paused"]);
});

test("two tabs keep a game each, and both are offered after they close", async ({ context, site }) => {
  const boards = [];
  const tabs = [];
  for (const drops of [1, 2]) {
    const game = await new Game(await context.newPage()).open(site, { rules: "modern" });
    expect(await game.phase()).toBe("ready");
    await game.keys("Enter", ...Array(drops).fill("Space"), "p");
    await expect.poll(async () => (await savedGames(game.page)).length).toBe(drops);
    boards.push((await game.state()).board.join());
    tabs.push(game);
  }
  expect((await (await tabs[0].reload()).state()).board.join()).toBe(boards[0]);
  for (const { page } of tabs) await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  const offered = [];
  for (let tab = 0; tab < 2; tab++) {
    const game = await new Game(await context.newPage()).open(site, { rules: "modern" });
    await expect
      .poll(() => game.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:")).length))
      .toBeLessThan(2 - tab);
    offered.push((await game.state()).board.join());
  }
  expect(offered.sort()).toEqual(boards.sort());
});

test("a killed browser loses neither the game nor a rank earned just before", async ({ site }, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath("profile"), LAUNCH);
  let context = await launch();
  let game = await new Game(await context.newPage()).open(site, { rules: "modern" });
  await game.keys("Enter");
  await game.lose();
  await game.page.keyboard.type("Crash\n");
  await game.keys("Enter", "Space", "Space");
  const { board, timeMs } = await game.state();
  await expect.poll(async () => (await savedGames(game.page))[0]?.[1].timeMs).toBeGreaterThan(timeMs);

  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  // The whole group at once, so that no helper process gets to flush.
  const { id } = processInfo.find(({ type }) => type === "browser");
  process.kill(-Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)])), "SIGKILL");
  await closed;

  context = await launch();
  game = await new Game(await context.newPage()).open(site, { rules: "modern" });
  expect(await game.state()).toMatchObject({ phase: "paused", board });
  await game.menu("Game", "End game");
  await expect(game.ranks()).toHaveText([/^1Crash/, /^2/]);
  await context.close();
});

test("a game that was left for a puzzle is offered on the next visit", async ({ site, game }) => {
  await (await game.open(site, { rules: "modern" })).keys("Enter", "Space");
  const { board } = await game.state();
  await game.menu("Game", "Puzzles", /^1\. A first line/);
  await game.lose();
  expect(await (await game.reload()).state()).toMatchObject({ phase: "paused", board });
});

test("two frames that load together each get a game of their own", async ({ page, site }) => {
  await page.goto(site.post(`<iframe src="${site.game}?rules=modern" width="400" height="500"></iframe>`.repeat(2)));
  const games = () =>
    Promise.all([0, 1].map((index) => new Game(page, 0, page.locator("iframe").nth(index).contentFrame()).ready()));
  for (const [index, game] of (await games()).entries()) {
    await game.start();
    await game.act(...Array(index + 1).fill("drop"));
  }
  for (let time = 0; time < 3; time++) {
    await page.reload();
    const states = await Promise.all((await games()).map((game) => game.state()));
    expect(states.map(({ blocks }) => blocks).sort()).toEqual([1, 2]);
  }
});

test("a game is offered again to attributes that a script sets after loading", async ({ page, site, game }) => {
  const phases = [];
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(site.embed(tag()));
    await (await game.ready()).run((element) => element.setAttribute("rules", "modern"));
    phases.push(await (await game.ready()).phase());
    await game.start();
  }
  expect(phases).toEqual(["ready", "paused"]);
});
