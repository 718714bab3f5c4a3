// Measures a match by link, through a strict relay and coturn, at 200 ms round trip and 5% loss.

import { chromium } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { addArticle, origin } from "./lab.js";
import { medianInTenths, timeKeys } from "./playing.js";
import { report, reportAtMost } from "./report.js";
import { median, quantile } from "./statistics.js";
import { LINK_LAUNCH, LINK_PERMISSIONS, requireIsolation, startTurn } from "../site/network.js";
import { KHATRU, startRelay } from "../site/relay.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { ChagokGame } from "../../www/embed.js" */

const MEETINGS = 7;
const LONG_WAIT_MS = 600_000;
const KEY_MS = 150;
/** The columns by which each block moves, which spreads thirty blocks too thinly to top out. */
const SHIFTS = [-4, 4, -2, 2, 0];
const BLOCKS = 30;

export async function link() {
  requireIsolation();
  const browser = await chromium.launch(LINK_LAUNCH);
  const relay = await startRelay({ rateLimit: KHATRU });
  const turn = await startTurn({ roundTripMs: 200, loss: 0.05 });
  const path = addArticle(
    "match",
    `<chagok-game rules="classic" online relays="${relay.address}" rtc='${JSON.stringify(turn.rtc)}'></chagok-game>`,
  );
  try {
    const patientInviter = await openPage(browser, origin + path);
    const patientLink = await invite(patientInviter);
    const longWait = sleep(LONG_WAIT_MS);
    const soloLatencies = await playAlone(browser, path);
    const times = [];
    let pages = /** @type {Page[]} */ ([]);
    for (let meeting = 0; meeting < MEETINGS; meeting++) {
      await Promise.all(pages.map((page) => page.context().close()));
      pages = [await openPage(browser, origin + path)];
      pages.push(await openPage(browser, await invite(pages[0])));
      times.push(await timeJoining(pages[1]));
    }
    reportAtMost("From Join until the friend is there, median", median(times), "ms", 5000);
    report(`  the slowest of ${MEETINGS}`, Math.max(...times), "ms");
    await measureMatch(pages, turn.bytesByClientPort, soloLatencies);

    await longWait;
    const lateMs = await timeJoining(await openPage(browser, patientLink));
    reportAtMost("From Join until the friend is there, who has waited ten minutes", lateMs, "ms", 5000);
  } finally {
    await browser.close();
    turn.close();
    relay.close();
  }
}

/** @type {(browser: Browser, address: string) => Promise<Page>} */
async function openPage(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 900, height: 700 },
    locale: "en-US",
    permissions: LINK_PERMISSIONS,
  });
  await page.goto(address);
  return page;
}

/** @param {Page} page */
const invite = (page) => page.locator("chagok-game").evaluate((game) => /** @type {ChagokGame} */ (game).invite());

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const button = (page, name) => page.getByRole("button", { name, exact: true }).and(page.locator(":not([inert] *)"));

/** @param {Page} page */
async function timeJoining(page) {
  await button(page, "Join").waitFor();
  const began = performance.now();
  await button(page, "Join").click();
  await page.waitForFunction(
    () => document.querySelector("chagok-game")?.shadowRoot?.querySelector("[data-flags~=friend-here]"),
    null,
    { timeout: 60_000 },
  );
  return performance.now() - began;
}

/** @param {Page} page */
async function placeBlocks(page) {
  for (let block = 0; block < BLOCKS; block++) {
    const shift = SHIFTS[block % SHIFTS.length];
    for (const key of [...Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"), "Space", "Space"]) {
      await page.keyboard.press(key);
      await sleep(KEY_MS);
    }
  }
}

/** @type {(browser: Browser, path: string) => Promise<number[]>} */
async function playAlone(browser, path) {
  const page = await openPage(browser, origin + path);
  const latencies = await page.evaluateHandle(timeKeys);
  await button(page, "Change").click({ trial: true });
  await button(page, "Play").click();
  await placeBlocks(page);
  return latencies.jsonValue().finally(() => page.context().close());
}

/**
 * Runs in the page. Returns a list that collects the time of each lock.
 * @param {Element} game
 */
function noteOwnLocks(game) {
  const dates = /** @type {number[]} */ ([]);
  game.addEventListener("chagok-lock", () => dates.push(Date.now()));
  return dates;
}

/**
 * Runs in the page. Returns a list that collects the time at which each of the friend's locks is seen.
 * @param {ChagokGame} game
 */
function noteFriendsLocks(game) {
  const dates = /** @type {number[]} */ ([]);
  setInterval(() => {
    while (dates.length < (game.state.rival?.blocks ?? 0)) dates.push(Date.now());
  }, 10);
  return dates;
}

/**
 * Times the keys on one page, and polls for its locks on the other, since polling would slow the keys.
 * @param {Page[]} pages
 * @param {Map<number, number>} bytesByClientPort
 * @param {number[]} soloLatencies
 */
async function measureMatch(pages, bytesByClientPort, soloLatencies) {
  const [timed, watched] = pages;
  const latencies = await timed.evaluateHandle(timeKeys);
  const lockedAt = await timed.locator("chagok-game").evaluateHandle(noteOwnLocks);
  const seenAt = await watched.locator("chagok-game").evaluateHandle(noteFriendsLocks);
  for (const page of pages) await button(page, "Play").click();
  await timed.waitForFunction(() => document.querySelector("chagok-game")?.state.phase === "playing");

  bytesByClientPort.clear();
  const began = performance.now();
  await Promise.all(pages.map(placeBlocks));
  const bytesPerSecond = (1000 * Math.max(...bytesByClientPort.values())) / (performance.now() - began);
  await sleep(1000);

  const [locked, seen] = [await lockedAt.jsonValue(), await seenAt.jsonValue()];
  if (seen.length < BLOCKS / 2) throw new Error(`Only ${seen.length} blocks were seen to lock.`);
  const lags = seen.map((date, index) => date - locked[index]);
  reportAtMost(
    "Key to canvas drawn in the match, median",
    medianInTenths(await latencies.jsonValue()),
    "ms",
    medianInTenths(soloLatencies),
  );
  reportAtMost("The other board is behind by, median", median(lags), "ms", 400);
  report("  95th percentile", quantile(lags, 0.95), "ms");
  reportAtMost("UDP payload from the busier side", bytesPerSecond / 1000, "kB/s", 2);
}
