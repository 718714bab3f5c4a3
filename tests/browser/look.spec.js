import { COUNTDOWN_MS, download, expect, stopClock, test } from "./support.js";

test("a press on Play before the wasm has come starts the game when it does", async ({ page, site, game }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.rewrite = async (path, reply) => (path.endsWith(".wasm") && (await held), reply);
  await page.goto(`${site.game}index.html`, { waitUntil: "commit" });
  await game.button("Play").click();
  release();
  await game.ready();
  expect(await game.phase()).toBe("playing");
});

test("a press on Play before storage has answered starts the game when it does", async ({ page, site, game }) => {
  await stopClock(page);
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  await page.goto(`${site.game}index.html`);
  await expect(game.text("Fill a row")).toBeVisible();
  await game.button("Play").click();
  await page.clock.runFor(3100);
  await game.ready();
  await expect(game.element.locator(".well").first()).toBeFocused();
  expect(await game.phase()).toBe("playing");
});

test("two blocks of one colour stay two, and the original look keeps Classic's exact colours", async ({
  site,
  game,
}) => {
  const floor = async (look) => {
    await (await game.open(site, { queue: "OO", gravity: "off", save: "off", look })).start();
    await game.act(
      ...Array(9).fill("left"),
      "drop",
      "down",
      ...Array(9).fill("left"),
      "right",
      "right",
      "drop",
      "down",
    );
    return game.canvas().evaluate((canvas) => {
      const cell = canvas.width / 12;
      const at = (x) => [...canvas.getContext("2d").getImageData(x, canvas.height - cell / 2, 1, 1).data];
      return { within: at(cell)[3], between: at(2 * cell)[3], edge: at(0) };
    });
  };
  expect(await floor("patchwork")).toMatchObject({ within: 255, between: 0 });
  const { blocks } = await (await fetch(`${site.game}rules/classic.json`)).json();
  const outline = await game.page.evaluate((color) => {
    const context = Object.assign(document.createElement("canvas").getContext("2d"), { fillStyle: color });
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  }, blocks.O.outline);
  expect(await floor("original")).toEqual({ within: 255, between: 255, edge: outline });
});

test("Share hands the line, the link and the picture to the system's sheet, and saves the picture", async ({
  page,
  site,
  game,
}) => {
  await page.addInitScript(() => {
    // On a page that is never idle, Chromium's `toBlob` answers too late for a share sheet.
    HTMLCanvasElement.prototype.toBlob = () => {};
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [{ type, size }] }) => (window.shared = { text, type, size });
  });
  await (await game.open(site, { rules: "modern", seed: "quilt" })).start();
  await game.bot(30);
  await game.menu("Game", "End game", "Share");
  await game.element.getByRole("textbox", { name: "Name", exact: true }).fill("Mina");
  await game.menu("Send…");
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(shared.text).toMatch(/^[\d,]+ in Chagok · Modern · Marathon · \d+ lines\nhttp.*#replay=Sgk/);
  const picture = await download(page, () => game.menu("Save the picture"));
  expect([shared.type, picture.length, picture.readUInt32BE(16)]).toEqual(["image/png", shared.size, 1200]);
});

test("in the smallest game the rival stands clear of the queue", async ({ page, site, game }) => {
  await page.setViewportSize({ width: 300, height: 420 });
  await game.open(site, { rules: "modern", mode: "versus" });
  await game.run((element) => element.start());
  await game.menu("Pause", "End game", "Watch");
  const [queue, rival] = await Promise.all(
    ["[part=next]", ".rival"].map((part) => game.element.locator(part).boundingBox()),
  );
  expect(queue.y + queue.height).toBeLessThanOrEqual(rival.y);
});

test("a match that is given up says so", async ({ site, game }) => {
  await game.open(site, { rules: "modern", mode: "versus" });
  await game.run((element) => element.start());
  await game.menu("Game", "End game");
  await expect(game.element.getByRole("heading", { name: "You gave up" })).toBeVisible();
});

test("each Daily has its own list, the days make a streak, and results make a chart", async ({ page, site, game }) => {
  await stopClock(page);
  await game.open(site, { rules: "modern" });
  for (const day of ["01", "02"]) {
    await page.clock.setSystemTime(new Date(`2030-01-${day}T22:30:00Z`));
    await game.menu("Game", "Daily", "Play today's");
    await page.clock.runFor(COUNTDOWN_MS);
    await game.keys("Space");
    await game.menu("Game", "End game");
    await expect(game.ranks()).toHaveCount(1);
  }
  await game.menu("Game", "Daily");
  for (const words of ["2 days running", "The next one comes in 1 h 30 min."])
    await expect(game.text(words).last()).toBeVisible();
  await game.menu("Ranks");
  await expect(game.choice("Date").getByRole("option")).toHaveText(["Today", "2030-01-01"]);
  await expect(game.element.getByRole("table", { name: "Results over time" }).getByRole("row")).toHaveCount(2);
  await expect(game.element.locator(".chart small")).toHaveText(["2030-01-01", "2030-01-02"]);
  await expect(game.element.locator("[data-path=dots]")).toHaveAttribute("d", /^M0,\d+h0M1000,\d+h0$/);
});

test("every list in Options shows its choice before the player has made one", async ({ site, game }) => {
  await (await game.open(site)).menu("Options");
  const chosen = game.element.getByRole("dialog").locator("select:visible option:checked");
  await expect(chosen).toHaveText(["Each in turn", "Full", "Cotton", "Automatic", "Automatic", "Automatic"]);
});

test("on a low screen, the rival's face stays under the bar", async ({ page, site, game }) => {
  await (await game.open(site, { rules: "modern", mode: "versus" })).start();
  for (const [width, height] of [
    [740, 360],
    [844, 340],
    [900, 450],
    [900, 700],
  ]) {
    await page.setViewportSize({ width, height });
    const gap = async () => {
      const [bar, face] = await Promise.all(
        [".bar", ".rival .face"].map((part) => game.element.locator(part).boundingBox()),
      );
      return face.y - (bar.y + bar.height);
    };
    await expect.poll(gap, `${width} × ${height}`).toBeGreaterThanOrEqual(0);
  }
});

test("on a phone on its side, the label of Share's name is above its field", async ({ page, site, game }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await (await game.open(site)).keys("Enter", "Space");
  await game.menu("Game", "End game", "Share");
  const [label, field] = ["span", "input"].map((part) => game.element.locator(`.signature ${part}`));
  expect((await label.boundingBox()).y).toBeLessThan((await field.boundingBox()).y);
});
