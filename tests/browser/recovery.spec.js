// Whatever fails says so, and comes back.

import { Game, diagram, expect, replays, tag, test } from "./support.js";

const failing = (site, pattern) =>
  (site.rewrite = (path, reply) => (pattern.test(path) ? { body: "", status: 503 } : reply));

for (const [part, pattern, attributes, words] of [
  ["the runtime", /runtime/, {}, "Play"],
  ["the wasm", /\.wasm$/, {}, "Play"],
  ["a language", /\/ko-/, { lang: "ko" }, "시작"],
  ["a rule file", /pentomino/, { rules: "/games/chagok/rules/pentomino.json" }, "Play"],
]) {
  test(`when ${part} fails once, "Try again" brings it`, async ({ page, site, game }) => {
    failing(site, pattern);
    await page.goto(site.embed(tag(attributes)));
    await game.button("Try again").waitFor();
    failing(site, /^$/);
    await game.button("Try again").click();
    await game.button(words).click();
    expect(await (await game.ready()).phase()).toBe("playing");
  });
}

test("a rule file that the network lost is not blamed on CORS, and comes when the network does", async ({
  context,
  site,
  game,
}) => {
  await game.open(site);
  await context.route("**/mine.json", (route) => route.abort());
  site.files.set("/games/chagok/mine.json", '{"extends":"modern","name":"Mine"}');
  await game.run((element) => element.setAttribute("rules", "mine.json"));
  await expect(game.ready()).rejects.toThrow("The file could not be fetched. Check the connection.");
  await context.unroute("**/mine.json");
  await game.run(() => dispatchEvent(new Event("online")));
  await expect.poll(game.state).toMatchObject({ rules: "Mine" });
});

for (const [browser, cripple] of Object.entries({
  "without constructed style sheets": () => (window.CSSStyleSheet = undefined),
  "without :has()": () => (CSS.supports = (test) => !test.includes(":has")),
})) {
  test(`a browser ${browser} gets a sentence`, async ({ page, site, game }) => {
    await page.addInitScript(cripple);
    await expect(game.open(site)).rejects.toThrow("needs a newer browser");
    await expect(game.text("Firefox 121, Safari 16.4")).toBeVisible();
  });
}

for (const [kind, error] of Object.entries({ "an exception": "Error", "a trap": "WebAssembly.RuntimeError" })) {
  test(`after ${kind} in drawing the element says so, and the game comes back`, async ({ page, site, game }) => {
    await (await game.open(site, { rules: "modern", gravity: "off" })).keys("Enter", "Space");
    const breakDrawing = (times) =>
      page.evaluate(`{
        const [real, prototype] = [(window.real ??= CanvasRenderingContext2D.prototype.clearRect), CanvasRenderingContext2D.prototype];
        let left = ${times};
        prototype.clearRect = function (...values) { if (left-- > 0) throw new ${error}("broken"); real.apply(this, values); };
      }`);
    await page.evaluate(() => addEventListener("chagok-error", ({ detail }) => (window.told = detail.message)));
    await breakDrawing(1);
    await game.keys("Space");
    await expect(game.text("has gone back to the saved game")).toBeVisible();
    expect(await page.evaluate(() => window.told)).toContain("broken");
    expect(await (await game.ready()).state()).toMatchObject({ phase: "paused", blocks: 2 });

    await breakDrawing(Infinity);
    await game.menu("Resume");
    await game.keys("Space");
    await expect(game.text("Chagok stopped on an error.")).toBeVisible();
    await breakDrawing(0);
    await game.menu("Try again");
    expect(await (await game.ready()).state()).toMatchObject({ phase: "paused", blocks: 3 });
  });
}

test("a host's listener sees a whole state, even while the focus moves", async ({ page, site, game }) => {
  await page.goto(site.embed(tag()));
  await (
    await game.ready()
  ).run((element) => {
    window.seen = [];
    for (const type of ["focusin", "focusout"])
      element.shadowRoot.addEventListener(type, () => window.seen.push(element.state?.phase));
  });
  await game.menu("Play");
  expect(new Set(await page.evaluate(() => window.seen))).toEqual(new Set(["ready", "playing"]));
});

test("after a link's replay was closed, a reload brings the player's own game", async ({ page, site, game }) => {
  await page.goto(`${site.game}?rules=modern#replay=${replays()[0].code}`);
  await (await game.ready()).menu("Watch", "Close", "Play");
  await game.keys("Space");
  expect(await (await game.reload()).state()).toMatchObject({ phase: "paused", blocks: 1 });
});

const cachedFiles = (page) =>
  page.evaluate(
    async () =>
      (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length,
  );

test("a deleted cache is filled again, and a site that has moved is followed", async ({ page, site, game }) => {
  await game.open(site);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const all = await cachedFiles(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  await expect.poll(() => cachedFiles(page)).toBe(all);

  const location = site.post("<h1>New home</h1>", "/moved.html");
  site.rewrite = (path, reply) =>
    path.includes("chagok")
      ? { body: "", status: 301, headers: { location, "access-control-allow-origin": "" } }
      : reply;
  await page.reload();
  await expect(page.getByText("New home")).toBeVisible();
});

test("what failed to load in a first visit comes when the network returns", async ({ page, site }) => {
  failing(site, /service-worker|puzzles/);
  const game = await new Game(page).open(site);
  await game.menu("Game", "Puzzles");
  await expect(game.text("could not be loaded")).toBeVisible();
  failing(site, /^$/);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(game.text("A first line")).toBeVisible();
  await expect.poll(() => cachedFiles(page)).toBeGreaterThan(10);
});

for (const [name, markup] of [
  ["game", tag()],
  ["diagram", diagram({ board: "XXXXXX...." })],
]) {
  test(`a ${name} whose wasm found no memory comes with "Try again"`, async ({ page, site }) => {
    await page.addInitScript(() => {
      window.isOutOfMemory = true;
      for (const method of ["instantiate", "instantiateStreaming"]) {
        const instantiate = WebAssembly[method];
        WebAssembly[method] = (...values) =>
          window.isOutOfMemory ? Promise.reject(new RangeError("Out of memory")) : instantiate(...values);
      }
    });
    await page.goto(site.embed(markup));
    await expect(page.getByRole("alert")).toContainText("Out of memory");
    await page.evaluate(() => (window.isOutOfMemory = false));
    await page.getByRole("button", { name: "Try again" }).click();
    await expect.poll(() => page.locator(`chagok-${name}`).evaluate(({ state }) => state?.board)).toBeInstanceOf(Array);
  });
}
