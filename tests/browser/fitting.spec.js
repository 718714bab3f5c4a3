import { cupTag } from "./contest-support.js";
import { expect, tag, test } from "./support.js";

/** Runs in the page. Returns the texts that leave the game's box or lie over another text. */
function clashes(element) {
  const frame = element.getBoundingClientRect();
  const root = element.shadowRoot.querySelector(".panel:not([hidden])") ?? element.shadowRoot;
  const leaves = [...root.querySelectorAll("h2, p, b, button, span, small")].filter(
    (part) =>
      !part.firstElementChild &&
      part.textContent &&
      !part.closest(".unseen") &&
      part.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  const boxes = leaves.map((part) => ({ text: part.textContent, box: part.getBoundingClientRect() }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  return boxes
    .filter(
      ({ box }, index) =>
        box.left < frame.left ||
        box.right > frame.right ||
        boxes.slice(0, index).some((other) => overlap(box, other.box)),
    )
    .map(({ text }) => text);
}

async function setReaderFontSize(page, standard) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.enable");
  await session.send("Page.setFontSizes", { fontSizes: { standard } });
}

test("text follows the reader's font size, and nothing overlaps", async ({ page, site, game }) => {
  await setReaderFontSize(page, 32);
  await game.open(site);
  expect(
    await game.button("Change").evaluate((button) => parseFloat(getComputedStyle(button).fontSize)),
  ).toBeGreaterThan(22);
  expect(await game.run(clashes)).toEqual([]);
  await game.start();
  expect(await game.run(clashes)).toEqual([]);
});

test("a contest fits a short frame", async ({ page, site, game }) => {
  await page.setViewportSize({ width: 683, height: 325 });
  await page.goto(site.embed(cupTag({ entries: "#none", style: "height:100svh" })));
  await expect(game.text("No comments were found")).toBeVisible();
  expect(await game.run(clashes)).toEqual([]);
});

test("a long name in a race leaves the score on a narrow screen, and is not translated", async ({
  page,
  site,
  game,
}) => {
  await (await game.open(site, { rules: "modern" })).start();
  await game.lose();
  await game.name().fill("Wolfeschlegelsteinhausenberger");
  const code = await game.run((element) => element.shareCode);
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 640 });
    await page.goto("about:blank");
    await page.goto(`${site.game}index.html#replay=${code}`);
    await game.menu("Beat it");
    const name = game.element.locator(".rival bdi");
    await expect(name).toHaveAttribute("translate", "no");
    await expect(game.element.locator("[data-text=opponent-stat]")).toBeInViewport({ ratio: 1 });
    await game.run((element) => element.start());
  }
});

test("the level is a stepper with its range, typing replaces it, and Enter plays", async ({ site, game }) => {
  await (await game.open(site)).menu("Change", "Higher level");
  await expect(game.field("Level")).toHaveValue("2");
  await expect(game.text(/^1–\d+$/)).toBeVisible();
  await game.field("Level").click();
  await game.keys("5", "Enter");
  await expect.poll(game.state).toMatchObject({ level: 5, phase: "playing" });
});

test("right Shift holds under an input method that gives it no code", async ({ site, game }) => {
  await (await game.open(site, { rules: "modern", queue: "TI" })).start();
  await game.element.locator(".well").first().dispatchEvent("keydown", { key: "Shift", code: "" });
  expect((await game.state()).hold).toBe("T");
});

test("without gravity, the page's own button acts after Play", async ({ page, site, game }) => {
  const button = `<button onclick="document.querySelector('chagok-game').act('drop')">Drop it</button>`;
  await page.goto(site.embed(tag({ rules: "modern", gravity: "off" }) + button));
  await (await game.ready()).menu("Play");
  await expect.poll(game.phase).toBe("playing");
  await page.getByRole("button", { name: "Drop it" }).click();
  expect((await game.state()).blocks).toBe(1);
});
