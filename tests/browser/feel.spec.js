import { PHONE, TSD, expect, tag, test } from "./support.js";

const WELL = (rows) => [...Array(rows).fill("XXXXX.XXXX"), ".XXXXXXXXX"].join("/");
const QUAD = { rules: "modern", gravity: "off", board: WELL(4), queue: "I" };
const FEATS = {
  single: [{ ...QUAD, board: WELL(1) }, ["cw", "drop"]],
  quad: [QUAD, ["cw", "drop"]],
  spin: [{ ...TSD, goal: "" }, ["cw", ...Array(18).fill("down"), "cw", "drop"]],
  classic: [{ gravity: "off", board: Array(4).fill("XXXXX.XXXXXX").join("/"), queue: "I" }, ["drop", "down"]],
};

/** Plays a feat, and holds its animations still at their start. */
async function perform(game, site, [attributes, actions]) {
  await (await game.open(site, { ...attributes, save: "off" })).hasFeel();
  await game.run((element, names) => {
    element.start();
    for (const name of names) element.act(name);
    for (const animation of element.shadowRoot.getAnimations()) animation.pause();
  }, actions);
}

const pieces = (game) =>
  game.element.locator(".piece").evaluateAll((all) => [...new Set(all.map(({ classList }) => classList[1]))]);
const setSettings = (page, values) =>
  page.addInitScript((text) => (localStorage["chagok:settings"] = text), JSON.stringify({ version: 1, values }));

for (const [screen, options] of [
  ["a wide screen", {}],
  ["a phone", PHONE],
]) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("no celebration changes a pixel inside the well", async ({ page, site, game }) => {
      for (const feat of Object.values(FEATS)) {
        await perform(game, site, feat);
        await expect(game.element.locator("[data-impact]")).toHaveCount(0);
        await game.element.locator(".lesson").evaluate((lesson) => lesson.remove());
        const { x, y, width, height } = await game.canvas().boundingBox();
        const shot = () =>
          page.screenshot({ clip: { x: x + 3, y: y + height / 8, width: width - 6, height: (height * 7) / 8 - 3 } });
        const frames = [];
        for (const ms of [0, 100, 300]) {
          await game.run(
            ({ shadowRoot }, at) => shadowRoot.getAnimations().forEach((animation) => (animation.currentTime = at)),
            ms,
          );
          frames.push(await shot());
        }
        expect(await pieces(game)).toContain("rows");
        await game.element
          .locator(".piece")
          .evaluateAll((all) => all.forEach((piece) => (piece.style.visibility = "hidden")));
        const plain = await shot();
        expect(frames.map((frame) => frame.equals(plain))).toEqual([true, true, true]);
      }
    });
  });
}

test("a single is quiet, and each greater feat has its own look and shows its points", async ({ site, game }) => {
  const seen = {};
  for (const [name, feat] of Object.entries(FEATS)) {
    await perform(game, site, feat);
    seen[name] = [await game.element.locator(".badge").first().textContent(), ...(await pieces(game)).sort()].join(" ");
  }
  expect(seen).toEqual({
    single: "+100 badge rows",
    quad: "Quad+800 badge halo ribbons rows scrap",
    spin: "T-spin Double+1,200 badge halo rows scrap whirl",
    classic: "All clear+100Quad badge halo rows scrap",
  });
});

test("calm effects and reduced motion keep the words, and nothing else moves", async ({ page, site, game }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await perform(game, site, FEATS.quad);
  expect(await pieces(game)).toEqual(["badge"]);
  await game.run(({ shadowRoot }) => shadowRoot.getAnimations().forEach((animation) => animation.finish()));
  await expect(game.element.locator(".piece")).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: null });
  await setSettings(page, { visuals: "calm" });
  await perform(game, site, FEATS.quad);
  expect(await pieces(game)).toEqual(["badge"]);
});

test("quads in quick succession flash once", async ({ site, game }) => {
  await perform(game, site, [{ ...QUAD, board: WELL(12), queue: "III" }, Array(3).fill(["cw", "drop"]).flat()]);
  await expect(game.element.locator(".halo")).toHaveCount(1);
});

test("the quilt grows with each row and comes back after a reload, and a level tints the scene", async ({
  page,
  site,
  game,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const scene = () =>
    game.run(({ shadowRoot }) => ({
      cloth: [...shadowRoot.querySelectorAll(".hanging canvas")].map((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return Math.round(data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length / 2000);
      }),
      tint: getComputedStyle(shadowRoot.querySelector(".game")).backgroundColor,
    }));
  await (await game.open(site, { rules: "modern", seed: "quilt", gravity: "off" })).start();
  const bare = await scene();
  await game.bot(45);
  const sewn = await scene();
  expect([0, 1].map((side) => sewn.cloth[side] === bare.cloth[side])).toEqual([false, false]);
  expect(sewn.tint).not.toBe(bare.tint);
  await game.reload();
  await expect.poll(scene).toEqual(sewn);
});

test.describe("a phone", () => {
  test.use(PHONE);

  test("vibrates for a drop, until that is switched off", async ({ page, site, game }) => {
    await page.addInitScript(() => (navigator.vibrate = (pattern) => (window.buzzes ??= []).push(pattern)));
    await (await game.open(site, { rules: "modern" })).hasFeel();
    await game.button("Play").tap();
    await game.button("Drop").tap();
    await game.menu("Game", "Options");
    await game.element.getByRole("checkbox", { name: "Vibration" }).uncheck();
    await game.menu("Close", "Resume");
    await game.button("Drop").tap();
    expect([(await game.state()).blocks, await page.evaluate(() => window.buzzes)]).toEqual([2, [[8]]]);
  });
});

/** How each kind of colour blindness maps linear RGB, from Machado, Oliveira and Fernandes (2009). */
const VISIONS = [
  [1, 0, 0, 0, 1, 0, 0, 0, 1],
  [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
];

/** Runs in the page. Returns the mean linear RGB of each of the seven cells on the floor. */
function meanColors(canvas) {
  const cell = canvas.width / 10;
  return Array.from({ length: 7 }, (_, x) => {
    const { data } = canvas.getContext("2d").getImageData(x * cell, canvas.height - cell, cell, cell);
    const solid = Array.from({ length: data.length / 4 }, (_, index) => data.slice(4 * index, 4 * index + 4)).filter(
      (pixel) => pixel[3] === 255,
    );
    return [0, 1, 2].map(
      (channel) => solid.reduce((sum, pixel) => sum + (pixel[channel] / 255) ** 2.2, 0) / solid.length,
    );
  });
}

test("every fabric keeps nearly all of cotton's contrast, and its distance between colour-blind colours", async ({
  page,
  site,
  game,
}) => {
  await setSettings(page, { colorBlind: true });
  const measures = {};
  const pictures = new Set();
  for (const look of ["patchwork", "ramie", "hemp", "nubi", "silk", "brocade"]) {
    await game.open(site, { rules: "modern", board: "IJLOSTZ...", look });
    await expect.poll(async () => pictures.has(await game.pixels())).toBe(false);
    pictures.add(await game.pixels());
    const colors = await game.canvas().evaluate(meanColors);
    const seen = (matrix) =>
      colors.map((rgb) =>
        [0, 3, 6].map((row) => Math.cbrt(rgb.reduce((sum, value, index) => sum + value * matrix[row + index], 0))),
      );
    const distances = VISIONS.map(seen).flatMap((all) =>
      all.flatMap((first, index) =>
        all.slice(0, index).map((second) => Math.hypot(...first.map((value, channel) => value - second[channel]))),
      ),
    );
    const luminances = colors.map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
    measures[look] = [Math.min(...distances), Math.min(...luminances) / 0.056, 0.99 / Math.max(...luminances)];
  }
  for (const [look, values] of Object.entries(measures)) {
    values.forEach((value, index) =>
      expect(value / measures.patchwork[index], `${look} ${index}`).toBeGreaterThan(0.85),
    );
  }
});

test("fabrics and tunes are fetched only when wanted, and an earned fabric is chosen in My games", async ({
  page,
  site,
  game,
}) => {
  await page.goto(site.embed(tag({ rules: "modern", mode: "sprint", style: "height:640px" })));
  await (await game.ready()).hasFeel();
  await game.menu("Play");
  await expect.poll(game.phase).toBe("playing");
  expect(site.requests.filter((path) => /fabrics|tune/.test(path))).toEqual([]);
  await game.bot(300);
  await game.menu("Play");
  await expect.poll(game.phase).toBe("playing");
  await game.bot(300);
  await game.start();
  await game.bot(300);
  await expect(game.text("You have earned a fabric: Ramie")).toBeVisible();
  await game.menu("Game", "My games");
  await expect(game.element.getByRole("radio", { name: "Silk" })).toBeDisabled();
  await game.element.getByRole("radio", { name: "Ramie" }).check();
  await (await game.reload()).menu("Game", "Options");
  await expect(game.choice("Cells")).toHaveValue("ramie");
});
