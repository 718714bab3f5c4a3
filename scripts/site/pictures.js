// Takes the README's pictures and the icons. Plays the release under a stopped clock, so that every run plays the same
// games.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAUNCH } from "./chromium.js";
import { fromFolder, listen } from "./static-server.js";

/** @import { BrowserContextOptions, Page } from "@playwright/test" */
/** @import { Action, ChagokGame } from "../../www/embed.js" */
/** @typedef {{ width: number, height: number }} Size */

const NOON = Date.UTC(2026, 11, 1, 12);
const FRAME_MS = 80;
/** The time that passes for each block in a still picture, so that its times and speeds look human. */
const BLOCK_MS = 450;
/** The number of soft-drop steps for each frame of the animation. */
const SOFT_DROP_STRIDE = 6;

const PHONE = { width: 360, height: 640 };
const RESULT = { width: 500, height: 640 };
const LINK_PREVIEW = { width: 1200, height: 630 };
const ANIMATION = { width: 860, height: 460 };
const ICON_SIZES = [192, 512];

const ALL_LESSONS = "move turn drop hold";
const KNOWS_THE_CONTROLS = JSON.stringify({
  version: 1,
  values: { "learnt.keys": ALL_LESSONS, "learnt.fingers": ALL_LESSONS },
});

/** @type {Record<string, string>} */
const KEY_BY_ACTION = {
  left: "ArrowLeft",
  right: "ArrowRight",
  down: "ArrowDown",
  cw: "x",
  ccw: "z",
  half: "a",
  hold: "c",
  drop: "Space",
};

const browser = await chromium.launch(LAUNCH);
const server = await listen((path) => fromFolder("dist", path));
const scratchFolder = mkdtempSync(join(tmpdir(), "chagok-"));

/** @param {string[]} args */
function imageMagick(...args) {
  execFileSync("convert", args);
}

/** @param {Page} page */
function gameOn(page) {
  return page.locator("chagok-game");
}

/**
 * @param {string} query
 * @param {Size} viewport
 * @param {BrowserContextOptions & { isNewPlayer?: boolean }} [options]
 */
async function open(query, viewport, { isNewPlayer = false, ...options } = {}) {
  const page = await browser.newPage({ viewport, ...options });
  if (!isNewPlayer)
    await page.addInitScript((text) => localStorage.setItem("chagok:settings", text), KNOWS_THE_CONTROLS);
  await page.clock.install({ time: NOON });
  await page.clock.pauseAt(NOON + 1000);
  await page.goto(`http://localhost:${server.port}/index.html?save=off&${query}`);
  await gameOn(page).evaluate((/** @type {ChagokGame} */ game) => game.ready);
  await page.waitForLoadState("networkidle");
  await page.addStyleTag({ content: "html { --chagok-font: Roboto, system-ui; }" });
  return page;
}

/**
 * Plays what the bot advises.
 * @param {Page} page
 * @param {number} blocks
 * @param {object} [options]
 * @param {Page} [options.adviser] a second page with the same game, which takes the hints. `page` is then played by
 *   keys alone, so it ranks and shows no hint.
 * @param {() => Promise<void>} [options.addFrame] runs after each move that is worth showing, and moves the clock
 */
async function play(page, blocks, { adviser = page, addFrame } = {}) {
  const pages = new Set([page, adviser]);
  for (const each of pages) {
    await gameOn(each).evaluate((/** @type {ChagokGame} */ game) => game.start());
  }
  for (let block = 0; block < blocks; block++) {
    const actions = await gameOn(adviser).evaluate((/** @type {ChagokGame} */ game) => game.hint());
    for (const [index, action] of actions.entries()) {
      await act(adviser, action);
      if (page !== adviser) await page.keyboard.press(KEY_BY_ACTION[action]);
      if (action !== "down" || index % SOFT_DROP_STRIDE === 0) await addFrame?.();
    }
    for (const each of pages) await each.clock.runFor(addFrame ? 0 : BLOCK_MS);
  }
}

/**
 * @param {Page} page
 * @param {Action} action
 */
function act(page, action) {
  return gameOn(page).evaluate((/** @type {ChagokGame} */ game, name) => game.act(name), action);
}

/**
 * Takes a screenshot, and returns its path.
 * @param {Page} page
 * @param {string} name
 */
async function photograph(page, name) {
  const path = join(scratchFolder, `${name}.png`);
  await page.screenshot({ path, animations: "disabled" });
  return path;
}

async function openFirstGame() {
  const page = await open("seed=quilt", PHONE, { isNewPlayer: true, hasTouch: true, isMobile: true });
  await play(page, 5);
  return page;
}

async function openMatch() {
  const query = "rules=modern&mode=versus&rival=3&seed=quilt";
  const page = await open(query, PHONE, { colorScheme: "dark", hasTouch: true, isMobile: true });
  await play(page, 17);
  return page;
}

async function openResult() {
  const query = "rules=modern&mode=daily";
  const page = await open(query, RESULT);
  const adviser = await open(query, RESULT);
  await play(page, 48, { adviser });
  for (const name of ["Game", "End game"]) await page.getByRole("button", { name, exact: true }).click();
  await page.clock.runFor(1000);
  return page;
}

async function makeOverview() {
  const start = await open("rules=modern", PHONE);
  const firstGame = await openFirstGame();
  const match = await openMatch();
  const result = await openResult();
  const shots = [
    await photograph(start, "start"),
    await photograph(firstGame, "first-game"),
    await photograph(match, "match"),
    await photograph(result, "result"),
  ];
  imageMagick(...shots, "-bordercolor", "#8a857a", "-border", "4", "+append", "-strip", "docs/pictures/overview.png");
}

async function makeLinkPreview() {
  const page = await open("rules=modern", LINK_PREVIEW);
  imageMagick(await photograph(page, "preview"), "-strip", "www/icons/preview.png");
}

/**
 * Advances the clock by one frame, and also each CSS animation, which the stopped clock does not hold.
 * @param {Page} page
 */
async function advanceOneFrame(page) {
  await gameOn(page).evaluate(({ shadowRoot }, frameMs) => {
    for (const animation of shadowRoot?.getAnimations() ?? []) {
      const isNew = animation.playState !== "paused";
      const time = isNew ? frameMs / 2 : Number(animation.currentTime) + frameMs;
      animation.pause();
      animation.currentTime = time;
    }
  }, FRAME_MS);
  await page.clock.runFor(FRAME_MS);
}

async function makeAnimation() {
  const query = "rules=modern&gravity=off&seed=quilt";
  const page = await open(query, ANIMATION);
  const adviser = await open(query, ANIMATION);
  /** @type {string[]} */
  const frames = [];
  const addFrame = async () => {
    await advanceOneFrame(page);
    const path = join(scratchFolder, `${frames.length}.png`);
    await page.screenshot({ path });
    frames.push(path);
  };
  await play(page, 30, { adviser, addFrame });

  const centiseconds = String(FRAME_MS / 10);
  const optimize = ["+dither", "-fuzz", "1%", "-layers", "Optimize"];
  imageMagick("-delay", centiseconds, ...frames, ...optimize, "docs/pictures/play.gif");
}

async function makeIcons() {
  // Some systems keep only the middle of an icon, so the view box gains a margin.
  const seal = readFileSync("www/icons/icon.svg", "utf8").replace("0 0 32 32", "-7 -7 46 46");
  for (const size of ICON_SIZES) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0; background: #bf3f18">${seal}`);
    writeFileSync(`www/icons/icon-${size}.png`, await page.screenshot());
  }
}

try {
  await makeIcons();
  await makeOverview();
  await makeLinkPreview();
  await makeAnimation();
} finally {
  await browser.close();
  server.close();
  rmSync(scratchFolder, { recursive: true });
}
