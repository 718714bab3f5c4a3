import { expectNoViolations } from "./axe.js";
import { TSD, expect, tag, test } from "./support.js";

test("a bare game has pause and mute, and no logo, doors or menus", async ({ page, site, game }) => {
  await page.goto(site.embed(tag({ bare: "" })));
  await game.ready();
  await expect(game.element.getByRole("button")).toHaveCount(2);
  await game.menu("Play", "Pause");
  await expect(game.button("Resume")).toBeVisible();
  for (const name of ["Game", "Options", "Help", "Change"]) await expect(game.button(name)).toHaveCount(0);
});

for (const [accent, background] of [
  ["gold", "fff8e7"],
  ["navy", "#101820"],
  ["#777", "rgb(120 120 120)"],
]) {
  test(`text can be read with ${accent} on ${background}`, async ({ page, site, game }) => {
    await game.open(site, { accent, background, rules: "modern" });
    await expectNoViolations(page, "start");
    await game.menu("Play");
    await game.lose();
    await game.ranks().first().waitFor();
    await expectNoViolations(page, "result");
  });
}

test("Play keeps an edge where the accent is the background's colour", async ({ site, game }) => {
  await game.open(site, { accent: "white", background: "white" });
  await expect(game.button("Play")).toHaveCSS("border-top-color", "color(srgb 0.55 0.55 0.55)");
});

test("a colour that the browser does not know is refused by name", async ({ page, site, game }) => {
  await page.goto(site.embed(tag({ accent: "blurple" })));
  await expect(game.text(/accent.*blurple/)).toBeVisible();
});

test("the event of a clear carries its lock", async ({ site, game }) => {
  await (await game.open(site, TSD)).start();
  const lock = await game.run(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("chagok-clear", ({ detail }) => resolve(detail.lastLock));
        for (const action of element.hint()) element.act(action);
      }),
  );
  expect(lock).toEqual({ rows: [0, 1], spin: "full", combo: 0, backToBack: false, allClear: false, points: 1200 });
});
