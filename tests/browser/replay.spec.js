import { runTool } from "../../scripts/site/native.js";
import { Game, download, expect, fixture, replays, spacer, stopClock, tag, test } from "./support.js";

async function playOne(page, site, game) {
  await stopClock(page);
  await (await game.open(site, { rules: "modern" })).keys("Enter");
  const states = [await game.state()];
  while (states.at(-1).phase === "playing") {
    await page.clock.runFor(500);
    await game.keys(states.length % 2 ? "ArrowLeft" : "x", "Space");
    states.push(await game.state());
  }
  return states;
}

test("a rank entry opens its replay, which pauses, speeds up, scrubs, steps and plays on", async ({
  page,
  site,
  game,
}) => {
  const states = await playOne(page, site, game);
  await game.reload();
  await game.menu("Game", "My games", "Ranks", "Watch");
  await game.field("Speed").selectOption("2×");
  await page.clock.runFor(500);
  await game.button("Watch").click();
  expect(await game.state()).toEqual({ ...states[2], phase: "paused" });
  await game.menu("Next block", "Next block", "Previous block");
  expect(await game.state()).toEqual({ ...states[3], phase: "paused" });
  await game.field("Position").press("End");
  expect(await game.state()).toEqual(states.at(-1));
  await game.run((element) => element.seek(2000));
  await game.button("Play on from here").click();
  expect(await game.state()).toEqual(states[4]);
  await game.lose();
  await expect(game.text("This game does not rank")).toBeVisible();
});

test("watching a replay does not cost the game in progress", async ({ page, site, game }) => {
  await playOne(page, site, game);
  await game.menu("Play");
  await game.keys("Space");
  const { board } = await game.state();
  await game.menu("Game", "My games", "Replays");
  await game.element.getByRole("button", { name: "Modern · Marathon" }).click();
  // The list has a Close of its own, which stays until storage hands over the replay.
  await expect(game.field("Position")).toBeVisible();
  await game.button("Close").click();
  expect(await game.state()).toMatchObject({ phase: "paused", board });
});

test("a shared link is watched, or raced on the same blocks beside the sender", async ({
  browser,
  page,
  site,
  game,
}) => {
  const states = await playOne(page, site, game);
  await game.menu("Share");
  const [line, link] = (await game.element.locator("[name=shared]").inputValue()).split("\n");
  expect(line).toBe(`${states.at(-1).score} in Chagok · Modern · Marathon · 0 lines`);
  expect(link).toBe(`${site.game}index.html#replay=${await game.run((element) => element.shareCode)}`);

  const friend = new Game(await browser.newPage());
  await stopClock(friend.page);
  await friend.page.goto(`${link}.`);
  await expect(friend.element.locator(".result-stat")).toHaveText(String(states.at(-1).score));
  await friend.button("Beat it").last().click();
  expect(await friend.state()).toEqual(states[0]);
  const rivalAtStart = await friend.pixels("rival");
  await friend.page.clock.runFor(1500);
  await friend.reload();
  await expect(friend.element.locator("[data-text=opponent-stat]")).toHaveText(String(states[3].score));
  expect(await friend.pixels("rival")).not.toBe(rivalAtStart);
  await friend.menu("Game", "End game");
  await expect(friend.text(`${states.at(-1).score} short of your rival`)).toBeVisible();

  await friend.page.goto(link.slice(0, -9));
  await expect(friend.text("The replay code is damaged or cut short.")).toBeVisible();
  await friend.page.close();
});

test("a long game is saved as a file, which opens again", async ({ page, site, game }) => {
  await stopClock(page);
  await (await game.open(site, { rules: "modern", gravity: "off" })).start();
  await game.bot(2000);
  await game.menu("Game", "End game", "End it", "Share");
  await expect(game.text("too long for a link")).toBeVisible();
  const [end, file] = [await game.state(), await download(page, () => game.button("Save as a file").click())];
  await game.open(site);
  await game.chooseFile("chagok-replay.txt", `\uFEFF${file.toString().replace(/.{76}/g, "$&\r\n")}`);
  await expect.poll(game.state).toEqual(end);
});

test("replays of format 1, custom rules included, play in a post", async ({ page, site }) => {
  await page.goto(
    site.embed(
      replays()
        .map(({ code }) => tag({ replay: code }))
        .join(""),
    ),
  );
  for (const [index, { state }] of replays().entries()) {
    const game = await new Game(page, index).ready();
    await game.run((element) => element.seek(Infinity));
    expect(await game.state()).toMatchObject(state);
  }
});

test("2,000 random native games end the same in wasm", async ({ page, site, game }) => {
  test.slow();
  const games = runTool("random-games");
  // Far off screen, so that none of them is drawn.
  await page.goto(site.embed(spacer + tag({ save: "off" })));
  await game.ready();
  const ends = await game.run(
    (element, codes) =>
      codes.map((code) => {
        element.setAttribute("replay", code);
        element.seek(Infinity);
        const { board, block, score, lines, level, blocks, timeMs, won } = element.state;
        return JSON.stringify([board, block?.cells ?? null, score, lines, level, blocks, timeMs, won]);
      }),
    games.map(({ code }) => code),
  );
  expect(ends).toHaveLength(2000);
  expect(ends).toEqual(games.map(({ end }) => JSON.stringify(end)));
});

test("damaged attributes and files never crash the wasm", async ({ site, game }) => {
  test.slow();
  await game.open(site, { save: "off" });
  const samples = {
    fumen: JSON.parse(fixture("fumen.jsonl").split("\n")[0]).fumen,
    replay: replays()[0].code,
    board: "XXXXXXXXXXX./T...........",
    goal: "lines:2",
  };
  const refused = await game.run(
    async (element, [attributes, files]) => {
      let [seed, refused] = [1, 0];
      const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
      const damage = (text) =>
        text.replace(/./gs, (letter) =>
          below(text.length) ? letter : ["", "9", "-1", "1e99", "\uD800", "%u", "/", "null"][below(8)],
        );
      element.addEventListener("chagok-error", () => refused++);
      for (let round = 0; round < 200; round++) {
        for (const [name, text] of Object.entries(attributes)) {
          element.setAttribute(name, damage(text));
          await element.ready.then(
            () => element.start(),
            () => {},
          );
          element.removeAttribute(name);
        }
        const [dataTransfer, file] = [new DataTransfer(), new File([damage(files[round % 2])], "file")];
        dataTransfer.items.add(file);
        element.shadowRoot.firstChild.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        await file.text();
      }
      return refused;
    },
    [samples, [fixture("v1/rules.json"), fixture("v1/backup.json")]],
  );
  expect(refused).toBeGreaterThan(200);
  await game.start();
  expect(await game.phase()).toBe("playing");
});
