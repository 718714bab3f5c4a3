// What the tests of matches by link share. scripts/test --all runs those where nothing else can be reached.

import { Game, expect, test as base } from "./support.js";
import { LINK_PERMISSIONS, requireIsolation, startTurn } from "../../scripts/site/network.js";
import { startRelay } from "../../scripts/site/relay.js";

export const SOON = { timeout: 30_000 };
export const DIRECT = { iceServers: [] };

export const test = base.extend({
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

export const post = (site, relay, rtc = DIRECT) =>
  site.embed(
    `<main><h1>Post</h1><chagok-game online rules="modern" relays="${relay.address}" rtc='${JSON.stringify(rtc)}'></chagok-game></main>`,
  );

export async function invite(game, name) {
  await game.menu("Game", "Versus", /^Invite a friend/);
  await game.name().fill(name);
  return game.field("The link for your friend").inputValue();
}

export async function join(game, name) {
  await game.name().fill(name);
  await game.menu("Join");
  return game;
}

export async function bothPress(name, games) {
  for (const game of games) await game.button(name).click(SOON);
  for (const game of games) await expect.poll(game.phase, SOON).toBe("playing");
}

export async function begin(visit, address, options) {
  const mina = await visit(address);
  const link = await invite(mina, "Mina");
  const hana = await join(await visit(link, options), "하나");
  await expect(mina.text("하나 is here")).toBeVisible(SOON);
  await expect(hana.text("Mina is here")).toBeVisible(SOON);
  await bothPress("Play", [mina, hana]);
  return { mina, hana, link };
}

export async function dropUntilOver(drop, phase) {
  await expect.poll(() => drop().then(phase), { intervals: [30], timeout: 60_000 }).toBe("over");
}

export const watchConnections = (page) =>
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

export const sees = (viewer, board) => expect.poll(async () => (await viewer.state()).rival.board, SOON).toEqual(board);

/** Opens an address in another tab of the same person's browser. */
export async function inNewTab({ page }, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return new Game(tab).ready();
}

export async function closeAndReopen(game, address) {
  await game.page.close();
  return inNewTab(game, address);
}
