// Plays the release under a stopped clock, and photographs it.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAUNCH } from "./chromium.js";
import { fromFolder, listen } from "./static-server.js";

/** @import { Page } from "@playwright/test" */
/** @import { ChagokGame } from "../../www/embed.js" */

const FRAME_MS = 80;
const NOON = Date.UTC(2026, 11, 1, 12);
/** @type {Record<string, string>} */
const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  down: "ArrowDown",
  cw: "x",
  ccw: "z",
  half: "a",
  hold: "c",
  drop: "Space",
};
const [browser, server] = [await chromium.launch(LAUNCH), await listen((path) => fromFolder("dist", path))];
const folder = mkdtempSync(join(tmpdir(), "chagok-"));
/** @param {string[]} words */
const convert = (...words) => execFileSync("convert", words);

/** @type {(query: string, width: number, height: number, options?: object) => Promise<Page>} */
async function open(query, width, height, options) {
  const page = await browser.newPage({ viewport: { width, height }, ...options });
  await page.clock.install({ time: NOON });
  await page.clock.pauseAt(NOON + 1000);
  await page.goto(`http://localhost:${server.port}/index.html?save=off&${query}`);
  await page.locator("chagok-game").evaluate((/** @type {ChagokGame} */ game) => game.ready);
  await page.addStyleTag({ content: "html{--chagok-font:Roboto,system-ui}" });
  return page;
}

/** With an adviser that takes the hints, the page is played by keys alone, so it ranks and shows no hint.
 * @type {(page: Page, blocks: number, afterKey?: () => Promise<unknown>, adviser?: Page) => Promise<void>} */
async function play(page, blocks, afterKey, adviser = page) {
  for (const each of new Set([page, adviser]))
    await each.locator("chagok-game").evaluate((/** @type {ChagokGame} */ game) => game.start());
  for (let block = 0; block < blocks; block++) {
    const actions = await adviser.locator("chagok-game").evaluate((/** @type {ChagokGame} */ game) => game.hint());
    for (const [index, action] of actions.entries()) {
      await adviser
        .locator("chagok-game")
        .evaluate((/** @type {ChagokGame} */ game, action) => game.act(action), action);
      if (page !== adviser) await page.keyboard.press(KEYS[action]);
      if (action !== "down" || index % 6 === 0) await afterKey?.();
    }
    for (const each of new Set([page, adviser])) await each.clock.runFor(afterKey ? 0 : 450);
  }
}

/** @type {(page: Page, name: string) => Promise<string>} */
async function photograph(page, name) {
  await page.screenshot({ path: join(folder, name), animations: "disabled" });
  return join(folder, name);
}

async function overview() {
  const [start, match, result] = [
    await open("rules=modern", 360, 640),
    await open("rules=modern&mode=versus&rival=3&seed=quilt", 360, 640, {
      colorScheme: "dark",
      hasTouch: true,
      isMobile: true,
    }),
    await open("rules=modern&mode=daily", 760, 640),
  ];
  await play(match, 17);
  await play(result, 48, undefined, await open("rules=modern&mode=daily", 760, 640));
  for (const name of ["Game", "Give up"]) await result.getByRole("button", { name, exact: true }).click();
  await result.clock.runFor(1000);
  const shots = [await photograph(start, "a.png"), await photograph(match, "b.png"), await photograph(result, "c.png")];
  convert(...shots, "-bordercolor", "#8a857a", "-border", "4", "+append", "-strip", "docs/pictures/overview.png");
  const card = await open("rules=modern", 1200, 630);
  convert(await photograph(card, "card.png"), "-strip", "www/icons/preview.png");
}

async function animation() {
  const [page, adviser] = [
    await open("rules=modern&gravity=off&seed=quilt", 580, 480),
    await open("rules=modern&gravity=off&seed=quilt", 580, 480),
  ];
  /** @type {string[]} */
  const frames = [];
  const addFrame = async () => {
    // Motion is CSS, which the stopped clock does not hold, so it is moved on by hand.
    await page.locator("chagok-game").evaluate(({ shadowRoot }, ms) => {
      for (const motion of shadowRoot?.getAnimations() ?? []) {
        const time = (motion.playState === "paused" ? Number(motion.currentTime) : -ms / 2) + ms;
        motion.pause();
        motion.currentTime = time;
      }
    }, FRAME_MS);
    await page.clock.runFor(FRAME_MS);
    frames.push(join(folder, `${frames.length}.png`));
    await page.screenshot({ path: frames.at(-1) });
  };
  await play(page, 22, addFrame, adviser);
  convert(
    "-delay",
    String(FRAME_MS / 10),
    ...frames,
    "+dither",
    "-fuzz",
    "3%",
    "-layers",
    "Optimize",
    "docs/pictures/play.gif",
  );
}

async function icons() {
  // Its middle is all that some systems keep of an icon.
  const seal = readFileSync("www/icons/icon.svg", "utf8").replace("0 0 32 32", "-7 -7 46 46");
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin:0;background:#bf3f18">${seal}`);
    writeFileSync(`www/icons/icon-${size}.png`, await page.screenshot());
  }
}

try {
  for (const make of [icons, overview, animation]) await make();
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
