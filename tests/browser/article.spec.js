// The game among the layouts, windows and documents of other people's pages.

import { Game, PHONE, expect, replays, spacer, stopClock, tag, test } from "./support.js";

const PUBLISHED = tag({ rules: "modern", style: "display:block;height:600px" });

for (const [layout, html] of Object.entries({
  "a flex row": `<div style="display:flex">${PUBLISHED}<p>${"Words. ".repeat(200)}</p></div>`,
  "a centred grid": `<div style="display:grid;place-items:center">${PUBLISHED}</div>`,
  "a table cell": `<table><tr><td>${PUBLISHED}</td></tr></table>`,
  "a float": `<div style="float:right">${PUBLISHED}</div>`,
})) {
  test(`in ${layout} it is wide enough to play, and no wider than a phone`, async ({ page, site, game }) => {
    await page.goto(site.embed(html));
    await game.ready();
    for (const width of [900, 390]) {
      await page.setViewportSize({ width, height: 700 });
      const box = await game.element.boundingBox();
      expect([box.width >= 280, box.x + box.width <= width]).toEqual([true, true]);
    }
  });
}

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });
  test("Play brings the whole game into view", async ({ page, site, game }) => {
    await page.goto(site.embed(`<div style="height:60px"></div>${PUBLISHED}${spacer}`));
    await game.button("Play").tap();
    for (const part of [game.canvas(), game.button("Pause"), game.button("Drop")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test("a game in play stays in view as the phone turns", async ({ page, site, game }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(site.embed(`<div style="height:230px"></div>${PUBLISHED}${spacer}`));
    await game.button("Play").tap();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(game.canvas()).toBeInViewport({ ratio: 0.99 });
    expect(await game.state()).toMatchObject({ phase: "playing" });
  });
});

test("moved into an iframe's document, it is the same game with its styles and keys", async ({ page, site, game }) => {
  await page.goto(site.embed(`${tag({ rules: "modern", gravity: "off" })}<iframe width="600" height="620"></iframe>`));
  await game.button("Play").click();
  await game.keys("Space");
  const ground = await game.element.locator(".game").evaluate((root) => getComputedStyle(root).backgroundColor);
  await game.run((element) => document.querySelector("iframe").contentDocument.body.append(element));
  const moved = new Game(page, 0, page.frameLocator("iframe"));
  await expect(moved.element.locator(".game")).toHaveCSS("background-color", ground);
  await moved.button("Resume").click();
  await moved.keys("Space");
  expect(await moved.state()).toMatchObject({ phase: "playing", blocks: 2 });
});

test("far off screen it holds no canvas memory, and is drawn again on return", async ({ page, site, game }) => {
  await page.goto(site.embed(tag({ gravity: "off", queue: "T" }) + spacer));
  await (await game.ready()).start();
  const covered = () =>
    game.canvas().evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width || 1, canvas.height);
      return data.filter((value, index) => index % 4 === 3 && value === 255).length;
    });
  const before = await covered();
  expect(before).toBeGreaterThan(1000);
  await page.evaluate(() => scrollTo(0, 2800));
  const area = () =>
    game.element
      .locator("canvas")
      .evaluateAll((all) => all.reduce((sum, { width, height }) => sum + width * height, 0));
  await expect.poll(area).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(covered).toBe(before);
});

test("two posts with the builder's iframe keep a game each, and know the keyboard's layout", async ({ page, site }) => {
  await page.goto(`${site.game}builder.html`);
  const snippet = await page.getByLabel("Iframe", { exact: true }).inputValue();
  const game = new Game(page, 0, page.frameLocator("iframe"));
  const phases = [];
  for (const path of ["/first.html", "/second.html", "/first.html"]) {
    await page.goto(site.post(snippet, path));
    phases.push(await (await game.ready()).phase());
    await game.start();
  }
  expect(phases).toEqual(["ready", "ready", "paused"]);
  expect(await game.run(() => navigator.keyboard.getLayoutMap().then(() => true))).toBe(true);
});

test("leaving full screen pauses, and an iPad gets the popover", async ({ page, site, game }) => {
  await page.goto(site.embed(tag()));
  await game.menu("Full screen", "Play");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("CHAGOK-GAME");
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(game.phase).toBe("paused");
  await page.evaluate(() =>
    Object.defineProperties(navigator, { maxTouchPoints: { value: 5 }, userAgent: { value: "Macintosh" } }),
  );
  await game.menu("Full screen");
  await expect(game.element.locator(":popover-open")).toBeVisible();
});

test("a mouse on a thumb button acts once, also where a click has no pointer type", async ({ page, site, game }) => {
  await stopClock(page);
  await page.addInitScript(() => {
    localStorage["chagok:settings"] = '{"version":1,"values":{"buttons":"on"}}';
    delete PointerEvent.prototype.pointerType;
  });
  await (await game.open(site, { queue: "O" })).menu("Play", "Move left");
  expect(await game.column()).toBe(4);
  await game.button("Move left").evaluate((button) => button.click());
  expect(await game.column()).toBe(3);
});

test("in a sandbox with an origin, an export is offered as text", async ({ page, site }) => {
  await page.goto(
    site.post(
      `<iframe sandbox="allow-scripts allow-same-origin" src="${site.game}" width="600" height="600"></iframe>`,
    ),
  );
  const game = await new Game(page, 0, page.frameLocator("iframe")).ready();
  await game.menu("Game", "My games", "Backup", "Export");
  await expect(game.element.locator("[name=backupText]")).toHaveValue(/"chagok":"backup"/);
});

test("Open a file goes through the browser's own picker", async ({ page, site, game }) => {
  await game.open(site);
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), game.menu("Game", "Open a file…")]);
  await picker.setFiles({
    name: "game.md",
    mimeType: "text/plain",
    buffer: Buffer.from(`# Mine\n[Watch](${site.game}#replay=${replays()[0].code}).`),
  });
  await expect(game.field("Position")).toBeVisible();
});
