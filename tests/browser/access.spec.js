import { expectNoViolations } from "./axe.js";
import { TSD, expect, replays, tag, stopClock, tappedSprint, test } from "./support.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, hasTouch: colorScheme === "dark" });
    test("axe finds nothing on any screen", async ({ page, site, game }) => {
      test.slow();
      const screens = {
        start: () => game.open(site, { rules: "modern" }),
        change: () => game.menu("Change"),
        lesson: () => game.menu("Play"),
        pause: () => game.keys("Space", "Space", "Space", "Space", "p"),
        menu: () => game.menu("Game"),
        result: () => game.menu("End game"),
        review: () => game.menu("Review"),
        share: () => game.menu("Close", "Share"),
        overview: () => game.menu("Game", "My games"),
        ranks: () => game.menu("Game", "My games", "Ranks", "Clear this list"),
        replays: () => game.menu("Game", "My games", "Replays"),
        puzzles: () => game.menu("Game", "Puzzles"),
        daily: async () => {
          await game.menu("Game", "Daily", "Play today's");
          await expect.poll(game.phase).toBe("playing");
          await game.keys("Space");
          await game.menu("Game", "End game", "Daily");
        },
        versus: () => game.menu("Game", "Versus"),
        players: () => game.menu(/^Two players here/),
        keysets: () => game.menu("Controls"),
        duel: () => game.menu("Close", "Play", "Pause"),
        backup: () => game.menu("Game", "My games", "Backup"),
        notice: () => game.chooseFile("empty.txt", ""),
        options: () => game.menu("Options"),
        controls: () => game.menu("Controls"),
        manual: () => game.menu("Help", "Manual"),
        info: () => game.menu("Help", "Info"),
        play: async () => (await game.open(site, { rules: "console", mode: "practice", gravity: "off" })).keys("Enter"),
        training: () => tappedSprint(game, site),
        drill: () => game.menu("Drill these"),
        invitation: () => game.open(site, { replay: replays()[1].code }),
        watching: () => game.menu("Watch"),
        race: () => game.menu("Beat it", "Pause"),
        puzzle: () => game.open(site, { ...TSD, lang: "ko" }),
        failed: () => game.keys("Enter", "Space", "Space"),
        fumen: () => game.open(site, { fumen: "v115@vhB3JJUsB" }),
        error: () => game.open(site, { level: 0 }).catch(() => {}),
        guide: async () => {
          await page.goto(`${site.game}guide-en.html`);
          await page.locator("chagok-diagram").evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
        },
        builder: async () => {
          await page.goto(`${site.game}builder.html`);
          await page.getByLabel("A puzzle").check();
          await expect(page.locator("#verdict")).toHaveText("It can be solved.");
        },
      };
      for (const [screen, show] of Object.entries(screens)) {
        await show();
        await expectNoViolations(page, screen);
      }
    });
  });
}

test.describe("in Korean, on the smallest phone", () => {
  test.use({ viewport: { width: 300, height: 420 }, hasTouch: true, isMobile: true, locale: "ko-KR" });

  test("axe finds nothing in the first minute, the Daily, the coach and a contest", async ({ page, site, game }) => {
    const screens = {
      start: () => game.open(site),
      versus: () => game.element.locator(".doors [value=versus]").click(),
      change: () => game.menu("닫기", "바꾸기"),
      lesson: () => game.menu("시작"),
      pause: () => game.keys("Space", "Space", "p"),
      menu: () => game.menu("게임"),
      daily: () => game.element.locator("#game-menu [value=daily]").click(),
      medal: async () => {
        await game.element.locator("[data-do=play-daily]:visible").click();
        await expect.poll(game.phase).toBe("playing");
        await game.lose();
      },
      table: () => game.element.locator(".onward[value=daily]:visible").click(),
      adding: () => game.menu("기록 추가"),
      quilt: () => game.menu("내 조각보"),
      course: () => game.menu("게임", "퍼즐"),
      training: () => tappedSprint(game, site),
      contest: () => game.open(site, { contest: "가을 대회", rules: "modern" }),
    };
    for (const [screen, show] of Object.entries(screens)) {
      await show();
      await expectNoViolations(page, screen);
    }
  });
});

test("a whole game is played from the announcements alone", async ({ site, game }) => {
  test.slow();
  await (await game.open(site, { rules: "modern", seed: "spoken" })).menu("Options");
  await game.element.getByRole("checkbox", { name: "Screen-reader mode" }).check();
  const region = await game.element.locator("[aria-live]").elementHandle();
  const hear = async (key) => {
    await game.keys(key);
    return (await region.evaluate((live) => live.textContent)).trim();
  };
  await game.keys("Escape");
  expect(await hear("Enter")).toMatch(/^S north, columns 4 to 6, lands on row 1\. Covers 1 hole\.$/);
  expect(await hear("n")).toMatch(/^Next: (\w, ){4}\w\. Hold: none\. Score 0, lines 0\.$/);

  // Tries each turn and column by ear, and drops where the block lands lowest and covers least.
  const cost = (said) =>
    Number(/row (\d+)/.exec(said)[1]) +
    4 * Number(/Covers (\d+)/.exec(said)?.[1] ?? 0) +
    (/east|west/.test(said) ? 0.5 : 0);
  let lines = 0;
  for (let block = 0; block < 40 && lines < 2; block++) {
    let best;
    for (let turn = 0; turn < 4; turn++) {
      let said = await hear("x");
      while (!/columns? 1\b/.test(said)) said = await hear("ArrowLeft");
      for (; ; said = await hear("ArrowRight")) {
        if (!best || cost(said) < cost(best)) best = said;
        if (/10, lands/.test(said)) break;
      }
    }
    let said;
    do said = await hear("x");
    while (said.split(",")[0] !== best.split(",")[0]);
    const column = (text) => Number(/columns? (\d+)/.exec(text)[1]);
    while (said !== best) said = await hear(column(said) > column(best) ? "ArrowLeft" : "ArrowRight");
    lines += Number(/(\d) lines? cleared/.exec(await hear("Space"))?.[1] ?? 0);
  }
  const heights = /^Heights: (.*)\. Holes/
    .exec(await hear("b"))[1]
    .split(", ")
    .map(Number);
  const { board, lines: trueLines } = await game.state();
  expect([lines >= 2, lines, Math.max(...heights), heights.length]).toEqual([true, trueLines, board.length, 10]);
  let said = "";
  while (!said.includes("The game has ended.")) said = await hear("Space");
  expect(said).toContain(`Score ${(await game.state()).score}.`);
});

test("Tab leaves the game, from play and from a panel that was closed, and the focus always shows", async ({
  page,
  site,
  game,
}) => {
  await page.goto(site.embed(`${tag()}<a href="#after">After</a>`));
  for (const buttons of [["Play"], ["Game", "Options"]]) {
    await game.menu(...buttons);
    if (buttons.includes("Options")) await game.keys("Escape");
    for (
      let presses = 0;
      !(await page.getByRole("link", { name: "After" }).evaluate((link) => link.matches(":focus")));
      presses++
    ) {
      expect(presses).toBeLessThan(25);
      await game.keys("Tab");
      expect(
        await game.run(
          ({ shadowRoot: { activeElement } }) => activeElement && getComputedStyle(activeElement).outlineStyle,
        ),
      ).not.toBe("none");
    }
  }
});

test("at 200% zoom no panel scrolls sideways or loses its buttons", async ({ page, site, game }) => {
  await page.setViewportSize({ width: 320, height: 360 });
  await game.open(site, { rules: "modern" });
  for (const path of [
    ["Change"],
    ["Play", "Pause", "End game"],
    ["Daily"],
    ["Game", "Versus"],
    ["Game", "Options"],
    ["Controls"],
    ["Game", "Help", "Manual"],
    ["Game", "My games", "Ranks"],
  ]) {
    await game.menu(...path);
    await expect(game.button("Close")).toBeInViewport({ ratio: 1 });
    expect(await game.element.locator(".panel-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  }
});

test("reduced motion stops a drop's trail and dip, and forced colours keep the board's edge and the chosen rules", async ({
  page,
  site,
  game,
}) => {
  await stopClock(page);
  await game.open(site, { rules: "modern" });
  const impact = () =>
    game.element
      .locator(".trail")
      .first()
      .evaluate((trail) => ({
        trail: trail.checkVisibility({ visibilityProperty: true }),
        dip: getComputedStyle(trail.parentNode).translate !== "0px",
      }));
  const drop = () => game.run((element) => (element.start(), element.act("drop")));
  await drop();
  expect(await impact()).toEqual({ trail: true, dip: true });
  await page.clock.runFor(100);
  expect(await impact()).toEqual({ trail: false, dip: false });
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await drop();
  expect(await impact()).toEqual({ trail: false, dip: false });
  const edge = await game.element
    .locator(".well")
    .first()
    .evaluate((well) => getComputedStyle(well, "::before").borderLeft);
  expect(edge).toMatch(/^2px solid/);
  await game.menu("Game", "New game", "Change");
  await expect(game.element.locator(".rule-sets label", { hasText: "Modern" })).toHaveCSS("outline-style", "solid");
});
