import { decoder, encoder, Field } from "tetris-fumen";
import { TSD, download, expect, spacer, stopClock, tag, test, Game } from "./support.js";

test.beforeEach(({ page }) => stopClock(page));

test("a puzzle is compact, says its goal, and can be failed, undone, solved and shown", async ({
  page,
  site,
  game,
}) => {
  await page.goto(site.embed(tag(TSD)));
  await expect(game.text("Clear 2 lines with one T-spin")).toBeVisible();
  const [box, board] = [await game.element.boundingBox(), await game.canvas().boundingBox()];
  expect([box.height, Math.round((board.height / board.width) * 10)]).toEqual([380, 8]);
  await game.button("Play").click();
  await game.lose();
  await expect(game.element.locator(".headline")).toHaveText("Not solved");
  await game.keys("u", "u", "x", ...Array(6).fill("ArrowDown"), "x", "Space");
  await expect(game.element.locator(".headline")).toHaveText("Solved!");
  await game.menu("Retry");
  await game.lose();
  await game.menu("Show me");
  await page.clock.runFor(5000);
  expect(await game.state()).toMatchObject({ won: true, lines: 2 });
});

test("a fumen is stepped through with its comments and played from any page", async ({ page, site, game }) => {
  const code = encoder.encode([
    {
      field: Field.create("XXXXXX____"),
      comment: "첫 <b>page</b>",
      operation: { type: "J", rotation: "spawn", x: 4, y: 1 },
    },
    { comment: "#Q=[S](I)TO" },
  ]);
  expect(code).toContain("+");
  await page.goto(`${site.game}?fumen=${code}`);
  await expect(game.element.locator(".caption")).toHaveText("첫 <b>page</b>");
  await game.menu("Next page", "Play");
  expect(await game.state()).toMatchObject({
    rules: "modern",
    hold: "S",
    block: { name: "I" },
    board: ["...J......", "...JJJ....", "XXXXXX...."],
  });
});

test("a Modern position copies as a fumen that tetris-fumen decodes to the same board", async ({
  context,
  page,
  site,
  game,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await game.open(site, { rules: "modern", mode: "dig", seed: "fumen" })).start();
  await game.act("hold", "drop", "left", "drop", "cw", "drop");
  const { board, block, hold, next } = await game.state();
  await game.menu("Game", "Copy as fumen", "Copy");
  await expect(game.text("Copied.")).toBeVisible();
  const [decoded] = decoder.decode(await page.evaluate(() => navigator.clipboard.readText()));
  expect(decoded.field.str({ garbage: false }).replaceAll("_", ".").split("\n")).toEqual(board);
  expect(decoded.comment).toBe(`#Q=[${hold}](${block.name})${next.join("")}`);
});

test("H outlines the bot's placement, and the game no longer ranks", async ({ page, site, game }) => {
  await (await game.open(site)).keys("Enter");
  const before = await game.pixels();
  await game.keys("h");
  await page.clock.runFor(1000);
  await game.button("Show the hint").click();
  expect(await game.pixels()).not.toBe(before);
  await expect(game.text("Unranked")).toBeVisible();
});

test("a demo plays at a watchable pace while on screen, and yields to Play", async ({ page, site, game }) => {
  await page.goto(site.embed(tag({ demo: "", rules: "modern" }) + spacer));
  await expect(game.button("Pause")).toBeVisible();
  await page.clock.runFor(10_000);
  const { blocks } = await game.state();
  expect(blocks > 5 && blocks < 40).toBe(true);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect(game.button("Pause")).toBeHidden();
  await page.clock.runFor(10_000);
  expect((await game.state()).blocks).toBe(blocks);
  await game.button("Play").click();
  expect(await game.state()).toMatchObject({ phase: "playing", blocks: 0 });
});

test("Help → Embed opens the builder, whose snippets and picture follow the options", async ({
  context,
  page,
  site,
  game,
}) => {
  await (await game.open(site)).menu("Help");
  const [builder] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Embed" }).click(),
  ]);
  const form = builder.locator("form");
  await form.getByLabel("Rules").selectOption("Console");
  await form.getByText("More", { exact: true }).click();
  await form.getByLabel("Seed").fill('a "b" & (c)');
  await expect.poll(async () => (await new Game(builder).state())?.rules).toBe("console");
  const picture = await download(builder, () =>
    builder.getByRole("button", { name: "Save the picture" }).first().click(),
  );
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16), picture.length > 20_000]).toEqual([
    "PNG",
    1200,
    true,
  ]);
  await expect(builder.getByLabel("Markdown")).toHaveValue(
    `[![Play Chagok](chagok.png)](${site.game}index.html?rules=console&mode=marathon&level=1&seed=a%20%22b%22%20%26%20%28c%29)`,
  );
  await page.goto(
    site.post(
      (await builder.getByLabel("Script").inputValue()) +
        (await builder.getByLabel("Iframe", { exact: true }).inputValue()),
    ),
  );
  for (const pasted of [game, new Game(page, 0, page.frameLocator("iframe"))]) {
    await page.locator("iframe").scrollIntoViewIfNeeded();
    expect(await (await pasted.ready()).run((element) => [element.state.rules, element.getAttribute("seed")])).toEqual([
      "console",
      'a "b" & (c)',
    ]);
  }
});

test.describe("with a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 1000, height: 900 } });
  test("an author paints by mouse, touch and keyboard, and is told whether it can be solved", async ({
    page,
    site,
    game,
  }) => {
    await page.goto(`${site.game}builder.html`);
    await page.getByLabel("A puzzle").check();
    const cell = (column) => page.getByRole("button", { name: `Column ${column}, row 1:` });
    const verdict = page.locator("#verdict");
    await page.getByRole("button", { name: "Wipe the board" }).click();
    await cell(1).hover();
    await page.mouse.down();
    for (const column of [2, 3, 4]) await cell(column).hover();
    await page.mouse.up();
    await cell(5).tap();
    await expect(verdict).toHaveText("It cannot be solved.");
    await cell(5).focus();
    await game.keys("ArrowRight", "Space");
    await expect(verdict).toHaveText("It can be solved.");
    await page.getByRole("textbox", { name: "Queue" }).fill("IQ");
    await expect(verdict).toContainText('"Q" is not a block');
    await expect(page.getByRole("button", { name: "Copy" }).last()).toBeDisabled();
    await page.getByRole("textbox", { name: "Queue" }).fill("i");
    await expect(verdict).toHaveText("It can be solved.");
    await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
    await (await game.ready()).keys("Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Space");
    expect((await game.state()).won).toBe(true);
  });
});
