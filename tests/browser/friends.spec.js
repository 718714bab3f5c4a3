// Two players on one device, and what a page does before anyone has asked for a match by link.

import { COUNTDOWN_MS, Game, centre, expect, fingers, stopClock, tag, test } from "./support.js";

const FRIENDS = { rival: "friend", rules: "modern", seed: "friends" };
const leftmost = (board) => Math.min(...board.map((row) => row.search(/[^.]/)));

test("two play on one keyboard, on boards of one size, and the winner is named", async ({ page, site, game }) => {
  await stopClock(page);
  await (await game.open(site)).menu("Game", "Versus", /^Two players here/);
  await game.name().last().fill("하나");
  await game.menu("Play");
  await page.clock.runFor(COUNTDOWN_MS);
  const [left, right] = [
    await game.canvas().boundingBox(),
    await game.element.locator("[part~=second-board]").boundingBox(),
  ];
  expect([right.width, right.height, right.y]).toEqual([left.width, left.height, left.y]);
  expect(right.x).toBeGreaterThan(left.x + left.width);

  await game.keys("a", "a", "ArrowRight", "Space", "Enter");
  const { board, rival } = await game.state();
  expect(leftmost(rival.board) - leftmost(board)).toBe(3);
  while ((await game.phase()) !== "over") {
    await game.keys("Space", "Space", "Space");
    await page.clock.runFor(300);
  }
  await expect(game.element.locator(".result h3")).toHaveText("하나 wins!");
  expect((await game.state()).rounds).toEqual([0, 2]);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

  test("each has half the screen, and both drag at once", async ({ page, site, game }) => {
    await stopClock(page);
    await (await game.open(site, FRIENDS)).start();
    const { send } = await fingers(page);
    const [left, right] = [await centre(game.canvas(), 0), await centre(game.element.locator(".second-half"), 1)];
    await send("touchStart", left, right);
    await send("touchMove", { ...left, x: left.x - 200 }, { ...right, x: right.x + 40 });
    await page.clock.runFor(400);
    await send("touchEnd");
    await game.keys("Space", "Enter");
    const { board, rival } = await game.state();
    expect([leftmost(board), leftmost(rival.board) > 3]).toEqual([0, true]);
  });
});

test("a pad each takes a side, and one that goes away pauses the match", async ({ page, site, game }) => {
  await page.addInitScript(() => {
    const pad = (index) => ({
      index,
      mapping: "standard",
      axes: [],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    });
    window.pads = [pad(0), pad(1)];
    navigator.getGamepads = () => window.pads;
  });
  await stopClock(page);
  await (await game.open(site, FRIENDS)).start();
  const press = async (pad, button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([index, number, isDown]) => (window.pads[index].buttons[number].pressed = isDown),
        [pad, button, pressed],
      );
      await page.clock.runFor(120);
    }
  };
  for (const pad of [1, 0, 0]) await press(pad, 12);
  expect(await game.state()).toMatchObject({ blocks: 1, rival: { blocks: 2 } });
  await page.evaluate(() => {
    window.pads[1] = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  expect(await game.phase()).toBe("paused");
  await expect(game.element.locator(".rates")).toHaveText([/^A D move/, /^Pad ← Pad → move/]);
});

test("nothing is asked of any other host, and no network code is fetched, before Invite or Join", async ({
  page,
  site,
  game,
}) => {
  const hosts = new Set();
  page.context().on("request", (request) => hosts.add(new URL(request.url()).host));
  await page.addInitScript(() => {
    window.made = [];
    for (const name of ["WebSocket", "RTCPeerConnection"]) {
      window[name] = function () {
        window.made.push(name);
      };
    }
  });
  await (await game.open(site)).menu("Game", "Versus");
  await expect(game.button(/^Invite a friend/)).toBeVisible();
  await expect(game.text("anyone who joins with the link can see your IP address")).toBeVisible();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.evaluate(() => (location.hash = `match=${"a".repeat(32)}`));
  await expect(game.button("Join")).toBeFocused();
  await expect(game.text("anyone who joins with the link can see your IP address")).toBeVisible();

  expect([...hosts]).toEqual([new URL(site.game).host]);
  expect(await page.evaluate(() => window.made)).toEqual([]);
  expect(site.requests.filter((path) => path.includes("/link-"))).toEqual([]);
  await game.menu("Close");
  expect(page.url()).not.toContain("match=");
});

test("a match by link is on by default only on the stand-alone page, and no address can set its servers", async ({
  page,
  site,
  game,
}) => {
  await game.open(site, { relays: "wss://stranger.example", rtc: "{}" });
  expect(await game.run((element) => ["online", "relays", "rtc"].map((name) => element.getAttribute(name)))).toEqual([
    "",
    "",
    "",
  ]);

  await page.goto(site.embed(`${tag()}<iframe src="${site.game}?online" width="600" height="600"></iframe>`));
  for (const embedded of [game, new Game(page, 0, page.frameLocator("iframe"))]) {
    await (await embedded.ready()).menu("Game", "Versus");
    await expect(embedded.button(/^Two players here/)).toBeVisible();
    await expect(embedded.button(/^Invite a friend/)).toBeHidden();
    await expect(embedded.run((element) => element.invite())).rejects.toThrow("online attribute");
  }
});
