import { Game, PHONE, expect, tag, test } from "./support.js";

const focused = (game) => game.run(({ shadowRoot }) => shadowRoot.activeElement?.closest(".sheet") !== null);

test("Space presses a button and a checkbox in Controls, and a decimal comma is read", async ({ site, game }) => {
  await (await game.open(site)).menu("Options", "Controls");
  const onEntry = game.element.getByRole("checkbox", { name: "Held keys act on entry" });
  await onEntry.press("Space");
  await expect(onEntry).toBeChecked();

  const delay = game.element.getByLabel("Repeat delay");
  await delay.clear();
  await delay.pressSequentially("83,5");
  await delay.press("Enter");
  await expect(delay).toHaveValue("84");
  await game.button("Reset to defaults").press("Space");
  await expect(delay).toHaveValue("167");
});

test("a panel holds the focus both ways round, and Esc then closes it", async ({ page, site, game }) => {
  await page.goto(site.embed(`<a href="#">Before</a>${tag()}<a href="#">After</a>`));
  await (await game.ready()).menu("Game", "My games", "Backup");
  await expect(game.button("Export")).toBeVisible();
  for (const key of [...Array(6).fill("Tab"), ...Array(6).fill("Shift+Tab")]) {
    await game.keys(key);
    expect([await page.evaluate(() => document.activeElement.localName), await focused(game)]).toEqual([
      "chagok-game",
      true,
    ]);
  }
  await game.keys("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("what is typed into a field never reaches the host's shortcuts", async ({ page, site, game }) => {
  await page.goto(site.embed(tag()));
  await (await game.ready()).menu("Play");
  await game.lose();
  await expect(game.name()).toBeFocused();
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, () => window.heard.push(type));
  });
  await page.keyboard.type("rob 2");
  await expect(game.name()).toHaveValue("rob 2");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the manual names only the gestures that the rules have", async ({ page, site }) => {
    for (const [rules, gestures] of [
      ["retro", /same.\sFlick down to lower the block all the way.$/],
      ["modern", /same.\sFlick down to drop.\sFlick up, or press ⇄, to hold.$/],
    ]) {
      const game = await new Game(page).open(site, { rules });
      await game.menu("Game", "Help", "Manual");
      await expect(game.element.locator(".for-touch ul")).toHaveText(gestures, { useInnerText: true });
    }
  });
});
