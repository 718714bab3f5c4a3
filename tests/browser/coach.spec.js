import { Game, expect, replays, stopClock, tappedSprint, test } from "./support.js";

test.beforeEach(({ page }) => stopClock(page));

async function holdToWall(game, key) {
  await game.page.keyboard.down(key);
  await game.page.clock.runFor(500);
  await game.page.keyboard.up(key);
  await game.keys("Space");
}

test("Review lists an error with what the player saw, and it can be tried again", async ({ page, site, game }) => {
  await (await game.open(site, { rules: "modern", seed: "review" })).keys("Enter");
  await game.bot(9);
  await game.lose();
  await game.menu("Review");
  await page.clock.runFor(500);
  const first = game.element.locator(".mistake").first();
  await expect(first.locator("h3")).toHaveText(/^Block 1\d covers /);
  const pictures = await first.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(4);
  const number = Number((await first.locator("h3").textContent()).match(/\d+/)[0]);
  await first.getByRole("button", { name: "Try it from here" }).click();
  expect((await game.state()).blocks).toBe(number - 1);
});

test("a shared result offers Review at once", async ({ page, site, game }) => {
  await (await game.open(site, { replay: replays()[1].code })).menu("Review");
  await page.clock.runFor(2000);
  await expect(game.button("Try it from here").first()).toBeVisible();
});

test("a sprint of 20 lines shows its splits in play, and its pace on the result", async ({ page, site, game }) => {
  await (await game.open(site, { rules: "modern" })).menu("Change");
  await game.field("Sprint").check();
  await game.field("20 lines").check();
  const playTo = async (lines) => {
    while ((await game.state()).lines < lines) {
      await page.clock.runFor(200);
      await game.bot(1);
    }
  };
  await game.menu("Play");
  await page.clock.runFor(3000);
  await playTo(10);
  await expect(game.element.locator("[data-text=split-label]")).toHaveText("10 lines");
  await playTo(20);
  await expect(game.element.locator(".splits dt")).toHaveText(["10 lines", "20 lines"]);
  await game.menu("Pace and finesse");
  await expect(game.element.locator(".training path")).toHaveAttribute("d", /^M(\d+,\d+ ){30,}$/);
});

test("the quilt of 100 lines stays in its room on a small phone", async ({ page, site, game }) => {
  await page.setViewportSize({ width: 300, height: 420 });
  await (await game.open(site, { rules: "modern", mode: "sprint", lines: 100, seed: "quilt" })).start();
  while ((await game.phase()) === "playing") await game.bot(10);
  const room = game.element.locator(".quilt");
  await expect(room.locator("canvas")).toHaveAttribute("height", /^\d{3}$/);
  expect((await room.locator("canvas").boundingBox()).height).toBeLessThanOrEqual((await room.boundingBox()).height);
});

test("a sprint's advice leads to a drill, which asks again for a block that was tapped", async ({
  page,
  site,
  game,
}) => {
  await tappedSprint(game, site);
  await expect(game.text("6 presses beyond the fewest")).toBeVisible();
  await expect(game.element.locator(".fault").first().locator("dd")).toHaveText(["← ×4, Space", "← held, Space"]);
  await page.clock.runFor(1000);
  await game.menu("Drill these");
  await game.keys(...Array(4).fill("ArrowLeft"), "Space");
  await expect(game.element.locator(".caption")).toHaveText("1 / 9 · ← held, Space");
  for (let block = 0; block < 9; block++) await holdToWall(game, block % 2 ? "ArrowRight" : "ArrowLeft");
  await expect(game.element.locator(".headline")).toHaveText("Solved!");
});

test("Practice takes back a block that took too many presses, once that is asked for", async ({ site, game }) => {
  await (await game.open(site, { rules: "modern", mode: "practice", queue: "OO" })).menu("Change");
  await game.field("Take back a block that took too many presses").check();
  await game.menu("Play");
  await game.keys(...Array(4).fill("ArrowLeft"), "Space");
  expect((await game.state()).blocks).toBe(0);
  await holdToWall(game, "ArrowLeft");
  expect((await game.state()).blocks).toBe(1);
});

test("a pack's puzzles follow one another, and then the list offers the next pack", async ({ site, game }) => {
  await (await game.open(site)).menu("Game", "Puzzles");
  const tiles = game.element.locator(".gallery button");
  await expect(tiles.first()).toContainText("Next");
  const count = await tiles.count();
  await tiles.first().click();
  for (let puzzle = 1; puzzle <= count; puzzle++) {
    await game.bot(5);
    await game.menu(puzzle < count ? "Next puzzle" : "More puzzles");
  }
  await expect(game.element.getByRole("radio", { name: /^Clean stacking/ })).toBeChecked();
  await (await game.reload()).menu("Game", "Puzzles");
  await game.element.getByRole("radio", { name: /^First steps/ }).check();
  await expect(tiles.filter({ hasText: "Solved" })).toHaveCount(count);
});

test("a puzzle of the course opens in the builder, and its link is the same puzzle", async ({
  context,
  site,
  game,
}) => {
  await (await game.open(site)).menu("Game", "Puzzles");
  await game.element.getByRole("radio", { name: /^Openers/ }).check();
  await game.element.locator(".gallery button").first().click();
  const { board, block, next } = await game.state();
  await game.menu("Help");
  const [builder] = await Promise.all([
    context.waitForEvent("page"),
    game.element.getByRole("link", { name: "Embed this puzzle" }).click(),
  ]);
  await expect(builder.locator("#verdict")).toHaveText("It can be solved.");
  await builder.goto(await builder.getByLabel("Link", { exact: true }).inputValue());
  const embedded = await new Game(builder).ready();
  await embedded.start();
  expect(await embedded.state()).toMatchObject({ board, block, next });
});

test("the first pack's tip names Down once, also where Drop has no key", async ({ page, site, game }) => {
  const settings = JSON.stringify({ version: 1, values: { "keys.drop": "Pad12" } });
  await page.addInitScript((text) => localStorage.setItem("chagok:settings", text), settings);
  await (await game.open(site)).menu("Game", "Puzzles", /^1\. A first line/);
  await expect(game.element.locator(".stage > .tip")).toHaveText("← → move · ↑ turn · ↓ lower · C hold");
});
