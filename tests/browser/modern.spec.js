import Ajv from "ajv";
import { readFileSync, readdirSync } from "node:fs";
import { expect, fixture, stopClock, tag, test } from "./support.js";

test.beforeEach(({ page }) => stopClock(page));

test("the default keys turn both ways, half turn and hold, and a special clear is named", async ({
  page,
  site,
  game,
}) => {
  await game.open(site, { rules: "modern", queue: "IT", board: "XXXX....../XXX...XXXX/XXXX.XXXXX" });
  await game.hasFeel();
  await game.keys("Enter", "Shift", "a", "z");
  expect(await game.state()).toMatchObject({ hold: "I", block: { name: "T", orientation: "E" }, next: { length: 5 } });
  await page.keyboard.down("ArrowDown");
  await page.clock.runFor(1000);
  await page.keyboard.up("ArrowDown");
  await game.keys("x", "Space");
  await expect(game.element.locator(".badge b").first()).toHaveText("T-spin Double");
});

test("a sprint counts down, ranks by time, and is compared with the best", async ({ page, site, game }) => {
  // A board that one flat block fills, so that keys alone can clear forty lines.
  site.files.set(
    "/games/chagok/rows.json",
    JSON.stringify({ board: { columns: 4, rows: 8 }, blocks: { I: { shape: ["####"], colors: ["red", "blue"] } } }),
  );
  await game.open(site, { rules: "rows.json", mode: "sprint" });
  for (const msABlock of [101, 50]) {
    await game.button("Play").click();
    await expect(game.element.locator(".headline")).toHaveText("3");
    await page.clock.runFor(2100);
    for (let block = 0; block < 40; block++) {
      await page.clock.runFor(msABlock);
      await game.keys("Space");
    }
  }
  expect(await game.state()).toMatchObject({ phase: "over", won: true, lines: 40 });
  await expect(game.ranks().locator("td:nth-child(3)")).toHaveText(["0:02.000", "0:04.040"]);
  await expect(game.text("2.04 s faster than your old best")).toBeVisible();
  await expect(game.element.locator(".facts")).toContainText("Level5Singles40");
});

test("ultra ends after two minutes and ranks in a list of its own", async ({ page, site, game }) => {
  await (await game.open(site, { mode: "ultra" })).start();
  for (const key of ["ArrowLeft", "ArrowRight"]) {
    await page.keyboard.down(key);
    await page.clock.runFor(62_000);
    await page.keyboard.up(key);
  }
  expect(await game.state()).toMatchObject({ phase: "over", won: true, timeMs: 120_000 });
  await game.menu("Game", "My games", "Ranks");
  await expect(game.ranks()).toHaveCount(1);
  await game.field("Mode").selectOption("Marathon");
  await expect(game.ranks()).toHaveCount(0);
});

test("practice has optional gravity, and a top-out offers undo or a fresh board", async ({ page, site, game }) => {
  await game.open(site, { rules: "modern", mode: "practice" });
  await game.menu("Change");
  await game.field("Gravity").uncheck();
  await game.button("Play").click();
  await page.clock.runFor(5000);
  expect(await game.row()).toBe(19);
  await game.lose();
  const { blocks } = await game.state();
  await game.keys("u", "u");
  expect(await game.state()).toMatchObject({ phase: "playing", blocks: blocks - 2 });
  await game.lose();
  await game.button("Fresh board").click();
  expect(await game.state()).toMatchObject({ phase: "playing", board: [] });
});

test("the five-cell example loads by URL from another origin and is played", async ({ page, site, game }) => {
  await page.goto(site.embed(tag({ rules: `${site.game}rules/pentomino.json`, seed: "five" })));
  await (await game.ready()).button("Play").click();
  await game.bot(60);
  const { rules, block, lines } = await game.state();
  expect([rules, block.cells.length, lines > 15]).toEqual(["Pentomino", 5, true]);
});

test("a dropped UTF-16 rule file gets a rank list of its own, and is remembered", async ({ site, game }) => {
  await game.open(site);
  const bytes = [...Buffer.from(`\uFEFF${fixture("v1/rules.json").replaceAll("\n", "\r\n")}`, "utf16le")];
  await game.canvas().evaluate((canvas, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], "narrow.json"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  await expect(game.text(/^Narrow #\w+ · Marathon/)).toBeVisible();
  await game.keys("Enter");
  await game.lose();
  await game.reload();
  await game.menu("Game", "My games", "Ranks");
  await expect(game.ranks()).toHaveCount(1);
  await game.choice("Rules").selectOption("Modern");
  await expect(game.ranks()).toHaveCount(0);
});

test("a file's mistakes are named in wasm as they are natively", async ({ site, game }) => {
  await game.open(site);
  for (const [content, sentence] of [
    ['{"extends":"modern","lock":{"delay":3}}', "lock.delay is not a field. The nearest one is delayMs."],
    ['{"extends":"modern","board":{"rows":10.5}}', "board.rows must be a whole number from 4 to 40."],
    ['{"extends":"modern"\n"hold":false}', 'Line 2 is not valid JSON, at: "hold":false}'],
    ["extends: modern", "It is no replay, and line 1 does not open a JSON object"],
    ["v115@vhAAgH", "It holds a fumen."],
    [
      `{"extends":"modern","name":${"[".repeat(20_000)}${"]".repeat(20_000)}}`,
      "Line 1 nests too deep, or has too many fields.",
    ],
    [`{"extends":"modern"${" ".repeat(70_000)}}`, "It is larger than the limit of 64 kB."],
    ["", "It is empty."],
  ]) {
    await game.chooseFile("mine.json", content);
    await expect(game.text(`mine.json cannot be opened. ${sentence}`)).toBeVisible();
  }
  await expect(game.open(site, { rules: "missing.json" })).rejects.toThrow("The server answered 404.");
  await expect(game.open(site, { rules: `${site.blog}/rules.json` })).rejects.toThrow("must be on the same origin");
  expect(site.requests).not.toContain("/rules.json");
});

test("the schema accepts the shipped files and the examples in the docs, and refuses mistakes", async ({
  site,
  game,
}) => {
  const read = (name) => JSON.parse(readFileSync(`dist/rules/${name}`, "utf8"));
  const valid = new Ajv({ allowUnionTypes: true }).compile(read("schema.json"));
  const examples = [...readFileSync("docs/rule-files.md", "utf8").matchAll(/```json\n(.*?)```/gs)].map(([, text]) =>
    JSON.parse(text),
  );
  await game.open(site);
  for (const file of [
    ...readdirSync("www/rules")
      .filter((name) => name !== "schema.json")
      .map(read),
    ...examples,
  ]) {
    expect(valid(file), JSON.stringify(valid.errors)).toBe(true);
    await game.chooseFile("file.json", JSON.stringify(file));
    await expect(game.text(`The rules “${file.name}” are ready to play.`)).toBeVisible();
  }
  for (const patch of [
    { previwes: 1 },
    { board: { columns: 25 } },
    { blocks: { X: null } },
    { lock: { when: "never" } },
  ]) {
    expect(valid({ extends: "modern", ...patch })).toBe(false);
  }
});

test("hold dims its tray until the next block, and does not lay the game out again", async ({ site, game }) => {
  await (await game.open(site, { rules: "modern", gravity: "off" })).start();
  const flags = () => game.element.locator(".game").getAttribute("data-flags");
  await game.act("drop");
  const before = await flags();
  await game.act("hold");
  await expect(game.canvas("hold")).toHaveCSS("opacity", "0.35");
  expect(await flags()).toBe(before);
  await game.act("drop");
  await expect(game.canvas("hold")).toHaveCSS("opacity", "1");
});
