import { readFileSync } from "node:fs";
import { paste } from "./builder-support.js";
import { PCO, TKI, diagram, download, expect, replays, tag, test } from "./support.js";

const script = (page) => page.getByLabel("Script");

test("loses no painting to fewer rows, other rules, a wipe or a reload", async ({ page, site }) => {
  await paste(page, site, tag({ rules: "modern", board: TKI, target: ".TTT....../..T.......", queue: "T", seed: 4 }));
  await expect(page.locator("#verdict")).toHaveText("It can be solved.");
  const before = await script(page).inputValue();
  expect(before).toContain(`board="${TKI}" target=".TTT....../..T......." queue="T"`);
  expect(before).toContain('seed="4"');
  await page.getByLabel("Rows", { exact: true }).fill("1");
  for (const rules of ["Console", "Modern"]) await page.locator("form").getByLabel("Rules").selectOption(rules);
  for (const name of ["Wipe the board", "Undo"]) await page.locator("form").getByRole("button", { name }).click();
  await page.reload();
  await expect(script(page)).toHaveValue(before);
});

test("takes an empty value in its address, and keeps a diagram in play as it is restyled", async ({ page, site }) => {
  await page.goto(`${site.game}builder.html#rules=&kind=diagram&play=on`);
  await page.getByRole("button", { name: "Try it" }).click();
  await page.getByText("More", { exact: true }).click();
  await page.locator("form [name=theme]").selectOption("dark");
  await expect(page.locator("#preview > chagok-diagram")).toHaveAttribute("theme", "dark");
  await expect(page.locator("#preview > chagok-diagram")).toHaveAttribute("data-playing");
});

test("gives the share of a pattern's queues that can be solved", async ({ page, site }) => {
  await paste(page, site, tag({ rules: "modern", board: "XXXXXX....", queue: "*p2", goal: "clear:1" }));
  await expect(page.locator("#verdict")).toHaveText(
    "12 of its 42 queues can be solved, with any turn that the rules have: 28.6%.",
  );
});

test("saves a diagram as SVG and PNG", async ({ page, site }) => {
  await paste(page, site, diagram({ board: PCO, cell: 20 }));
  await page.locator("#preview chagok-diagram svg").waitFor();
  const save = (name) => download(page, () => page.getByRole("button", { name }).click());
  expect(String(await save("Save as SVG"))).toMatch(/^<svg xmlns.* width="200" height="100".*cloth-Z/);
  const png = await save("Save as PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20), png.length > 10_000]).toEqual([600, 300, true]);
});

test("saves one file with the options built in", async ({ page, site, game }) => {
  await paste(page, site, `${site.game}index.html?rules=console&mode=dig&level=3`);
  await expect(script(page)).toHaveValue(/mode="dig"/);
  site.files.set(
    "/one.html",
    String(await download(page, () => page.getByRole("button", { name: "Save the HTML file" }).click())),
  );
  await page.goto(`${site.blog}/one.html`);
  expect(await (await game.ready()).state()).toMatchObject({ rules: "console", mode: "dig", level: 3 });
});

const FUMEN = "v115@vhCRQJUmBKpB";
const LOOKS = {
  theme: ["dark", "Light", "auto"],
  look: ["original", "patchwork"],
  lang: ["ko", "ko-KR"],
  id: ["first"],
};
const GAME = {
  ...LOOKS,
  seed: ["a", " a b ", "x&amp;y"],
  muted: ["", "false"],
  save: ["off"],
  online: [""],
  relays: ["wss://a.example.org wss://b.example.org"],
  rtc: ["{&quot;iceServers&quot;:[]}"],
  home: ["https://example.org/chagok/"],
  gravity: ["on", "off"],
  style: ["height:500px", "--chagok-accent: teal", "height: 80vh;--chagok-radius:0"],
};
const POSITION = { board: [TKI, "|XXXXXX....|&#10;|__________|", "GGGG______"], queue: ["T", "T,*;I,*", "TI&#10;OS"] };
const FAMILIES = [
  [
    tag,
    {},
    {
      ...GAME,
      rules: ["Console", "retro", "games/chagok/rules/pentomino.json"],
      mode: ["dig", "daily", "versus"],
      level: ["3"],
      rival: ["2"],
      demo: ["false"],
    },
  ],
  [
    tag,
    { rules: "modern" },
    {
      ...GAME,
      ...POSITION,
      goal: ["lines:1", "clear:4"],
      hold: ["I"],
      mode: ["practice"],
      target: ["......OO../......OO../........../........../.........."],
    },
  ],
  [
    tag,
    { contest: "A cup" },
    { ...LOOKS, mode: ["sprint", "dig"], lines: ["20"], level: ["3"], seed: ["a"], entries: ["#talk"] },
  ],
  [tag, { board: "XXXX........" }, GAME],
  [tag, { fumen: FUMEN }, { ...GAME, ...POSITION, page: ["2"] }],
  [tag, { replay: replays()[0].code }, LOOKS],
  [
    diagram,
    {},
    {
      ...LOOKS,
      ...POSITION,
      target: ["....TTT...", "XX........"],
      goal: ["lines:1"],
      rows: ["5"],
      cell: ["20px"],
      play: ["", "no"],
      alt: ["A “curly” one"],
      style: ["float:right"],
    },
  ],
  [diagram, { fumen: FUMEN }, { ...LOOKS, page: ["2"], rows: ["3"], board: [TKI], play: [""] }],
];

function* randomTags(count) {
  let seed = 7;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let index = 0; index < count; index++) {
    const [write, fixed, choices] = FAMILIES[index % FAMILIES.length];
    const chosen = Object.entries(choices).filter(() => below(5) < 2);
    yield write({
      ...fixed,
      ...Object.fromEntries(chosen.map(([name, values]) => [name, values[below(values.length)]])),
    });
  }
}

/** This runs in the page, and returns all that a reader or a script could tell of the element. */
async function meaningOf(html) {
  document.body.innerHTML = html;
  const outer = document.querySelector("chagok-game, chagok-diagram");
  await outer.ready;
  const { width, height, cssFloat } = getComputedStyle(outer);
  const seen = [outer.id, width, height, cssFloat, outer.state];
  if (outer.matches("chagok-diagram")) {
    seen.push(outer.shadowRoot.innerHTML);
    outer.shadowRoot.querySelector(".try")?.click();
  }
  const game = outer.shadowRoot.querySelector("chagok-game") ?? (outer.matches("chagok-game") && outer);
  if (!game) return seen;
  await game.ready;
  const root = game.shadowRoot.querySelector(".game");
  const colors = ["--accent", "border-radius"].map((name) => getComputedStyle(root).getPropertyValue(name));
  game.start();
  const { block, next, hold, rules, mode, level, board } = game.state;
  const blocks = game.matches("[seed], [contest]") || mode === "daily" ? [block, next, board] : [];
  const words = ["[part=caption]", "[data-text=opponent-name]"].map((part) => root.querySelector(part).textContent);
  return [
    ...seen.slice(0, 4),
    seen[5],
    root.lang,
    root.dataset.flags,
    root.querySelector("a").href,
    colors,
    words,
    blocks,
    hold,
    rules,
    mode,
    level,
  ];
}

// In three parts, since a hundred quick loads in one tab can run Chromium out of wasm memories.
for (const first of [0, 14, 28]) {
  test(`any valid tag means the same once it has been opened, reloaded and written again, from tag ${first}`, async ({
    browser,
    page,
    site,
  }) => {
    test.slow();
    site.rewrite = (path, reply) =>
      path.endsWith("/pentomino.json") ? { body: readFileSync("www/rules/pentomino.json") } : reply;
    // Behind a second tab of its window, Chromium gives a page about one frame a second, and each click waits for two.
    const post = await browser.newPage();
    await post.goto(site.embed(""));
    for (const given of [...randomTags(42)].slice(first, first + 14)) {
      await page.goto("about:blank");
      await paste(page, site, given);
      await expect(page.getByLabel("A snippet, a link")).toHaveValue("");
      await page.reload();
      await expect(script(page)).toHaveValue(/chagok-/);
      const written = await script(page).inputValue();
      const unsaved = (html) => html.replace(/<chagok-game(?![^>]* save=)/, '$& save="off"');
      expect(await post.evaluate(meaningOf, unsaved(written)), `${given}\n${written}`).toEqual(
        await post.evaluate(meaningOf, unsaved(given)),
      );
    }
    await post.close();
  });
}

test("what is seen decides, and a typed height outlasts another kind", async ({ page, site }) => {
  await paste(page, site, diagram({ board: TKI, rows: 5, queue: "T", goal: "tspin:2" }));
  await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("5");
  await page.getByLabel("Rows", { exact: true }).fill("7");
  await page.getByRole("textbox", { name: "Queue" }).fill("");
  await expect(script(page)).toHaveValue(new RegExp(`<chagok-diagram board="${TKI}" goal="tspin:2" rows="7">`));
  await page.getByLabel("A game").check();
  await page.getByLabel("Height").fill("470");
  await page.getByLabel("A puzzle").check();
  await expect(script(page)).toHaveValue(/height:470px/);
});

test("it opens its own address, and a fumen among words", async ({ page, site }) => {
  await paste(page, site, `see ${FUMEN} for the opener`);
  await expect(script(page)).toHaveValue(new RegExp(`fumen="${FUMEN}"`));
  const [address, snippet] = [page.url(), await script(page).inputValue()];
  await page.goto("about:blank");
  await paste(page, site, address);
  await expect(script(page)).toHaveValue(snippet);
});

test("an address cannot lead a snippet to a stranger's site", async ({ page, site }) => {
  const stranger = "https://stranger.invalid/";
  const other = `home=${stranger}&onclick=x&style=background:url(${stranger})`;
  await page.goto(
    `${site.game}builder.html#${new URLSearchParams({ rules: stranger, home: stranger, style: stranger, brought: "home style", other })}`,
  );
  await expect(script(page)).toHaveValue(/rules="classic"/);
  expect(await script(page).inputValue()).not.toMatch(/stranger|onclick/);
});

test("a diagram that is being tried can be saved, and a long survey shows its progress", async ({ page, site }) => {
  await paste(page, site, diagram({ board: PCO, play: "" }));
  await page.getByRole("button", { name: "Try it" }).click();
  expect(String(await download(page, () => page.getByRole("button", { name: "Save as SVG" }).click()))).toMatch(
    /^<svg/,
  );
  await page.getByLabel("A snippet, a link").fill(tag({ rules: "modern", target: PCO, queue: "*p7" }));
  await page.getByRole("button", { name: "Open it" }).click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  const survey = await page.locator("#preview chagok-game").evaluate((game) => {
    const answer = game.survey();
    game.remove();
    return answer;
  });
  expect(survey).toEqual({ queues: 5040, tried: 0, solved: 0, unknown: 0 });
});
