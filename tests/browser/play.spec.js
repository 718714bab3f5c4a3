import { expect, fixture, stopClock, test } from "./support.js";

test("a player picks a level, plays to the end, and finds their name after a reload", async ({ page, site, game }) => {
  await game.open(site);
  await expect(game.text("Are you ready?")).toBeVisible();
  await expect(game.element.locator("input, select").filter({ visible: true })).toHaveCount(0);
  await game.menu("Change");
  await game.field("Level").fill("4");
  await game.menu("Close");
  await expect(game.text("Classic · Marathon · level 4")).toBeVisible();
  await game.button("Play").click();
  expect(await game.state()).toMatchObject({ phase: "playing", rules: "classic", level: 4, fallMs: 700 });
  await game.lose();
  await expect(game.text("Game Over!")).toBeVisible();
  await page.keyboard.type("Mina Kim\n");
  await expect(game.name()).toBeHidden();
  await expect(game.ranks()).toHaveAttribute("aria-current", "true");

  await game.reload();
  await game.keys("Enter");
  await game.lose();
  await expect(game.name()).toHaveValue("Mina Kim");
  await game.reload();
  await game.menu("Game", "My games", "Ranks");
  await expect(game.ranks()).toHaveText([/^1Mina Kim004\d{4}-\d\d-\d\d$/, /^2Mina Kim/]);
});

test("each rule set has its own list, and clearing one asks first", async ({ site, game }) => {
  await game.open(site);
  await game.menu("Change");
  await game.element.getByRole("radio", { name: "Console" }).check();
  await game.button("Play").click();
  await game.menu("Game", "End game", "Game", "My games", "Ranks");
  await game.choice("Rules").selectOption("Classic");
  await expect(game.ranks()).toHaveCount(0);
  await game.choice("Rules").selectOption("Console");
  await game.menu("Clear this list", "Cancel");
  await expect(game.ranks()).toHaveCount(1);
  await game.menu("Clear this list", "Yes, clear");
  await game.reload();
  await game.menu("Game", "My games", "Ranks");
  await expect(game.text("No results yet.")).toBeVisible();
});

test("a recorded Classic game reproduces in wasm, with its events", async ({ site, game }) => {
  const { queue, turns, board } = JSON.parse(fixture("classic-games.jsonl").trim().split("\n").at(-1));
  await game.open(site, { queue, gravity: "off" });
  const { locks, clears, end } = await game.run(
    (element, moves) => {
      const names = { L: "left", R: "right", C: "cw", D: "down", F: "drop", ".": "fall" };
      const [locks, clears] = [[], []];
      document.addEventListener("chagok-lock", ({ detail }) => locks.push(detail.score));
      document.addEventListener("chagok-clear", ({ detail }) => clears.push(detail.lines));
      element.start();
      for (const move of moves) element.act(names[move]);
      return { locks, clears, end: element.state.board };
    },
    turns.map((turn) => turn.actions).join(""),
  );
  expect(locks).toEqual(turns.map((turn) => turn.score));
  expect(clears).toEqual([...new Set(turns.map((turn) => turn.lines))].slice(1));
  expect(end).toEqual(board);
});

test("the score counts up to its true value", async ({ page, site, game }) => {
  await stopClock(page);
  await game.open(site, { queue: "I", board: Array(4).fill("XXXXX.XXXXXX").join("/"), level: 5 });
  await game.keys("Enter", "Space", "Space");
  expect((await game.state()).score).toBe(500);
  await page.clock.runFor(60);
  await expect(game.element.locator(".stat b")).toHaveText("250");
  await page.clock.runFor(500);
  await expect(game.element.locator(".stat b")).toHaveText("500");
});

test("pause hides the stack of a ranked game only, and a menu pauses", async ({ page, site, game }) => {
  await stopClock(page);
  for (const [query, hidden] of [
    [{}, true],
    [{ seed: "x" }, false],
  ]) {
    await game.open(site, query);
    await game.keys("Enter", "Space", "Space");
    const playing = await game.pixels();
    await game.menu("Help");
    await expect(game.text("Pause!")).toBeVisible();
    expect((await game.pixels()) !== playing).toBe(hidden);
  }
});

test("options take effect at once and are remembered", async ({ page, site, game }) => {
  await stopClock(page);
  await game.open(site, { seed: "x" });
  await game.keys("Enter");
  const pictures = [await game.pixels()];
  await game.menu("Options");
  for (const name of ["Ghost block", "Colour-blind palette", "A pattern for each block"]) {
    await game.field(name).click();
    pictures.push(await game.pixels());
  }
  expect(new Set(pictures).size).toBe(4);
  await game.choice("Theme").selectOption("Dark");
  await game.choice("Language").selectOption("한국어");
  await expect(game.button("도움말")).toBeVisible();
  await game.reload();
  await expect(game.text("일시 정지!")).toBeVisible();
  await expect(game.element.locator(".game")).toHaveCSS("color", "rgb(240, 235, 223)");
  expect(await game.pixels()).toBe(pictures[3]);
});

test("a level out of range is explained", async ({ site, game }) => {
  await game.open(site);
  await game.menu("Change");
  await game.field("Level").fill("25");
  await game.keys("Tab");
  await expect(game.text("Level is a whole number from 1 to 19.")).toBeVisible();
  await expect(game.field("Level")).toHaveValue("19");
});

test("the Manual shows the current rules and Info the version and licence", async ({ site, game }) => {
  await game.open(site, { rules: "console" });
  await game.menu("Help", "Manual");
  await expect(game.text("The board is 12 wide and 18 high.")).toBeVisible();
  await game.menu("Help", "Info");
  await expect(game.text(/Version \d+\.\d+\.\d+ · MIT licence/)).toBeVisible();
});
