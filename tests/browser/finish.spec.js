import { Game, PHONE, expect, tag, test } from "./support.js";

test("labels stay single when the browser has translated the page and the language then changes", async ({
  site,
  game,
}) => {
  await (
    await game.open(site)
  ).run((element) => {
    for (const label of element.shadowRoot.querySelectorAll("[data-t]")) {
      const translated = document.createElement("font");
      translated.append(...label.childNodes);
      label.append(translated);
    }
    element.lang = "ko";
  });
  await expect(game.element.locator(".offer .primary")).toHaveText("시작");
});

test("no list in Options is blank for a new player", async ({ site, game }) => {
  await (await game.open(site)).menu("Options");
  await expect(game.choice("Cells")).toBeVisible();
  const chosen = await game.element
    .locator("select:visible")
    .evaluateAll((lists) => lists.map((list) => list.selectedOptions[0]?.text));
  expect(chosen).toContain("Cotton");
  expect(chosen.every(Boolean)).toBe(true);
});

test("what was called out in one game does not play again in the next", async ({ site, game }) => {
  await (await game.open(site, { rules: "modern", gravity: "off" })).hasFeel();
  await game.start();
  while ((await game.state()).level < 2) await game.bot(1);
  await expect(game.element.locator(".badge[data-cue=level]")).toContainText("Level 2");
  await game.menu("Game", "New game");
  await game.button("End it").or(game.button("Play")).first().waitFor();
  await game.start();
  await expect(game.element.locator("[data-beat], .piece")).toHaveCount(0, { timeout: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drill of 380 px has previews that can be read", async ({ page, site }) => {
    await page.goto(
      site.embed(tag({ rules: "modern", gravity: "off", target: "IIII....../OO......../OO........", queue: "*p7" })),
    );
    const game = await new Game(page).ready();
    await game.button("Play").tap();
    expect((await game.canvas("next").boundingBox()).width / 4).toBeGreaterThanOrEqual(9);
  });
});
