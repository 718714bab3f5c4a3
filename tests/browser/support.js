import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { fromFolder, listen } from "../../scripts/site/static-server.js";

export { expect };

/** Long enough for the countdown before a timed game. */
export const COUNTDOWN_MS = 2200;
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
export const TKI = "L..ZZ.S.../L...ZZSSOO/LL.IIIISOO";
export const PCO = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";
export const TSD = {
  rules: "modern",
  gravity: "off",
  board: "XXXX....../XXX...XXXX/XXXX.XXXXX",
  queue: "TO",
  goal: "tspin:2",
};

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
export const replays = () =>
  fixture("v1/replays.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
export const tag = (attributes = {}) =>
  `<chagok-game ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ")}></chagok-game>`;
export const diagram = (attributes) => tag(attributes).replaceAll("chagok-game", "chagok-diagram");
export const spacer = `<div style="height:3000px"></div>`;

/** The release in a sub-folder of one site, and an author's posts on another. */
export async function startSite() {
  const site = { files: new Map(), requests: [], folder: "dist", rewrite: (_path, reply) => reply };
  const server = await listen(async (path) => {
    site.requests.push(path);
    return site.rewrite(
      path,
      site.files.has(path)
        ? { body: site.files.get(path) }
        : await fromFolder(site.folder, path.replace(/^\/games\/chagok/, "")),
    );
  });
  return Object.assign(site, {
    close: server.close,
    game: `http://localhost:${server.port}/games/chagok/`,
    blog: `http://127.0.0.1:${server.port}`,
    post(body, path = "/post.html") {
      site.files.set(
        path,
        `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title>${body}`,
      );
      return site.blog + path;
    },
    embed: (body, path) => site.post(`<script type="module" src="${site.game}embed.js"></script>${body}`, path),
  });
}

/** One element, as a player and a script see it. */
export class Game {
  constructor(page, index = 0, frame = page) {
    this.page = page;
    this.element = frame.locator("chagok-game").nth(index);
  }

  run = (script, argument) => this.element.evaluate(script, argument);
  state = () => this.run((game) => game.state);
  phase = async () => (await this.state()).phase;
  column = async () => (await this.state()).block.cells[0][0];
  row = async () => Math.min(...(await this.state()).block.cells.map(([, y]) => y));
  button = (name) =>
    this.element.getByRole("button", { name, exact: true }).and(this.element.locator(":not([inert] *)"));
  field = (name) => this.element.getByLabel(name, { exact: true }).filter({ visible: true });
  choice = (name) => this.element.getByRole("combobox", { name });
  text = (words) => this.element.getByText(words).filter({ visible: true });
  name = () => this.element.getByRole("textbox", { name: "Name" });
  ranks = () => this.element.locator("tbody tr");
  canvas = (part = "board") => this.element.locator(`[part=${part}]`);
  pixels = (part) => this.canvas(part).evaluate((canvas) => canvas.toDataURL());
  start = () => this.run((game) => game.start());
  act = (...actions) => this.run((game, names) => names.map((name) => game.act(name)), actions);

  async ready() {
    await this.run((game) => customElements.whenDefined("chagok-game").then(() => game.ready));
    return this;
  }

  /** Waits for the sounds and celebrations, which come just after the game is ready. */
  async hasFeel() {
    const hasStyles = ({ shadowRoot }) =>
      shadowRoot.adoptedStyleSheets.some(({ cssRules }) => cssRules[0].selectorText === ".piece");
    await expect.poll(() => this.run(hasStyles)).toBe(true);
    return this;
  }

  async open(site, query = {}) {
    await this.page.goto(`${site.game}index.html?${new URLSearchParams(query)}`);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async menu(...names) {
    for (const name of names) await this.button(name).first().click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Drops blocks by key until the game is over. */
  async lose() {
    while ((await this.phase()) === "playing") await this.keys("Space");
    expect(await this.phase()).toBe("over");
  }

  bot(blocks) {
    return this.run((game, count) => {
      for (let block = 0; block < count; block++) for (const action of game.hint()) game.act(action);
    }, blocks);
  }

  chooseFile(name, content) {
    return this.element
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }
}

/** Its five O blocks clear two lines. Those at the walls get there by four taps. */
export async function tappedSprint(game, site) {
  await (await game.open(site, { rules: "modern", mode: "sprint", lines: 2, queue: "OOOOO" })).start();
  for (const shift of [-4, -2, 0, 2, 4]) {
    await game.keys(...Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"), "Space");
  }
  await game.element.locator("[data-do=show-finesse]").click();
  await expect(game.element.locator(".fault")).toHaveCount(2);
}

/** Real touches. Each call gives every finger that is down, or for `touchEnd` those that lift. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const swipe = async (from, dx, dy, steps, msAStep) => {
    await send("touchStart", from);
    for (let step = 1; step <= steps; step++) {
      await page.clock.runFor(msAStep);
      await send("touchMove", { x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps });
    }
    await send("touchEnd");
  };
  return { send, swipe, session };
}

export async function centre(locator, id = 0) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, id };
}

/** Time moves only when the test says so. */
export async function stopClock(page) {
  await page.clock.install({ time: new Date("2030-01-01T12:00:00Z") });
  await page.clock.pauseAt(new Date("2030-01-01T12:01:00Z"));
}

/** Keeps `window.pending()`: how many timers, frames and listeners on the window or the document are outstanding. */
export function watchTimers(page) {
  return page.addInitScript(() => {
    const [timers, listeners] = [new Set(), new Set()];
    for (const [set, clear] of [
      ["setTimeout", "clearTimeout"],
      ["setInterval", "clearInterval"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ]) {
      const [realSet, realClear] = [window[set], window[clear]];
      window[set] = (callback, ms) => {
        const id = realSet((time) => {
          if (set !== "setInterval") timers.delete(set + id);
          callback(time);
        }, ms);
        if (new Error().stack.includes("/assets/")) timers.add(set + id);
        return id;
      };
      window[clear] = (id) => {
        timers.delete(set + id);
        realClear(id);
      };
    }
    for (const [method, change] of [
      ["addEventListener", "add"],
      ["removeEventListener", "delete"],
    ]) {
      const real = EventTarget.prototype[method];
      EventTarget.prototype[method] = function (type, listener, options) {
        if (!(this instanceof Element) && new Error().stack.includes("/assets/")) listeners[change](listener);
        return real.call(this, type, listener, options);
      };
    }
    window.pending = () => ({ timers: timers.size, listeners: listeners.size });
  });
}

/** Everything that IndexedDB holds, by key. */
export function storedRecords(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await answer(indexedDB.open("chagok:archive"))).transaction("records").objectStore("records");
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });
}

export const replayKeys = async (page) =>
  Object.keys(await storedRecords(page)).filter((key) => key.includes(":replay:"));

export async function freePort() {
  const server = await listen(() => ({ body: "" }));
  server.close();
  return server.port;
}

export const untilListening = (port) =>
  expect
    .poll(
      () =>
        fetch(`http://127.0.0.1:${port}/status`).then(
          () => true,
          () => false,
        ),
      { timeout: 30_000 },
    )
    .toBe(true);

export async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await file.path());
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
  /** No test may leave an uncaught error, which is also how a panic shows. */
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
  game: ({ page }, use) => use(new Game(page)),
});
