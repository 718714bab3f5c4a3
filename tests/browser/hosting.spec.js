import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { patched } from "../../scripts/site/patch.js";
import { Game, expect, tag, test } from "./support.js";

const withHeaders =
  (headers, only = "") =>
  (path, reply) =>
    path.endsWith(only) ? { ...reply, headers } : reply;

test("it works when the wasm is sent as application/octet-stream", async ({ site, game }) => {
  site.rewrite = withHeaders({ "content-type": "application/octet-stream" }, ".wasm");
  await (await game.open(site)).keys("Enter");
  expect(await game.phase()).toBe("playing");
});

test("a missing wasm gives a sentence, and the author's link stays", async ({ page, site, game }) => {
  site.rewrite = (path, reply) => (path.endsWith(".wasm") ? { body: "", status: 404 } : reply);
  await page.goto(site.embed(`<chagok-game><a href="/">Elsewhere</a></chagok-game>`));
  await expect(game.ready()).rejects.toThrow(/Chagok could not load its files\. .*\.wasm: 404/);
  await expect(game.text("Chagok could not load its files.")).toBeVisible();
  await expect(page.getByRole("link")).toBeVisible();
});

test("without WebAssembly or JavaScript there is a sentence", async ({ browser, page, site, game }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await expect(game.open(site)).rejects.toThrow("needs WebAssembly");
  await expect(game.text("needs WebAssembly")).toBeVisible();
  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(site.game);
  await expect(scriptless.locator("noscript p")).toBeVisible();
  await scriptless.close();
});

test("under a strict CSP with Trusted Types it works, styled, with no violation", async ({ page, site, game }) => {
  site.rewrite = withHeaders({
    "content-security-policy":
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types chagok",
  });
  const violations = [];
  await page.exposeFunction("violated", (directive) => violations.push(directive));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => window.violated(event.violatedDirective)),
  );
  await game.open(site, { lang: "ko" });
  await expect(game.button("시작")).toHaveCSS("background-color", "rgb(191, 63, 24)");
  await game.keys("Enter");
  await game.lose();
  await page.goto(`${site.game}builder.html`);
  await game.ready();
  site.rewrite = withHeaders({
    "content-security-policy": /`(default-src 'none';.*?)`/.exec(readFileSync("docs/hosting.md", "utf8"))[1],
  });
  await page.goto(`${site.game}chagok.html`);
  await game.ready();
  expect(violations).toEqual([]);
});

test("in a sandbox the normal build needs only Access-Control-Allow-Origin", async ({ page, site }) => {
  await page.goto(site.post(`<iframe sandbox="allow-scripts" src="${site.game}" width="500" height="600"></iframe>`));
  const game = await new Game(page, 0, page.frameLocator("iframe")).ready();
  await game.button("Play").click();
  expect(await game.phase()).toBe("playing");
});

/** Another release: its wasm and its words differ, and the old files are gone. */
function buildNextRelease(folder) {
  const staging = `${folder}/staging`;
  cpSync("target/site", staging, { recursive: true });
  for (const [name, from, to] of [
    ["locales/en/game.json", "Are you ready?", "Second release"],
    ["chagok_bg.wasm", "chagok-backup", "second-backup"],
  ]) {
    writeFileSync(`${staging}/${name}`, readFileSync(`${staging}/${name}`, "latin1").replace(from, to), "latin1");
  }
  execFileSync("node", ["scripts/site/build.js", staging, `${folder}/dist`]);
  return `${folder}/dist`;
}

test("the page installs, plays offline, and is updated by the next visit but never in a game", async ({
  context,
  page,
  site,
  game,
}, info) => {
  await game.open(site);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.rewrite = () => ({ body: "", status: 503 });
  await context.setOffline(true);
  await (await game.open(site, { lang: "ko" })).menu("게임", "퍼즐", /^1\. 첫 줄/);
  expect(await game.phase()).toBe("playing");
  await context.setOffline(false);
  site.rewrite = (_path, reply) => reply;

  await (await game.open(site, { gravity: "off" })).keys("Enter");
  site.folder = buildNextRelease(info.outputPath());
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) =>
      registration.installing ? (registration.installing.onstatechange = resolve) : resolve(),
    );
  });
  expect(await game.phase()).toBe("playing");
  await game.menu("Game", "Puzzles", /^1\. A first line/);
  await game.open(site, { level: 2 });
  await expect(game.text("Second release")).toBeVisible();
});

test("a cached loader whose files are gone finds the new release", async ({ page, site, game }, info) => {
  site.rewrite = (path, reply) => ({
    ...reply,
    headers: { "cache-control": path.endsWith(".wasm") ? "no-store" : "max-age=9999" },
  });
  await page.goto(site.embed(tag()));
  await game.ready();
  site.folder = buildNextRelease(info.outputPath());
  await page.goto(site.embed(tag(), "/another.html"));
  await game.ready();
  await expect(game.text("Second release")).toBeVisible();
});

test("an element that comes after a failed download tries again", async ({ page, site, game }) => {
  site.rewrite = (path, reply) => (path.endsWith(".wasm") ? { body: "", status: 503 } : reply);
  await page.goto(site.embed(tag()));
  await expect(game.ready()).rejects.toThrow("503");
  site.rewrite = (_path, reply) => reply;
  await page.evaluate(() => document.body.append(document.createElement("chagok-game")));
  expect(await (await new Game(page, 1).ready()).phase()).toBe("ready");
});

test("each compressed copy is its file, and the page has link-preview tags", () => {
  const copies = readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".br"));
  expect(copies.filter((name) => /\.wasm|index\.html/.test(name))).toHaveLength(2);
  for (const name of copies.map((copy) => `dist/${copy.slice(0, -3)}`)) {
    const copies = [brotliDecompressSync(readFileSync(`${name}.br`)), gunzipSync(readFileSync(`${name}.gz`))];
    expect(copies.map((copy) => copy.equals(readFileSync(name)))).toEqual([true, true]);
  }
  expect(existsSync(`dist/${/"og:image" content="(.*?)"/.exec(readFileSync("dist/index.html", "utf8"))[1]}`)).toBe(
    true,
  );
});

test("a build whose patch finds nothing fails", () => {
  expect(() => patched("text", /names/g, "n")).toThrow("found nothing to change");
});

test("a page that stalls halfway gives way to the cached one", async ({ page, site, game }) => {
  await game.open(site);
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.rewrite = (path, reply) =>
    path.endsWith("index.html") ? { body: reply.body.subarray(0, 700), stalls: true } : reply;
  await (await game.open(site)).keys("Enter");
  expect(await game.phase()).toBe("playing");
});

test("a refill of the offline cache that fails is not repeated at each request", async ({ page, site, game }) => {
  await game.open(site);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await game.reload();
  site.rewrite = (path, reply) => (path.endsWith(".webmanifest") ? { body: "", status: 503 } : reply);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("refill-backoff")))).toBe(true);
  site.requests.length = 0;
  await game.reload();
  expect(site.requests.filter((path) => path.includes("/puzzles"))).toEqual([]);
});
