import AxeBuilder from "@axe-core/playwright";
import { createServer } from "node:http";
import { CUP, cupTag, names, resultOf, table } from "./contest-support.js";
import { Game, PHONE, expect, spacer, tag, test } from "./support.js";

const addComment = (page, html) =>
  page.locator("#comments").evaluate((list, comment) => list.insertAdjacentHTML("beforeend", comment), html);

test("results in comments make the table, as they come and as they go", async ({ browser, page, site, game }) => {
  const post = site.embed(`${cupTag({ entries: "#comments" })}<div id="comments"></div>`);
  await page.goto(`${post}?utm_source=feed`);
  await expect(game.text("No results yet.")).toBeVisible();
  await expect(game.element.locator(".doors, .chosen").filter({ visible: true })).toHaveCount(0);

  const mina = await resultOf(browser, `${post}?utm_source=feed`, "<b>Mina</b>", 3);
  const [hana, sam] = [await resultOf(browser, post, "하나", 2), await resultOf(browser, post, "Sam", 1)];
  expect(mina.line).toMatch(new RegExp(`^\\d+ in Autumn cup ${post}#chagok=[A-Za-z0-9]+$`));
  const split = (code, between) => code.slice(0, 20) + between + code.slice(20);
  await addComment(page, `<p>${split(mina.code, "</p><p>")}</p><textarea>${mina.code}</textarea>`);
  await addComment(page, `<p>Mine: ${split(sam.code, "<wbr>")}!</p><a href="${post}#chagok=${hana.code}">post…</a>`);
  await expect(table(game)).toHaveText([/^1하나/, /^2Sam/]);
  await addComment(page, `<p>${mina.line}</p>`);
  expect(await game.run((element) => element.standings())).toMatchObject([
    { name: "<b>Mina</b>", code: mina.code, lines: 0, score: (await mina.game.state()).score },
    { name: "하나" },
    { name: "Sam" },
  ]);
  await expect(table(game).first()).toContainText("<b>Mina</b>");
  expect((await new AxeBuilder({ page }).include("chagok-game").analyze()).violations).toEqual([]);

  await page.locator("#comments > a").evaluate((link) => link.remove());
  await expect(table(game)).toHaveCount(2);
  await table(game).last().getByRole("button", { name: "Watch" }).click();
  await expect(game.canvas("caption")).toHaveText("Sam");
});

test("a link opens in its own contest of several, at load and at each click", async ({ browser, page, site }) => {
  const tags = tag() + cupTag({ contest: "Spring cup" }) + spacer + cupTag({ entries: "#comments" });
  const post = site.embed(`${tags}<div id="comments"></div>`);
  const { code } = await resultOf(browser, post, "Mina", 2, 2);
  await page.goto(`${post}#chagok=${code}`);
  const own = new Game(page, 2);
  await expect(own.text(/^Beat Mina's \d+$/)).toBeInViewport();

  await addComment(page, `<a href="${post}#chagok=${code}">Mine</a>`);
  await own.menu("Watch", "Close");
  await page.getByRole("link", { name: "Mine" }).click();
  await own.menu("Beat it");
  await expect(own.text("Mina")).toBeVisible();
  expect([page.url(), await names(new Game(page, 1))]).toEqual([post, []]);
});

/** It answers as GitHub's documentation describes the comments of an issue, with its paging and its limit. */
async function standInForGitHub(bodies) {
  const github = { requestsLeft: 60, cookies: [] };
  const server = createServer((request, response) => {
    const address = new URL(request.url, `http://${request.headers.host}`);
    const [page, size] = [Number(address.searchParams.get("page") ?? 1), Number(address.searchParams.get("per_page"))];
    const link = (number, relation) =>
      `<${address.origin}${address.pathname}?per_page=${size}&page=${number}>; rel="${relation}"`;
    const last = Math.ceil(bodies.length / size);
    const links = [page > 1 && link(page - 1, "prev"), page < last && link(page + 1, "next"), link(last, "last")];
    github.cookies.push(request.headers.cookie);
    const isRefused = github.requestsLeft-- <= 0;
    response.writeHead(isRefused ? 403 : 200, {
      "access-control-allow-origin": "*",
      "access-control-expose-headers": "ETag, Link, X-RateLimit-Remaining",
      "x-ratelimit-remaining": Math.max(0, github.requestsLeft),
      link: links.filter(Boolean).join(", "),
    });
    const comments = bodies.slice((page - 1) * size, page * size).map((body, id) => ({ id, body }));
    response.end(JSON.stringify(isRefused ? { message: "API rate limit exceeded" } : comments));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${server.address().port}/repos/a/b/issues/1/comments?per_page=100`;
  return Object.assign(github, { address, close: () => server.close() });
}

test("GitHub's pages are all read, and past its limit the last table stays", async ({
  browser,
  context,
  page,
  site,
  game,
}) => {
  const plain = site.embed(cupTag());
  const [first, last] = [await resultOf(browser, plain, "First", 1), await resultOf(browser, plain, "Last", 2)];
  const github = await standInForGitHub([`Hi\r\n${first.code}`, ...Array(240).fill("Nice post"), last.line]);
  await context.addCookies([{ name: "session", value: "secret", url: github.address }]);
  await page.goto(site.embed(cupTag({ "entries-url": github.address })));
  expect(await names(await game.ready())).toEqual(["Last", "First"]);
  expect(github.cookies).toEqual([undefined, undefined, undefined]);

  github.requestsLeft = 1;
  expect(await names(await game.reload())).toEqual(["Last", "First"]);
  await expect(game.text("newer results may be missing")).toBeVisible();
  github.close();
});

test("past a limit the table says that it is partial, and without comments it is still a challenge", async ({
  browser,
  page,
  site,
  game,
}) => {
  const { code } = await resultOf(browser, site.embed(cupTag()), "Mina", 1);
  site.files.set("/long.txt", `${"word ".repeat(1_700_000)}${code} ${"word ".repeat(1_700_000)}`);
  for (const [attributes, found, note] of [
    [{ "entries-url": "long.txt" }, ["Mina"], "This table is partial"],
    [{ "entries-url": "missing.txt" }, [], "The comments could not be read."],
    [{ entries: "#[" }, [], "The comments could not be read."],
    [{}, [], "Send your result to the others"],
  ]) {
    await page.goto(site.embed(cupTag(attributes)));
    expect(await names(await game.ready())).toEqual(found);
    await expect(game.text(note)).toBeVisible();
    await expect(game.button("Play")).toBeEnabled();
  }
});

test("as a query parameter, the address of the comments must be on the game's own origin", async ({
  browser,
  site,
  game,
}) => {
  const { code } = await resultOf(browser, site.embed(cupTag()), "Mina", 1);
  site.files.set("/results.txt", code);
  await game.open(site, { ...CUP, "entries-url": `${site.blog}/results.txt` });
  expect([await names(game), site.requests.includes("/results.txt")]).toEqual([[], false]);
  expect(await names(await game.open(site, { ...CUP, "entries-url": "/results.txt" }))).toEqual(["Mina"]);
});

test("shareCode is short, has the name, and opens as a replay with the same end", async ({ page, site, game }) => {
  await (await game.open(site, { rules: "modern", mode: "versus" })).start();
  await game.bot(30);
  await game.menu("Pause", "End game");
  const [code, played] = await game.run((element) => [element.shareCode, element.state]);
  expect(code.length).toBeLessThanOrEqual(80 + 4 * (played.blocks + played.rival.blocks));
  await page.goto(`${site.game}index.html#replay=${code}`);
  await (await game.ready()).run((element) => element.seek(Infinity));
  const { board, score, timeMs, rival } = played;
  expect(await game.state()).toMatchObject({ board, score, timeMs, rival });
});

test.describe("a writer on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("makes a contest with the preview and Copy in sight, and tries a comment", async ({ browser, page, site }) => {
    await page.goto(`${site.game}builder.html`);
    await page.getByLabel("A contest").check();
    await page.getByLabel("Title").fill("Autumn cup");
    await expect(page.locator("select option:empty")).toHaveCount(0);
    await page.locator("form [name=mode]").selectOption("Marathon");
    await page.getByLabel("Your blog").selectOption("utterances");
    await page.getByLabel("The address of the comments").fill("https://github.com/mina/blog/issues/7#issuecomment-1");
    await expect(page.getByLabel("Your snippet")).toHaveValue(
      /entries-url="https:..api.github.com.repos.mina.blog.issues.7.comments/,
    );
    await page.getByLabel("Your blog").selectOption("wordpress");
    await page.getByText("More", { exact: true }).click();
    await page.getByLabel("Markdown").scrollIntoViewIfNeeded();
    const copy = page.getByRole("button", { name: "Copy", exact: true }).last();
    for (const part of [copy, page.locator("#preview")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await copy.click();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    expect(snippet).toContain('entries="#comments, .wp-block-comments"');

    const { line } = await resultOf(browser, site.post(snippet), "Mina", 1);
    await page.getByLabel("Try it: play the preview").fill(line);
    await expect(page.locator("#tried")).toContainText("It works.");
    await page.getByLabel("Title").fill("Another cup");
    await expect(page.locator("#tried")).toContainText("There is no result of this contest");
  });
});
