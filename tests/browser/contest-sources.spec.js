import { CUP, cupTag, names, resultOf, table } from "./contest-support.js";
import { Game, download, expect, fixture, tag, test } from "./support.js";
import { runTool } from "../../scripts/site/native.js";

/** Results of one sprint, each under its own name. Those with the same `ms` have the same time, by other moves. */
const codesOf = (...entries) =>
  runTool("entries", ...entries.map(([name, ms]) => `${ms}:${name}`)).map(({ code }) => code);
const SPRINT = { mode: "sprint", lines: 4 };
const open = async (game, site, attributes, after = "") => {
  await game.page.goto(site.embed(cupTag({ ...SPRINT, ...attributes }) + after));
  return game.ready();
};

test("of equal results the earlier stands higher, by the source's dates or else by entries-order", async ({
  site,
  game,
}) => {
  const [early, late] = codesOf(["Early", 500], ["Late", 500]);
  const dated = [
    [late, "2030-01-02T00:00:00"],
    [early, "2030-01-01T00:00:00"],
  ];
  site.files.set(
    "/wp.json",
    JSON.stringify(dated.map(([code, date]) => ({ date_gmt: date, content: { rendered: code } }))),
  );
  site.files.set(
    "/feed.xml",
    dated.map(([code, date]) => `<item><pubDate>${new Date(date).toUTCString()}</pubDate>${code}</item>`).join(""),
  );
  site.files.set("/plain.txt", `${late}\n${early}`);
  const comments = `<ol>${dated.map(([code, date]) => `<li><time datetime="${date}"></time><p>${code}</p></li>`).join("")}</ol>`;
  for (const source of [
    { "entries-url": "wp.json" },
    { "entries-url": "feed.xml" },
    { entries: "ol" },
    { "entries-url": "plain.txt", "entries-order": "newest" },
  ]) {
    expect(await names(await open(game, site, source, comments))).toEqual(["Early", "Late"]);
  }
  expect(await names(await open(game, site, { "entries-url": "plain.txt" }))).toEqual(["Late", "Early"]);
});

test("names in two Unicode forms are one, junk does not fill the limit, and files are read as they are saved", async ({
  site,
  game,
}) => {
  const [composed, apart, sam] = codesOf(["하나", 400], ["하나".normalize("NFD"), 500], ["Sam", 600]);
  const junk = Array.from({ length: 10_001 }, (_, index) => `Sgk1004${String(index).padStart(9, "0")}`);
  const wrapped = `${sam.slice(0, 30)}\r\n> ${sam.slice(30)}`;
  site.files.set("/results.txt", Buffer.from(`\uFEFF${[...junk, composed, apart, wrapped].join("\r\n")}`, "utf16le"));
  expect(await names(await open(game, site, { "entries-url": "results.txt" }))).toEqual(["하나", "Sam"]);
  await expect(game.text("partial")).toHaveCount(0);
});

test("a table that is partial, or found no comments, says so", async ({ site, game }) => {
  const [code] = codesOf(["Mina", 500]);
  site.files.set("/paged.json", JSON.stringify([{ text: code }, { text: "Hi" }]));
  site.files.set("/many.txt", codesOf(...Array.from({ length: 10_001 }, (_, index) => [index, 500])).join("\n"));
  for (const [source, after, note] of [
    [{ entries: "#nothing" }, "", "No comments were found"],
    [
      { entries: "#c" },
      `<div id="c"><button class="tt_btn_prev_more"></button><p>${code}</p></div>`,
      "This table is partial",
    ],
    [{ "entries-url": "paged.json?per_page=2" }, "", "This table is partial"],
    [{ "entries-url": "many.txt" }, "", "This table is partial"],
  ]) {
    await names(await open(game, site, source, after));
    await expect(game.text(note)).toBeVisible();
  }
});

test("rows appear as the pages of a slow feed arrive", async ({ site, game }) => {
  const [first, second] = codesOf(["First", 500], ["Second", 400]);
  let answer;
  const secondPage = new Promise((resolve) => (answer = resolve));
  const pages = { "/1.txt": { body: first, headers: { link: '</2.txt>; rel="next"' } }, "/2.txt": secondPage };
  site.rewrite = (path, reply) => pages[path] ?? reply;
  await open(game, site, { "entries-url": "1.txt" });
  await expect(table(game)).toHaveText([/First/]);
  answer({ body: second });
  await expect(table(game)).toHaveText([/Second/, /First/]);
});

test("a ticker among the comments does not have them read again", async ({ page, site, game }) => {
  const [code] = codesOf(["Mina", 500]);
  await names(
    await open(game, site, { entries: "#c" }, `<div id="c"><p id="ticker">0</p><p id="comment">${code}</p></div>`),
  );
  const reads = await game.run(async (element) => {
    let count = 0;
    const comment = document.querySelector("#comment");
    const { childNodes } = comment;
    Object.defineProperty(comment, "childNodes", { get: () => (count++, childNodes) });
    for (let tick = 0; tick < 5; tick++) {
      document.querySelector("#ticker").textContent = tick;
      await element.standings();
    }
    return count;
  });
  expect(reads).toBe(0);
  await page.locator("#comment").evaluate((comment) => (comment.textContent = "Deleted"));
  await expect(table(game)).toHaveCount(0);
});

test("a result that was posted with an earlier release still stands", async ({ page, site, game }) => {
  site.files.set("/results.txt", fixture("v5/result.txt"));
  await page.goto(site.embed(cupTag({ "entries-url": "results.txt" })));
  expect(await names(await game.ready())).toEqual(["Mina"]);
});

test("a hash route is part of a post's link, and has a saved game of its own", async ({
  browser,
  page,
  site,
  game,
}) => {
  const post = site.embed(cupTag());
  const { line } = await resultOf(browser, `${post}#/cup`, "Mina", 2);
  const link = line.split(" ").at(-1);
  expect(link).toContain(`${post}#/cup?chagok=`);
  await page.goto(link);
  await expect(game.text(/^Beat Mina's/)).toBeVisible();

  const phaseAt = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    return (await game.ready()).phase();
  };
  await phaseAt(`${post}#/cup`);
  await game.start();
  await game.act("drop");
  expect([await phaseAt(`${post}#/other`), await phaseAt(`${post}#/cup`)]).toEqual(["ready", "paused"]);
});

test("a link opens when it is escaped, when the tag comes late, and after pushState", async ({ page, site, game }) => {
  const [code] = codesOf(["Mina", 500]);
  const post = site.embed(cupTag(SPRINT));
  const challenge = game.text(/^Beat Mina's/);
  for (const ending of [`#chagok%3D${code}`, `?p=1%23chagok=${code}`]) {
    await page.goto("about:blank");
    await page.goto(post + ending);
    await expect(challenge).toBeVisible();
  }
  const insert = (html) => document.body.insertAdjacentHTML("beforeend", html);
  const empty = site.embed("", "/empty.html");
  await page.goto(`${empty}#chagok=${code}`);
  await page.evaluate(() => customElements.whenDefined("chagok-game").then(() => {}));
  await page.evaluate(insert, cupTag(SPRINT));
  await expect(challenge).toBeVisible();

  await page.goto(empty);
  await page.evaluate((link) => history.pushState(null, "", link), `/cup#chagok=${code}`);
  await page.evaluate(insert, cupTag(SPRINT));
  await expect(challenge).toBeVisible();
});

test("a link leaves the address once a game starts, and what stood around it stays", async ({ page, site, game }) => {
  const link = `chagok=${codesOf(["Mina", 500])[0]}`;
  const post = site.embed(cupTag(SPRINT));
  for (const [before, after] of [
    [`#${link}`, ""],
    [`#${link}&from=chat`, "#from=chat"],
    [`#/cup?${link}`, "#/cup"],
    [`#/cup?${link}&tab=2`, "#/cup?tab=2"],
    [`#/cup?tab=2&${link}&from=chat`, "#/cup?tab=2&from=chat"],
  ]) {
    await page.goto("about:blank");
    await page.goto(post + before);
    await expect(game.text(/^Beat Mina's/)).toBeVisible();
    await game.element.locator(".sheet .primary:visible").click();
    await expect(page).toHaveURL(post + after);
  }
});

test("a saved game is offered at the addresses that commenting leads to", async ({ page, site, game }) => {
  const post = site.embed(tag(CUP));
  await page.goto(`${post}?p=7`);
  await (await game.ready()).start();
  await game.act("drop");
  for (const more of ["replytocom=5#respond", "unapproved=9&moderation-hash=abc#comment-9"]) {
    await page.goto(`${post}?p=7&${more}`);
    expect(await (await game.ready()).state()).toMatchObject({ phase: "paused", blocks: 1 });
  }
});

test("a player with no name is asked first, and the name travels in the link and the file", async ({
  browser,
  context,
  page,
  site,
  game,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await game.open(site, { rules: "modern", seed: "1" })).start();
  await game.lose();
  await game.menu("Share");
  await expect(game.text("Copied.")).toHaveCount(0);
  await game.name().fill("Mina");
  await game.menu("Copy");
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split(/\s/).at(-1);
  const file = await download(page, () => game.menu("Save as a file"));

  const friend = new Game(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.text(/^Beat Mina's/)).toBeVisible();
  await friend.page.goto("about:blank");
  await (await friend.open(site)).chooseFile("game.chagok", file);
  await expect(friend.text("Mina").first()).toBeVisible();
  await friend.page.close();
});
