// Whole matches by link, through a relay and coturn.

import { Key } from "selenium-webdriver";
import { expectNoViolations } from "./axe.js";
import { SOON, begin, bothPress, closeAndReopen, dropUntilOver, inNewTab, invite, join } from "./link-support.js";
import { post, sees, test, watchConnections } from "./link-support.js";
import { PHONE, expect, replayKeys } from "./support.js";
import { inGame, startFirefox } from "./webdriver.js";

test.describe.configure({ timeout: 200_000 });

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

test("a match leaves a replay only where saving is on", async ({ site, relay, visit }) => {
  const mina = await visit(post(site, relay));
  await mina.run((game) => game.setAttribute("save", "off"));
  const hana = await join(await visit(await invite(mina, "Mina")), "Hana");
  await bothPress("Play", [mina, hana]);
  await dropUntilOver(() => mina.keys("Space"), mina.phase);
  await expect(mina.text("Matches: Mina 0–1 Hana")).toBeVisible(SOON);
  await expect.poll(() => replayKeys(hana.page)).toHaveLength(1);
  expect(await replayKeys(mina.page)).toEqual([]);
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
  await expect(mina.text("no direct link")).toBeVisible({ timeout: 75_000 });
  turn.isCut = false;
  await mina.menu("Try again");
  // The other side first lets the attempt that it began during the cut run out.
  await expect(mina.text("하나 is here")).toBeVisible({ timeout: 60_000 });
  await bothPress("Resume", [hana, mina]);
  await sees(mina, (await hana.state()).board);
  expect((await mina.state()).rival.blocks).toBe(3);

  await hana.page.close();
  await expect(mina.text("하나 has not come back")).toBeVisible(SOON);
  await expectNoViolations(mina.page, "gone");
  await mina.menu("End the match");
  await expect(mina.text("The match was ended").first()).toBeVisible();
});

test("each friend closes the tab before, during and after a match", async ({ site, relay, visit }) => {
  const address = post(site, relay);
  let mina = await visit(`${address}?utm_source=mail`);
  const link = await invite(mina, "Mina");
  await mina.page.close();
  let hana = await join(await visit(link), "Hana");
  mina = await inNewTab(mina, link);
  await expect(mina.text("Hana is here")).toBeVisible(SOON);
  hana = await closeAndReopen(hana, link);
  await bothPress("Play", [hana, mina]);

  for (const game of [mina, hana]) await game.keys("ArrowLeft", "Space", "Space");
  const boards = [(await mina.state()).board, (await hana.state()).board];
  await Promise.all([sees(hana, boards[0]), sees(mina, boards[1])]);
  mina = await closeAndReopen(mina, address);
  hana = await closeAndReopen(hana, link);
  expect(await mina.state()).toMatchObject({ board: boards[0], rival: { board: boards[1] } });
  expect(await hana.state()).toMatchObject({ board: boards[1], rival: { board: boards[0] } });
  await bothPress("Resume", [mina, hana]);

  await dropUntilOver(() => mina.keys("Space"), mina.phase);
  await expect(hana.text("Matches: Hana 1–0 Mina")).toBeVisible();
  mina = await closeAndReopen(mina, address);
  hana = await closeAndReopen(hana, address);
  await expect(mina.text("Matches: Mina 0–1 Hana")).toBeVisible();
  await expect(hana.text("Mina is here")).toBeVisible(SOON);
  await expect(hana.text("Matches: Hana 1–0 Mina")).toBeVisible();
});

test("the inviter's own link moves the seat to a second tab, and the friend is announced", async ({
  site,
  relay,
  visit,
}) => {
  const first = await visit(post(site, relay));
  const link = await invite(first, "Mina");
  const second = await inNewTab(first, link);
  await expect(first.text("open in another tab")).toBeVisible();
  await expect(second.field("The link for your friend")).toHaveValue(link);

  await second.menu("Close", "Game", "Options");
  const hana = await join(await visit(link), "Hana");
  await expect(second.text("Hana is here for your match")).toBeVisible(SOON);
  await first.menu("Play here");
  await expect(second.text("open in another tab")).toBeVisible();
  await expect(first.text("Hana is here")).toBeVisible(SOON);
  await bothPress("Play", [first, hana]);
});

test("a hidden stand-alone page says in its title that the friend has come", async ({ site, relay, visit }) => {
  const ownServers = `<chagok-game online relays="${relay.address}" rtc="{}"`;
  site.rewrite = (path, reply) =>
    path.endsWith("index.html") ? { body: String(reply.body).replace("<chagok-game online", ownServers) } : reply;
  const mina = await visit(`${site.game}index.html`);
  const [title, link] = [await mina.page.title(), await invite(mina, "Mina")];
  const setHidden = (hidden) => {
    const visibilityState = hidden ? "hidden" : "visible";
    for (const [name, value] of Object.entries({ hidden, visibilityState })) {
      Object.defineProperty(document, name, { value, configurable: true });
    }
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await mina.page.evaluate(setHidden, true);
  await join(await visit(link), "Hana");
  await expect(mina.page).toHaveTitle("● Hana is here for your match.", SOON);
  await mina.page.evaluate(setHidden, false);
  await expect(mina.page).toHaveTitle(title);
});

test("the room is joined again after a download link, and after leaving and coming Back", async ({
  site,
  relay,
  visit,
}) => {
  const mina = await visit(post(site, relay));
  const link = await invite(mina, "Mina");
  await expect.poll(() => relay.received.length).toBeGreaterThan(0);
  site.files.set("/notes.bin", "notes");
  await Promise.all([mina.page.waitForEvent("download"), mina.page.evaluate(() => location.assign("/notes.bin"))]);
  const hana = await join(await visit(link), "Hana");
  await expect(mina.text("Hana is here")).toBeVisible(SOON);

  await mina.page.evaluate(() => location.assign("/notes.bin"));
  await bothPress("Play", [hana, mina]);
  await mina.page.goto(site.post("Elsewhere", "/other.html"));
  await expect(hana.text("Mina is away")).toBeVisible(SOON);
  await mina.page.goBack();
  await bothPress("Resume", [hana, await mina.ready()]);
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

test("a seat moves to a second window while the first is playing", async ({ site, relay, visit }) => {
  const { mina, hana, link } = await begin(visit, post(site, relay));
  await hana.keys("Space");
  const { board } = await hana.state();
  await sees(mina, board);
  const second = await inNewTab(hana, link);
  await bothPress("Resume", [mina, second]);
  expect((await second.state()).board).toEqual(board);
});
