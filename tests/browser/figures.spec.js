import { expectNoViolations } from "./axe.js";
import { paste } from "./builder-support.js";
import { snippet } from "./host-support.js";
import { PHONE, TSD, diagram, download, expect, spacer, tag, test } from "./support.js";

const KICK = { columns: 6, block: "T 0,1 E", moves: "ccw", show: "tests walls" };
const figureOn = async (page, site, attributes, after = "") => {
  await page.goto(site.embed(`<main><h1>Post</h1>${diagram(attributes)}${after}</main>`));
  const figure = page.locator("chagok-diagram");
  await figure.evaluate((element) => customElements.whenDefined("chagok-diagram").then(() => element.ready));
  return figure;
};
const stateOf = (figure) => figure.evaluate((element) => element.state);
const next = (figure) => figure.getByRole("button", { name: "Next page" }).click();

test("a live figure has room for an I block that turns two cells into the wall", async ({ page, site }) => {
  const figure = await figureOn(page, site, { columns: 6, block: "I 0,1 E", live: "", show: "tests walls" });
  await figure.getByRole("button", { name: "Turn left" }).click();
  await expect(figure.locator(".line").nth(1)).toHaveText(/2 right ✓ fits/);
  const cellsCutOff = await figure.locator("svg.explains").evaluate((svg) => {
    const shown = svg.viewBox.baseVal;
    return (shown.x - svg.getBBox().x) / (shown.width / 10);
  });
  expect(cellsCutOff).toBeLessThan(0.1);
});

test("the docs' figures show a kick and a sum, without the game or the bot", async ({ page, site }) => {
  await page.goto(site.post(snippet("figures", "## Figures").replaceAll("https://example.org/chagok/", site.game)));
  const [kick, score] = await page.locator("chagok-diagram").all();
  await next(kick);
  await expect(kick.locator(".line")).toHaveText([/in place ✕ the wall/, /1 right ✓ fits/, /3 to 5 not tried/]);
  await next(score);
  await next(score);
  await expect(score.locator(".line")).toHaveText([/T-spin Double 1,200/, /Level 1 × 1/, /Points 1,200/]);
  expect(site.requests.filter((path) => /wasm|runtime|bot-/.test(path))).toEqual([]);
});

test("each step tells the page, and moves no text", async ({ page, site }) => {
  const figure = await figureOn(page, site, { board: "JJJ..L/IIJ..L", block: "O", moves: "right drop", queue: "T" });
  await page.evaluate(() => {
    window.steps = [];
    document.addEventListener("chagok-step", ({ detail }) => window.steps.push(detail.step?.action));
  });
  const { height } = await figure.boundingBox();
  for (let turn = 0; turn < 3; turn++) {
    await next(figure);
    expect((await figure.boundingBox()).height).toBe(height);
  }
  expect(await page.evaluate(() => window.steps)).toEqual(["right", "drop", undefined]);
});

test("a live figure takes keys only while it has the focus, and resets", async ({ page, site }) => {
  const figure = await figureOn(page, site, { block: "O 4,2", live: "" }, spacer);
  const start = await stateOf(figure);
  await page.keyboard.press("ArrowLeft");
  expect(await stateOf(figure)).toEqual(start);
  for (const key of ["Tab", "ArrowLeft", "ArrowDown", "Space"]) await page.keyboard.press(key);
  expect((await stateOf(figure)).board).toEqual(["...OO.....", "...OO....."]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await figure.getByRole("button", { name: "Reset" }).click();
  expect(await stateOf(figure)).toEqual(start);
});

test("a change of theme keeps the reader's moves, and a change of position starts again", async ({ page, site }) => {
  const figure = await figureOn(page, site, { block: "O 4,2", live: "" });
  const cornerAfter = (name, value) =>
    figure.evaluate(
      async (element, attribute) => {
        element.act("left");
        element.setAttribute(...attribute);
        await element.ready;
        return element.state.block.cells[0];
      },
      [name, value],
    );
  expect(await cornerAfter("theme", "dark")).toEqual([3, 2]);
  expect(await cornerAfter("block", "O 7,1")).toEqual([7, 1]);
});

test("the bot is fetched for the figure that shows it, and gives its reasons", async ({ page, site }) => {
  const figure = await figureOn(page, site, { board: "XXXXXX....", block: "I", show: "bot" });
  await expect(figure.locator(".line")).toHaveCount(3);
  await expect(figure.locator(".line").first()).toHaveText(/clears a row.*best/);
});

test("a bad attribute is named, and correcting it brings the figure back", async ({ page, site }) => {
  await page.goto(site.embed(diagram({ ...KICK, moves: "ccw jump" })));
  const figure = page.locator("chagok-diagram");
  await expect(figure.getByRole("alert")).toHaveText(/moves.*jump/);
  await figure.evaluate((element) => element.setAttribute("moves", "ccw"));
  await next(figure);
  expect((await stateOf(figure)).step.tests).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a live figure works by taps, and leaves scrolling to the page", async ({ page, site }) => {
    const figure = await figureOn(page, site, { ...KICK, moves: "", live: "" });
    await figure.getByRole("button", { name: "Turn left" }).tap();
    expect((await stateOf(figure)).block.orientation).toBe("N");
    await expect(figure.getByRole("img")).toHaveCSS("touch-action", "manipulation");
  });

  for (const [language, colorScheme] of Object.entries({ en: "light", ko: "dark" })) {
    test(`the article in ${language} fits, shows each tag, and passes axe`, async ({ page, site }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto(`${site.game}how-it-works-${language}.html`);
      const figures = page.locator("chagok-diagram");
      await expect(figures.locator(".figure")).toHaveCount(await figures.count());
      await expect(page.locator("pre", { hasText: "<chagok-diagram" })).toHaveCount(await figures.count());
      await expect(page.locator("[data-rules=modern]")).toHaveText(/^1[0-2]$/);
      await figures.evaluateAll((all) => all.forEach((figure) => figure.act("ccw")));
      await page.locator("chagok-game").evaluate((game) => game.ready);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      await expectNoViolations(page, language);
    });
  }
});

test("the builder records moves from play, and saves the steps as a GIF", async ({ page, site }) => {
  await paste(page, site, diagram({ board: TSD.board, block: "T 4,0 E", moves: "left left", page: 3 }));
  await page.getByRole("button", { name: "Record moves" }).click();
  await expect(page.locator("#preview").getByRole("img")).toBeFocused();
  await page.locator("#preview").getByRole("button", { name: "Turn right" }).click();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Stop recording" }).click();
  await expect(page.getByLabel("Script")).toHaveValue(/block="T 4,0 E" moves="cw drop"/);
  await expect(page.getByLabel("Script")).not.toHaveValue(/live|page=/);
  expect(site.requests.filter((path) => path.includes("/gif-"))).toEqual([]);

  const gif = await download(page, () => page.getByRole("button", { name: "Save the steps as a GIF" }).click());
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...gif],
  );
  expect(frames).toBe(3);
});

test("a GIF's ground keeps its colour from frame to frame", async ({ page, site }) => {
  const moves = "cw left left left left ccw drop";
  await paste(page, site, diagram({ board: "XXXXXX....", block: "T", moves, show: "tests score" }));
  const gif = await download(page, () => page.getByRole("button", { name: "Save the steps as a GIF" }).click());
  const grounds = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      const colors = [];
      for (let frameIndex = 0; frameIndex < 8; frameIndex += 1) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        colors.push([...context.getImageData(image.displayWidth - 60, 200, 1, 1).data]);
      }
      return colors;
    },
    [...gif],
  );
  const differences = grounds.flatMap((color) => color.map((channel, index) => Math.abs(channel - grounds[0][index])));
  expect(Math.max(...differences)).toBeLessThanOrEqual(2);
});

test("on a phone on its side, a figure's picture, buttons and table are in sight together", async ({ page, site }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  const figure = await figureOn(page, site, { board: TSD.board, block: "T", live: "", show: "tests" });
  await figure.getByRole("button", { name: "Turn left" }).click();
  await figure.evaluate((element) => element.scrollIntoView());
  for (const part of ["svg.explains", ".moves", ".tables"]) {
    await expect(figure.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test("on a phone on its side, the builder records by buttons that are all in sight", async ({ page, site }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await paste(page, site, diagram({ board: TSD.board, block: "T" }));
  await page.getByRole("button", { name: "Record moves" }).click();
  await expect(page.locator("#preview .moves")).toBeInViewport({ ratio: 1 });
  await page.locator("#preview").getByRole("button", { name: "Turn right" }).click();
  await page.getByRole("button", { name: "Stop recording" }).click();
  await expect(page.getByLabel("Script")).toHaveValue(/moves="cw"/);
});

test("a misspelt attribute is named once in the console, and those of HTML and frameworks are not", async ({
  page,
  site,
}) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text().split(". ")[0]));
  const usual = { id: "a", class: "b", style: "", tabindex: 0, title: "c", "data-v-1": "", "aria-label": "d" };
  await page.goto(
    site.embed(diagram({ block: "T", move: "cw", ...usual }).repeat(2) + tag({ rule: "modern", ...usual })),
  );
  await page.evaluate(async () => {
    await customElements.whenDefined("chagok-diagram");
    for (const element of document.querySelectorAll("chagok-diagram, chagok-game")) await element.ready;
  });
  expect(warnings.sort()).toEqual([
    '<chagok-diagram> has no attribute "move"',
    '<chagok-game> has no attribute "rule"',
  ]);
});

test("a second lock's sum has the earlier points, and adds up to the score", async ({ page, site }) => {
  const moves = { block: "O 0,2", queue: "O", moves: "drop drop", page: 3, rows: 6, show: "score" };
  const figure = await figureOn(page, site, { board: "XXXX..XXXX", ...moves, columns: 10 });
  const values = (await figure.locator(".line > :last-child").allTextContents()).map((text) => text.replace("+ ", ""));
  const [points, dropping, earlier, score] = values.slice(-4).map(Number);
  await expect(figure.locator(".line").nth(-2)).toHaveText("Earlier blocks + 2");
  expect([points, points + dropping + earlier]).toEqual([100, score]);
});

test("the builder writes a figure's cell size, even the one that is a diagram's default", async ({ page, site }) => {
  await paste(page, site, diagram({ block: "T", cell: 16 }));
  await expect(page.getByLabel("Script")).toHaveValue(/block="T".* cell="16"/);
});

test("a game in play keeps the background that the page's style gives it", async ({ page, site, game }) => {
  await page.goto(site.embed(tag({ bare: "", style: "--chagok-background: rgb(255, 248, 231)" })));
  await (await game.ready()).start();
  await expect(game.element.locator(".game")).toHaveCSS("background-color", "rgb(255, 248, 231)");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the button that stops a recording stays in sight", async ({ page, site }) => {
    await paste(page, site, diagram({ board: TSD.board, block: "T" }));
    await page.getByRole("button", { name: "Record moves" }).click();
    await expect(page.locator("#preview").getByRole("img")).toBeFocused();
    await expect(page.getByRole("button", { name: "Stop recording" })).toBeInViewport();
  });
});
