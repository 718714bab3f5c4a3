import { Game, PCO, PHONE, TKI, TSD, diagram, expect, spacer, tag, test } from "./support.js";

const allReady = (page) =>
  page.locator("chagok-diagram").evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
const solves = (game) =>
  game.evaluate(async (element) => {
    await element.ready;
    element.start();
    for (let block = 0; block < 12 && element.state.phase === "playing"; block++)
      element.hint().forEach((action) => element.act(action));
    return element.state.won;
  });

test("diagrams take their size before the wasm comes, and leave nothing in storage", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.rewrite = async (path, reply) => (path.endsWith(".wasm") && (await held), reply);
  const given = [
    { board: TKI },
    { board: PCO, cell: 10, play: "" },
    { fumen: "v115@vhCRQJUmBKpB", rows: 6 },
    { board: TKI, cell: 99 },
    { rules: "classic" },
  ];
  await page.goto(site.embed(`<div style="width:500px">${given.map(diagram).join("")}</div>`));
  const sizes = () =>
    page.locator("chagok-diagram").evaluateAll((all) => all.map((one) => [one.offsetWidth, one.offsetHeight]));
  const expected = [
    [160, 64],
    [100, 94],
    [160, 194],
    [500, 200],
    [192, 64],
  ];
  expect(await sizes()).toEqual(expected);
  release();
  await allReady(page);
  expect(await sizes()).toEqual(expected);
  await expect(page.getByRole("img").first()).toHaveAccessibleName(
    /^Board, top row first: 1 L, 2 empty, 2 Z, 1 empty, 1 S, 3 empty; /,
  );
  expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);
});

test("a fumen steps by tap, button and key, turns into the game from its page, and back", async ({ page, site }) => {
  await page.goto(site.embed(diagram({ fumen: "v115@vhCRQJUmBKpB", play: "", alt: "Three blocks" })));
  const element = page.locator("chagok-diagram");
  const state = () => element.evaluate(({ state }) => state);
  await page.getByRole("img", { name: "Three blocks" }).click();
  expect(await state()).toEqual({ board: ["...IIII..."], page: 2, pages: 3, comment: "", block: null, step: null });
  await page.getByRole("button", { name: "Next page" }).click();
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("button", { name: "Try it" }).click();
  const game = new Game(page);
  await expect.poll(game.state).toMatchObject({ phase: "playing", board: ["...IIII..."] });
  await element.evaluate((diagram) => (diagram.setAttribute("theme", "dark"), diagram.ready));
  await game.keys("Space");
  expect((await game.state()).blocks).toBe(1);
  await page.getByRole("button", { name: "Back to the diagram" }).click();
  await expect(page.getByRole("button", { name: "Try it" })).toBeFocused();
  expect((await state()).page).toBe(2);
});

test("a bad diagram gets a sentence, and is drawn once it is mended", async ({ page, site }) => {
  await page.goto(site.embed(diagram({ board: "XXX" })));
  await expect(page.getByRole("alert")).toHaveText('board="XXX" cannot be used. Row 1 is 3 wide, but the board is 10.');
  const board = await page.locator("chagok-diagram").evaluate(async (element, text) => {
    element.setAttribute("board", text);
    await element.ready;
    return element.state.board.join("/");
  }, TKI);
  expect(board).toBe(TKI);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const language of ["en", "ko"]) {
    test(`every exercise of the guide in ${language} can be solved, and nothing is wider than the screen`, async ({
      page,
      site,
    }) => {
      await page.goto(`${site.game}guide-${language}.html`);
      expect((await allReady(page)).length).toBeGreaterThanOrEqual(12);
      const results = [];
      for (const game of await page.locator("chagok-game").all()) results.push(await solves(game));
      for (const one of await page.locator("chagok-diagram[goal]").all()) {
        await one.locator(".try").click();
        results.push(await solves(one.locator("chagok-game")));
      }
      expect(results).toEqual(Array(7).fill(true));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });
  }
});

test("a self-closed tag does not hide the rest of the post, and a fallback stays one", async ({ page, site }) => {
  const open = `<chagok-diagram board="XX........" />`;
  await page.goto(
    site.embed(`<main>${open}\n<p>First</p>${open}\n<p>Second</p></main><p>See ${open} and more</p>
      <div><chagok-diagram> <a href="/">Fallback</a></chagok-diagram></div><div><chagok-diagram>Loading</chagok-diagram></div>`),
  );
  await allReady(page);
  await expect(page.getByRole("img")).toHaveCount(5);
  expect((await page.evaluate(() => document.body.innerText)).match(/\w+/g)).toEqual([
    "First",
    "Second",
    "See",
    "and",
    "more",
  ]);
});

test("small stepping diagrams keep their buttons apart, and fit for a thumb", async ({ page, site }) => {
  await page.goto(site.embed(diagram({ fumen: "v115@vhCRQJUmBKpB", cell: 10, play: "" }).repeat(3)));
  await allReady(page);
  const boxes = await page
    .getByRole("button")
    .evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(9);
  for (const [index, box] of boxes.entries()) {
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    expect(box.left).toBeGreaterThanOrEqual(boxes[index - 1]?.right ?? 0);
  }
});

test("stitches that no blocks can make are marks in a free game", async ({ page, site }) => {
  await page.goto(site.embed(diagram({ board: "XXXX......", target: "....TTT...", play: "" })));
  await page.getByRole("button", { name: "Try it" }).click();
  const game = new Game(page);
  await expect.poll(game.state).toMatchObject({ phase: "playing", board: ["XXXX......"] });
  const marked = await game.pixels();
  await game.run((element) => element.removeAttribute("marks"));
  expect(await game.pixels()).not.toBe(marked);
});

test("on paper a dark diagram is light, and a puzzle that was never reached has its board", async ({ page, site }) => {
  await page.goto(site.embed(diagram({ board: TKI, theme: "dark" }) + spacer + tag(TSD)));
  await allReady(page);
  await expect(page.locator(".well").first()).not.toHaveAttribute("fill");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("chagok-game table")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".well").first()).toHaveCSS("fill", "rgb(252, 249, 242)");
  await expect(page.locator("chagok-game .filled:visible")).toHaveCount(TSD.board.match(/X/g).length);
});

for (const path of ["guide-en.html", "builder.html"]) {
  test(`${path} is dark for a player who chose that`, async ({ page, site, game }) => {
    await (await game.open(site)).menu("Options");
    await game.choice("Theme").selectOption("Dark");
    await page.goto(site.game + path);
    await expect(page.locator("body")).toHaveCSS("color", "rgb(240, 235, 223)");
  });
}

test("a dark diagram's ground is a background, which Dark Reader leaves dark", async ({ page, site }) => {
  await page.goto(site.embed(diagram({ board: "XX........", theme: "dark" })));
  await expect(page.locator("chagok-diagram svg")).toHaveCSS("background-color", "rgb(15, 17, 25)");
  await expect(page.locator("chagok-diagram .well")).toHaveCSS("fill", "rgba(0, 0, 0, 0)");
});
