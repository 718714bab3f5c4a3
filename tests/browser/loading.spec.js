import { Game, TSD, expect, fixture, stopClock, tag, test } from "./support.js";

const isPanels = (path) => path.includes("/panels-");

test("the panels come after the game is ready, and then work offline", async ({ page, site, game }) => {
  const panels = page.waitForEvent("requestfinished", (request) => isPanels(request.url()));
  await page.goto(site.embed(tag()));
  await game.ready();
  await panels;
  expect(site.requests.findIndex(isPanels)).toBeGreaterThan(site.requests.findIndex((path) => path.endsWith(".wasm")));
  await expect(game.element.locator(".panel-body > *")).toHaveCount(0);

  site.rewrite = () => ({ body: "", status: 503 });
  await game.menu("Play");
  await game.lose();
  await expect(game.name()).toBeFocused();
});

test("a result whose markup is late outlasts typing, and takes the focus when it comes", async ({
  page,
  site,
  game,
}) => {
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  site.rewrite = (path, reply) => (isPanels(path) ? isLetThrough.then(() => reply) : reply);
  await stopClock(page);
  await page.goto(site.embed(tag()));
  await (await game.ready()).menu("Play");
  await game.lose();
  await expect(game.element.getByRole("dialog")).toBeVisible();
  await page.clock.runFor(3000);
  await game.keys("m", "r", "Enter");
  expect(await game.phase()).toBe("over");
  letThrough();
  await expect(game.name()).toBeFocused();
  await expect(game.ranks()).toHaveCount(1);
});

test("a panel that failed to load says so, and comes on another try", async ({ page, site, game }) => {
  site.rewrite = (path, reply) => (isPanels(path) ? { body: "", status: 503 } : reply);
  await page.goto(site.embed(tag()));
  await (await game.ready()).menu("Game", "Options");
  await expect(game.text("could not be loaded")).toBeVisible();
  site.rewrite = (_path, reply) => reply;
  await game.menu("Try again");
  await expect(game.choice("Theme")).toBeVisible();
  await expect(game.text("could not be loaded")).toBeHidden();
});

test("the one-file build holds its panels", async ({ page, site, game }) => {
  await page.goto(`${site.game}chagok.html`);
  await (await game.ready()).menu("Options");
  await expect(game.choice("Theme")).toBeVisible();
  expect(site.requests.filter((path) => path.includes("/assets/"))).toEqual([]);
});

for (const release of ["v1", "v2"]) {
  test(`a page with the cached loader of ${release} has its game after a reload`, async ({ page, site, game }) => {
    const replies = [{ body: fixture(`${release}/loader.js`), headers: { "cache-control": "max-age=86400" } }];
    site.rewrite = (path, reply) => (path.endsWith("/embed.js") && replies.pop()) || reply;
    const renewal = page.waitForEvent("requestfinished", (request) => request.resourceType() === "fetch");
    await page.goto(site.embed(tag(TSD)));
    await Promise.all([renewal, expect(game.text("could not load")).toBeVisible()]);
    await (await game.reload()).start();
    const { actions } = await game.run((element) => element.solve());
    await game.act(...actions);
    expect((await game.state()).won).toBe(true);
  });
}

for (const [locale, languages] of [
  ["en-US", { "KO-kr": "ko", kok: "en", fr: "en" }],
  ["ko-KR", { fr: "ko", en_GB: "en" }],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test("an unknown language falls back to the browser's", async ({ page, site }) => {
      const tags = Object.keys(languages).map((lang) => tag({ lang }));
      await page.goto(site.embed(tags.join("")));
      for (const [index, language] of Object.values(languages).entries()) {
        const game = await new Game(page, index).ready();
        await expect(game.element.locator(".game")).toHaveAttribute("lang", language);
      }
    });
  });
}
