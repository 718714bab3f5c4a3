import { expect, spacer, tag, test } from "./support.js";

test("methods throw until it is ready, and asking for ready loads it off screen", async ({ page, site, game }) => {
  await page.goto(site.embed(spacer + tag({ queue: "L", gravity: "off" })));
  await page.evaluate(() => customElements.whenDefined("chagok-game"));
  await expect(game.start()).rejects.toThrow("Chagok is not ready yet");
  await game.ready();
  expect(await game.act("left")).toEqual([false]);
  await game.start();
  expect(await game.state()).toEqual({
    phase: "playing",
    won: false,
    rules: "classic",
    mode: "marathon",
    board: [],
    block: {
      name: "L",
      orientation: "N",
      cells: [
        [5, 21],
        [5, 22],
        [5, 23],
        [6, 21],
      ],
    },
    next: [expect.any(String)],
    hold: null,
    score: 0,
    lines: 0,
    level: 1,
    fallMs: 1000,
    attack: 0,
    incoming: 0,
    rounds: null,
    rival: null,
    lastLock: null,
    blocks: 0,
    timeMs: expect.any(Number),
  });
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await expect(game.act("jump")).rejects.toThrow('"jump" is not an action');
});

test("a bad value shows, fires and rejects one sentence, and mending it brings the game back", async ({
  page,
  site,
  game,
}) => {
  const sentence = 'level="<b>99</b>" cannot be used. Use a whole number from 1 to 19.';
  await page.goto(
    site.embed(
      `<script>addEventListener("chagok-error", (event) => (window.told = event.detail))</script>${tag({ level: "<b>99</b>" })}`,
    ),
  );
  await expect(game.ready()).rejects.toThrow(sentence);
  await expect(game.text(sentence)).toBeVisible();
  expect(await page.evaluate(() => window.told)).toEqual({ message: sentence });
  await game.run((element) => element.setAttribute("level", "9"));
  await game.ready();
  await game.button("Play").click();
  expect((await game.state()).level).toBe(9);
});

test("attributes change at once and together, but a running game keeps its rules", async ({ site, game }) => {
  await game.open(site, { seed: "Same" });
  await game.start();
  const states = await game.run((element) => {
    element.addEventListener("chagok-error", () => element.remove());
    element.setAttribute("board", "XXXXXXXXX.");
    element.setAttribute("rules", "modern");
    element.setAttribute("lang", "ko-KR");
    const during = element.state;
    element.start();
    const first = element.state;
    element.start();
    return [during.rules, first.rules, first.board, first.next.join() === element.state.next.join()];
  });
  expect(states).toEqual(["classic", "modern", ["XXXXXXXXX."], true]);
  await expect(game.button("게임")).toBeVisible();
});

test("a listener may call back in", async ({ site, game }) => {
  await game.open(site, { rules: "modern" });
  const phases = await game.run((element) => {
    const phases = [];
    element.addEventListener("chagok-lock", () => element.act("drop"));
    element.addEventListener("chagok-over", ({ detail }) => phases.push(detail.phase, element.state.phase));
    element.start();
    element.act("drop");
    return phases;
  });
  expect(phases).toEqual(["over", "over"]);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });
  test("an unknown language gives the browser's, errors too", async ({ site, game }) => {
    await expect(game.open(site, { lang: "fr", mode: "zen" })).rejects.toThrow('mode="zen" 값을 쓸 수 없습니다.');
  });
});

test("a running game can still be paused while a rule file is on its way", async ({ site, game }) => {
  await (await game.open(site)).start();
  const during = await game.run((element) => {
    element.setAttribute("rules", "rules/pentomino.json");
    element.pause();
    return element.state;
  });
  expect(during).toMatchObject({ phase: "paused", rules: "classic" });
  await (await game.ready()).start();
  expect((await game.state()).rules).toBe("Pentomino");
});

test("ready waits for an element that was removed and added while it loaded", async ({ page, site, game }) => {
  await page.goto(site.embed(spacer + tag()));
  const phase = await game.run(async (element) => {
    const { ready } = element;
    element.remove();
    await Promise.resolve();
    document.body.append(element);
    await ready;
    return element.state.phase;
  });
  expect(phase).toBe("ready");
});
