// Result links and invitations name the page, and carry nothing of the reader's.

import { CUP, cupTag, resultOf } from "./contest-support.js";
import { Game, expect, tag, test } from "./support.js";

const PRIVATE = "mc_eid=READER&token=SECRET&utm_source=mail&email=me%40example.org&t=9f3aB7c1&uuid=5e1f";
const canonical = (address) => `<link rel="canonical" href="${address}">`;
/** The relay's address is the test's own server, so that an invitation contacts nobody else. */
const online = (site, more) => tag({ online: "", relays: site.blog.replace("http", "ws"), rtc: "{}", ...more });
const invitation = async (game) => (await game.run((element) => element.invite())).split("#match=")[0];

/** Serves a post at a path that need not end in `.html`, and returns its address. */
function embedAt(site, path, body) {
  site.rewrite = (asked, reply) => (asked === path ? { ...reply, headers: { "content-type": "text/html" } } : reply);
  return site.embed(body, path);
}

/** Each has a post's address, and says whether the platform writes a canonical link. */
const PLATFORMS = [
  ["WordPress", "/?p=7", true],
  ["a WordPress page without a canonical link", "/?page_id=12", false],
  ["WordPress with pretty links", "/2026/12/cup/", true],
  ["Ghost", "/autumn-cup/", true],
  ["Hugo, also with Isso or utterances", "/posts/cup/", false],
  ["Jekyll", "/2026/12/31/cup.html", false],
  ["Tistory", "/entry/cup", true],
  ["phpBB", "/viewtopic.php?f=2&t=41", false],
  ["Gnuboard", "/bbs/board.php?bo_table=free&wr_id=15", false],
  ["MediaWiki", "/index.php?title=Autumn_cup", false],
  ["Drupal", "/?q=node/7", false],
  ["Joomla", "/index.php?option=com_content&view=article&id=12&Itemid=101", false],
  ["DokuWiki", "/doku.php?id=blog:autumn_cup", false],
  ["SMF", "/index.php?topic=41.0", false],
  ["MyBB", "/showthread.php?tid=41", false],
  ["Discuz", "/forum.php?mod=viewthread&tid=41", false],
  ["XE", "/index.php?mid=free&document_srl=415", false],
];

test("on each platform an invitation has the post's address and nothing else", async ({ page, site, game }) => {
  for (const [platform, address, hasCanonical] of PLATFORMS) {
    const [path, query] = address.split("?");
    embedAt(site, path, `${hasCanonical ? canonical(site.blog + address) : ""}${online(site)}`);
    await page.goto(`${site.blog}${path}?${[query, PRIVATE].filter(Boolean).join("&")}#reply-3`);
    expect(await invitation(await game.ready()), platform).toBe(site.blog + address);
  }
});

test("a Joomla article is named by its number alone", async ({ page, site, game }) => {
  const article = `${embedAt(site, "/index.php", online(site))}?option=com_content&view=article&id=12`;
  for (const alias of [":autumn-cup-2027", "%3Aautumn-cup"]) {
    await page.goto(`${article}${alias}&catid=8:news`);
    expect(await invitation(await game.ready())).toBe(article);
  }
});

test("a session's id in the path, and a reader's words under a common name, are left out", async ({ page, site }) => {
  const post = site.embed(online(site));
  site.rewrite = (asked, reply) =>
    asked.includes("SECRET") ? { body: site.files.get("/post.html"), headers: { "content-type": "text/html" } } : reply;
  for (const path of ["/post.html;jsessionid=SECRET", "/(S(SECRET))/post.html"]) {
    await page.goto(`${site.blog}${path}?id=mina&view=inbox&title=me%40example.org`);
    expect(await invitation(await new Game(page).ready())).toBe(post);
  }
});

test("a result meant for a comment carries no token", async ({ browser, site }) => {
  const post = site.embed(cupTag());
  const { line } = await resultOf(browser, `${post}?p=7&${PRIVATE}`, "Mina", 1);
  expect(line).toContain(` ${post}?p=7#chagok=`);
});

test("a frame's result keeps only the game's own parameters", async ({ browser, site }) => {
  const contest = `${site.game}index.html?${new URLSearchParams(CUP)}`;
  const { line } = await resultOf(browser, `${contest}&${PRIVATE}&page-url=https://stranger.invalid/`, "Mina", 1);
  expect(line).toContain(` ${contest}#chagok=`);
});

test("page-url comes first, then a canonical link to this very page", async ({ page, site }) => {
  const cases = [
    [canonical("/post.html?article=7"), {}, "/post.html?article=7"],
    [canonical("/other.html?article=7"), {}, "/post.html"],
    [canonical("https://elsewhere.invalid/post.html"), {}, "/post.html"],
    [canonical("/post.html"), { "page-url": "/read?article=7#top" }, "/read?article=7"],
  ];
  for (const [head, attributes, expected] of cases) {
    await page.goto(`${site.embed(head + online(site, attributes))}?article=7&${PRIVATE}`);
    expect(await invitation(await new Game(page).ready())).toBe(site.blog + expected);
  }
});

test("a canonical link that repeats the reader's address, or leaves out the post, is passed over", async ({
  page,
  site,
}) => {
  for (const [query, canonicalQuery = query] of [
    [`?p=7&${PRIVATE}&key=SECRET`],
    ["?p=7&to=me%40example.org&key=SECRET"],
    ["?p=7&PHPSESSID=SECRET"],
    ["?p=7&key=SECRET"],
    ["?p=7&ck_subscriber_id=1234567"],
    ["?p=7&k=9f3aB7c1"],
    ["?p=7&u=3f2b8c1e-77aa-4d10-9c55-0e6d2f41b9aa"],
    ["?p=7&gift=kQzLmXpRaFwYtBnV"],
    ["?p=7&unlocked_article_code=1.aB4.x9Kq.Zp7LwA4vB8nR"],
    ["?p=7&a8F3kQ9zL2mX7pR4"],
    ["?p=7&me@example.org"],
    ["?p=7&u=me%2540example.org"],
    ["?p=7&next=%2Fa%3Ftoken%3Dabc"],
    ["?p=7&from=SECRET", ""],
  ]) {
    const post = embedAt(site, "/index.php", canonical(`/index.php${canonicalQuery}`) + online(site));
    await page.goto(post + query);
    expect(await invitation(await new Game(page).ready()), query).toBe(`${post}?p=7`);
  }
});

test("a canonical link is followed where the reader is at that very address", async ({ page, site }) => {
  for (const query of [
    "?article=7",
    "?board=free2&seq=15",
    "?id=64b7f2c1a9e3d4001f8c2b7a",
    "?read=my-2026-cup",
    "?idxno=123&sc_section_code=S1N1",
    "?articleId=9f3aB7c1",
    "?FrontPage",
  ]) {
    const post = site.embed(canonical(`/post.html${query}`) + online(site));
    await page.goto(post + query);
    expect(await invitation(await new Game(page).ready())).toBe(post + query);
  }
});

test("a route in the fragment is kept without its parameters", async ({ page, site, game }) => {
  const post = site.embed(online(site));
  for (const [index, [fragment, route]] of [
    ["#/access_token=SECRET&token_type=bearer", "#/"],
    ["#!/cup&token=SECRET", "#!/cup"],
    ["#/cup;sid=SECRET/more", "#/cup"],
    ["#/Q&A?token=SECRET", "#/Q&A"],
  ].entries()) {
    await page.goto(`${post}?p=${index}${fragment}`);
    const link = await (await game.ready()).run((element) => element.invite());
    expect(link.split("?match=")[0]).toBe(`${post}?p=${index}${route}`);
  }
});

test("the author is told of a parameter that is left out, and links follow the page's address", async ({
  page,
  site,
  game,
}) => {
  const warnings = [];
  page.on("console", (message) => message.text().startsWith("Chagok") && warnings.push(message.text()));
  await page.goto(`${site.embed(online(site))}?article=7&utm_source=mail&token=SECRET`);
  await game.ready();
  expect(warnings).toEqual([
    "Chagok leaves these parameters out of its links: article. If the page needs one, set page-url.",
  ]);
  await page.evaluate(() => history.pushState(null, "", "/next?p=8&token=SECRET"));
  expect(await invitation(game)).toBe(`${site.blog}/next?p=8`);
});
