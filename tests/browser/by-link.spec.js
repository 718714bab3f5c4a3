// Matches by link, through a real relay and coturn. scripts/test --all runs these where nothing else can be reached.

import { Key } from "selenium-webdriver";
import { expectNoViolations } from "./axe.js";
import { Game, PHONE, expect, test as base } from "./support.js";
import { inGame, startFirefox } from "./webdriver.js";
import { LINK_PERMISSIONS, requireIsolation, startRelay, startTurn } from "../../scripts/site/network.js";

const SOON = { timeout: 30_000 };
const DIRECT = { iceServers: [] };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  relay: async ({}, use) => {
    requireIsolation();
    const relay = await startRelay();
    await use(relay);
    relay.close();
  },
  // eslint-disable-next-line no-empty-pattern
  turn: async ({}, use) => {
    const turn = await startTurn({ roundTripMs: 100 });
    await use(turn);
    turn.close();
  },
  /** Opens an address in a browser of its own, as another person would. */
  visit: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (address, { prepare, ...options } = {}) => {
      const context = await browser.newContext({ permissions: LINK_PERMISSIONS, ...options });
      contexts.push(context.on("weberror", (error) => errors.push(error.error().stack)));
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(address);
      return new Game(page).ready();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});
test.describe.configure({ timeout: 150_000 });

const post = (site, relay, rtc = DIRECT) =>
  site.embed(
    `<main><h1>Post</h1><chagok-game online rules="modern" relays="${relay.address}" rtc='${JSON.stringify(rtc)}'></chagok-game></main>`,
  );

async function invite(game, name) {
  await game.menu("Game", "Versus", /^Invite a friend/);
  await game.name().fill(name);
  return game.field("The link for your friend").inputValue();
}

async function join(game, name) {
  await game.name().fill(name);
  await game.menu("Join");
  return game;
}

async function bothPress(name, games) {
  for (const game of games) await game.button(name).click(SOON);
  for (const game of games) await expect.poll(game.phase, SOON).toBe("playing");
}

async function begin(visit, address, options) {
  const mina = await visit(address);
  const link = await invite(mina, "Mina");
  const hana = await join(await visit(link, options), "하나");
  await expect(mina.text("하나 is here")).toBeVisible(SOON);
  await expect(hana.text("Mina is here")).toBeVisible(SOON);
  await bothPress("Play", [mina, hana]);
  return { mina, hana, link };
}

async function dropUntilOver(drop, phase) {
  await expect.poll(() => drop().then(phase), { intervals: [30], timeout: 60_000 }).toBe("over");
}

const watchConnections = (page) =>
  page.addInitScript(() => {
    const made = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(...settings) {
        super(...settings);
        made.push(this);
      }
    };
    window.openConnections = () => made.filter(({ connectionState }) => connectionState === "connected").length;
  });

const sees = (viewer, board) => expect.poll(async () => (await viewer.state()).rival.board, SOON).toEqual(board);

test("two friends meet, play to the end, share it and have a rematch, and a third is turned away", async ({
  site,
  relay,
  visit,
}) => {
  const { mina, hana, link } = await begin(visit, post(site, relay), PHONE);
  await mina.keys("ArrowLeft", "Space", "Space");
  await sees(hana, (await mina.state()).board);

  const sam = await join(await visit(link, { prepare: watchConnections }), "Sam");
  await expect(sam.text("This match is full")).toBeVisible(SOON);
  await expect(sam.text("anyone who joins with the link can see your IP address")).toBeVisible();
  await expect.poll(() => sam.page.evaluate(() => window.openConnections())).toBe(0);
  await expectNoViolations(sam.page, "full");
  await sam.page.close();

  await dropUntilOver(() => mina.keys("Space"), mina.phase);
  await expect(hana.text("You won!").first()).toBeVisible();
  await expect(hana.text("Matches: 하나 1–0 Mina")).toBeVisible();
  await expectNoViolations(hana.page, "result");
  const code = await hana.run((game) => game.shareCode);
  expect(code).toMatch(/^Sgk[0-9A-Za-z]+$/);
  const watcher = await visit(`${site.game}index.html#replay=${code}`);
  await expect(watcher.text("하나 vs Mina").last()).toBeVisible();
  await watcher.run((game) => game.seek(Infinity));
  expect(await watcher.state()).toMatchObject({ rounds: [2, 0], rival: { board: (await mina.state()).board } });

  await bothPress("Play", [mina, hana]);
  expect(await mina.state()).toMatchObject({ rounds: [0, 0], blocks: 0 });
});

test("through TURN, a reload and a dropped link each pause both, and the match goes on", async ({
  site,
  relay,
  turn,
  visit,
}) => {
  const { mina, hana } = await begin(visit, post(site, relay, turn.rtc));
  await hana.keys("Space", "ArrowUp", "Space");
  const { board } = await hana.state();
  await sees(mina, board);

  await hana.reload();
  await expect.poll(mina.phase, SOON).toBe("paused");
  expect(await hana.state()).toMatchObject({ phase: "paused", board });
  await bothPress("Resume", [hana, mina]);

  turn.isCut = true;
  await hana.keys("ArrowRight", "ArrowRight", "ArrowRight", "Space");
  await expect(mina.text("하나 is away")).toBeVisible(SOON);
  await expect(mina.text("no direct link")).toBeVisible({ timeout: 45_000 });
  turn.isCut = false;
  await bothPress("Resume", [hana, mina]);
  await sees(mina, (await hana.state()).board);
  expect((await mina.state()).rival.blocks).toBe(3);

  await hana.page.close();
  await expect(mina.text("하나 has not come back")).toBeVisible(SOON);
  await expectNoViolations(mina.page, "gone");
  await mina.menu("End the match");
  await expect(mina.text("The match was ended").first()).toBeVisible();
});

test("a friend whose clock is a minute behind joins at once, after the inviter's socket was dropped", async ({
  site,
  relay,
  visit,
}) => {
  const mina = await visit(post(site, relay));
  const link = await mina.run((game) => game.invite());
  await expect(mina.element.locator(".invitation path")).toHaveAttribute("d", /^M/);
  await expectNoViolations(mina.page, "invitation");
  await expect.poll(relay.clientCount).toBe(1);
  relay.dropSockets();

  const prepare = (page) => page.clock.setSystemTime(Date.now() - 60_000);
  await join(await visit(link, { prepare }), "Hana");
  await expect(mina.text("Hana is here")).toBeVisible({ timeout: 14_000 });
  await mina.menu("Leave");
  await expect.poll(relay.clientCount).toBe(1);
});

test("no relay, no direct link and a page's policy each have their sentence", async ({ site, relay, visit }) => {
  const unanswered = await visit(post(site, { address: "ws://127.0.0.1:9" }));
  await invite(unanswered, "Mina");

  const apart = await visit(post(site, relay, { iceTransportPolicy: "relay" }));
  const friend = await join(await visit(await invite(apart, "Mina")), "Hana");

  site.rewrite = (_path, reply) => ({ ...reply, headers: { "content-security-policy": "connect-src http:" } });
  const forbidden = await visit(post(site, relay));
  await invite(forbidden, "Mina");
  await expect(forbidden.text("forbids the connection")).toBeVisible();

  await expect(unanswered.text("No relay answered")).toBeVisible(SOON);
  for (const game of [apart, friend]) await expect(game.text("no direct link")).toBeVisible(SOON);
  await apart.menu("Race a recording");
  await expect.poll(apart.state).toMatchObject({ phase: "playing", mode: "sprint" });
});

test("Chromium plays Firefox", async ({ site, relay, visit }) => {
  const mina = await visit(post(site, relay));
  const link = await invite(mina, "Mina");
  const driver = await startFirefox({
    "media.peerconnection.ice.loopback": true,
    "media.peerconnection.ice.obfuscate_host_addresses": false,
    "network.manage-offline-status": false,
  });
  const state = () => inGame(driver, (game) => game.state);
  const press = async (command) => {
    const find = (game, name) =>
      game.shadowRoot.querySelector(`.panel-foot:not([hidden]) [data-do=${name}]:not([hidden])`);
    await expect.poll(async () => Boolean(await inGame(driver, find, command)), SOON).toBe(true);
    await (await inGame(driver, find, command)).click();
  };
  try {
    await driver.get(link);
    await press("join");
    await press("play");
    await mina.menu("Play");
    await expect.poll(state, SOON).toMatchObject({ phase: "playing" });
    await dropUntilOver(
      () => driver.actions().sendKeys(Key.SPACE).perform(),
      async () => (await state()).phase,
    );
    await expect.poll(mina.state).toMatchObject({ won: true, rounds: [2, 0], rival: { board: (await state()).board } });
    expect((await state()).rounds).toEqual([0, 2]);
  } finally {
    await driver.quit();
  }
});
