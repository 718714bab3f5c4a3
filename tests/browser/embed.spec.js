import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Game, TSD, expect, replays, spacer, stopClock, tag, test, watchTimers } from "./support.js";

test("far from the viewport a page pays only for the loader, and the space is reserved", async ({
  page,
  site,
  game,
}) => {
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  await page.goto(site.embed(`${spacer}${tag()}${tag(TSD)}<p>After</p>`));
  await page.evaluate(() => customElements.whenDefined("chagok-game").then(() => new Promise(requestAnimationFrame)));
  const after = () => page.getByText("After", { exact: true }).evaluate((text) => text.offsetTop);
  const before = await after();
  expect(site.requests.filter((path) => path.includes("chagok"))).toEqual(["/games/chagok/embed.js"]);
  await game.element.scrollIntoViewIfNeeded();
  await expect(new Game(page, 1).button("Show me")).toBeVisible();
  expect(await after()).toBe(before);
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect([...hosts].sort()).toEqual(["127.0.0.1", "localhost"]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

for (const [kind, attributes] of Object.entries({
  game: {},
  "Modern game": { rules: "modern", mode: "sprint" },
  puzzle: TSD,
  fumen: { fumen: "v115@vhCRQJUmBKpB" },
  replay: { replay: replays()[0].code },
  demo: { demo: "" },
})) {
  test(`nothing shifts in a ${kind} that was painted before its wasm came`, async ({ page, site, game }) => {
    const frames = () =>
      page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
    site.rewrite = async (path, reply) => {
      if (path.endsWith(".wasm")) await game.button("Game").waitFor().then(frames);
      return reply;
    };
    await page.goto(site.embed(tag(attributes)));
    await game.ready().then(frames);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer
        .takeRecords()
        .map(({ sources }) =>
          sources.map(
            ({ node, previousRect, currentRect }) =>
              `${previousRect.x},${previousRect.y} to ${currentRect.x},${currentRect.y} ${node?.nodeName}`,
          ),
        );
    });
    expect(shifts).toEqual([]);
  });
}

test("it takes no focus or keys until started, and starting one pauses the others", async ({ page, site }) => {
  await page.setViewportSize({ width: 900, height: 1300 });
  await page.goto(site.embed(tag() + tag()));
  const [first, second] = [await new Game(page).ready(), await new Game(page, 1).ready()];
  await first.keys("Enter");
  expect([await first.phase(), await page.evaluate(() => document.activeElement.tagName)]).toEqual(["ready", "BODY"]);
  await first.start();
  await second.start();
  expect([await first.phase(), await second.phase()]).toEqual(["paused", "playing"]);
});

test("moved, removed and added again, it keeps its game and leaves no timer or listener", async ({
  page,
  site,
  game,
}) => {
  await watchTimers(page);
  await page.goto(site.embed(`${tag({ rules: "modern" })}<div id="elsewhere"></div>`));
  await game.button("Play").click();
  await game.keys("Space");
  const { board } = await game.state();
  await game.run((element) => document.getElementById("elsewhere").append((window.element = element)));
  await game.button("Resume").click();
  expect((await page.evaluate(() => window.pending())).listeners).toBeGreaterThan(5);
  await game.run((element) => element.remove());
  expect(await page.evaluate(() => window.pending())).toEqual({ timers: 0, listeners: 0 });
  await page.evaluate(() => document.body.append(window.element));
  expect(await (await game.ready()).state()).toMatchObject({ phase: "paused", board });
});

test("host CSS does not get in, ours does not get out, and custom properties do", async ({ page, site, game }) => {
  const hostile = `* { color: red !important; font: italic 40px/3 serif !important; letter-spacing: 5px; text-transform: uppercase; direction: rtl;
    word-spacing: 9px; text-align: right; cursor: wait; --ink: red; --side: 1px } html { font-size: 4px } button, canvas, div { display: none !important }`;
  const pictures = [];
  for (const css of ["", hostile, "chagok-game { --chagok-accent: rgb(0, 90, 200) }"]) {
    await page.goto(
      site.embed(`<style>${css}</style>${tag({ style: "position:absolute;left:0;top:0;width:500px;height:600px" })}`),
    );
    pictures.push(await (await game.ready()).element.screenshot());
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);
  await expect(game.button("Play")).toHaveCSS("background-color", "rgb(0, 90, 200)");
  expect(await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length])).toEqual([1, 0]);
});

test("the full-screen button fills the screen, also where only a popover can", async ({ page, site, game }) => {
  await page.goto(site.embed(tag({ style: "width:400px;height:450px" })));
  await game.button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("CHAGOK-GAME");
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await game.reload();
  for (const width of [900, 400]) {
    await game.button("Full screen").click();
    expect((await game.element.locator(".game").boundingBox()).width).toBe(width);
  }
});

test("an iframe takes parameters, posts its events, takes no focus and registers no service worker", async ({
  page,
  site,
}) => {
  await page.goto(
    site.post(`<script>window.heard = []; addEventListener("message", ({ data }) => heard.push([data.type, data.detail.lines]))</script>
    <iframe src="${site.game}?RULES=Modern&queue=I&board=XXX....XXX&goal=lines:1" width="500" height="500"></iframe>`),
  );
  const game = await new Game(page, 0, page.frameLocator("iframe")).ready();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await game.button("Play").click();
  await game.keys("Space");
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      ["chagok-start", 0],
      ["chagok-lock", 1],
      ["chagok-clear", 1],
      ["chagok-over", 1],
    ]);
  expect(site.requests.filter((path) => path.includes("service-worker"))).toEqual([]);
});

test("the one file plays from disk, in Korean too, with no other request", async ({ page, game }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(resolve("dist/chagok.html"))}?lang=ko`);
  await (await game.ready()).menu("게임", "퍼즐", /^1\. 첫 줄/);
  await game.keys("ArrowRight", "ArrowRight", "ArrowRight", "Space");
  await expect(game.text("성공!")).toBeVisible();
  expect(requests).toHaveLength(1);
});

test("in a sandbox the one file plays, Enter confirms a name, and what cannot be saved is shown selected", async ({
  page,
  site,
}) => {
  await stopClock(page);
  await page.goto(
    site.post(`<iframe sandbox="allow-scripts" src="${site.game}chagok.html" width="500" height="600"></iframe>`),
  );
  const game = await new Game(page, 0, page.frameLocator("iframe")).ready();
  await game.button("Play").click();
  await game.lose();
  await page.keyboard.type("Box\n");
  await expect(game.ranks()).toHaveText([/^1Box/]);
  const selected = (name) =>
    game.element.locator(`[name=${name}]`).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  await game.menu("Share", "Copy");
  await expect(game.text("Copy the selected text yourself.")).toBeVisible();
  expect(await selected("shared")).toContain("chagok.html#replay=");
  await game.keys("Escape");
  await game.menu("Game", "My games", "Backup", "Export", "Copy");
  await expect.poll(() => selected("backupText")).toContain('"name":"Box"');
});
