import { PHONE, TKI, centre, diagram, download, expect, tag, test } from "./support.js";

const CONTEST = { contest: "Autumn cup", rules: "retro", mode: "ultra", level: 3, entries: "#talk" };
const snippet = (page) => page.getByLabel("Your snippet");
const choose = (page, kind) => page.locator(`[name=kind][value=${kind}]`).check();

async function paste(page, text) {
  await page.locator("main > details").evaluate((details) => (details.open = true));
  await page.getByLabel("A snippet, a link").fill(text);
  await page.getByRole("button", { name: "Open it" }).click();
}

async function openWith(page, site, text) {
  await page.goto("about:blank");
  await page.goto(`${site.game}builder.html`);
  await expect(snippet(page)).toHaveValue(/chagok/);
  await paste(page, text);
  await expect(page.locator("#paste-said")).toHaveText(/^Opened|several tags/);
  await expect(page.getByLabel("A snippet, a link")).toHaveValue("");
}

test("the form takes nothing until its words have come, since its address then fills it", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.rewrite = async (path, reply) => (path.includes("builder-en") && (await held), reply);
  await page.goto(`${site.game}builder.html#kind=contest&contest=Cup`);
  const title = page.locator("[name=contest]");
  await expect(title).toBeAttached();
  await expect(page.locator("main :is(input, textarea, select)").filter({ visible: true })).toHaveCount(0);
  const typing = title.fill("Autumn cup");
  release();
  await typing;
  await expect(snippet(page)).toHaveValue(/contest="Autumn cup"/);
});

test("each kind keeps its own values, also over a reload", async ({ page, site }) => {
  await openWith(page, site, tag(CONTEST));
  const contest = await snippet(page).inputValue();
  for (const kind of ["puzzle", "game", "diagram"]) await choose(page, kind);
  await page.reload();
  await choose(page, "contest");
  await expect(snippet(page)).toHaveValue(contest);

  await openWith(page, site, diagram({ board: TKI }));
  await choose(page, "puzzle");
  await expect(snippet(page)).toHaveValue(new RegExp(`rules="modern" board="${TKI}".* gravity="off"`));
});

test("a change that makes another contest is warned of, and can be put back", async ({ page, site }) => {
  await openWith(page, site, tag(CONTEST));
  const posted = await snippet(page).inputValue();
  const warning = page.locator("#other-contest");
  await expect(warning).toBeHidden();
  for (const change of [
    () => page.getByLabel("Title").fill("Winter cup"),
    () => page.locator("form [name=rules]").selectOption("modern"),
  ]) {
    await change();
    await warning.getByRole("button").click();
    await expect(snippet(page)).toHaveValue(posted);
  }
});

test("a contest has a picture, and says what a pasted frame or address has left out", async ({ page, site }) => {
  await openWith(page, site, tag(CONTEST));
  await page.getByLabel("Your blog").selectOption("picture");
  expect(String(await download(page, () => page.locator("#save-picture").click()))).toContain("PNG");

  await openWith(page, site, tag({ contest: "Cup", "entries-url": "https://blog.example/comments" }));
  await openWith(page, site, page.url());
  await expect(page.locator("#no-comments")).toBeVisible();
  await expect(page.locator("form [name=mode] option:checked")).not.toHaveText(/reader's choice/);
});

test("a paste that is no embed gets a sentence about what it is, and a new fumen opens on its first page", async ({
  page,
  site,
}) => {
  await openWith(page, site, diagram({ fumen: "v115@vhCRQJUmBKpB", page: 3 }));
  await paste(page, "v115@vhB3JJUsB");
  await expect(snippet(page)).toHaveValue(/fumen="v115@vhB3JJUsB">/);
  for (const [text, sentence] of [
    ["120 in Autumn cup https://blog.example/post#chagok=Sgk1004abcd12345xxxxxxxxxxxxxx", /result/],
    ["https://blog.example/post", /address/],
  ]) {
    await paste(page, text);
    await expect(page.locator("#paste-said")).toHaveText(sentence);
  }
});

test("a quick drag paints a line", async ({ page, site }) => {
  await openWith(page, site, diagram({ board: "X........./........../X........." }));
  await page.locator("#painter").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator("#painter").boundingBox();
  await page.mouse.move(x + width * 0.05, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.95, y + 8);
  await page.mouse.up();
  await expect(snippet(page)).toHaveValue(/board="([A-Z])\1{9}\//);
});

// Each kind has a test, and so a process, of its own. Chromium gives a process 124 wasm memories, and frees those of
// earlier pages late, so a hundred quick loads in one tab can run out of them.
for (const [index, kind] of ["game", "contest", "puzzle", "diagram"].entries()) {
  test(`whatever it writes for a ${kind}, on any platform, is written again the same once pasted back`, async ({
    page,
    site,
  }) => {
    test.slow();
    let seed = 11 + index;
    const pick = (values) => values[(seed = (seed * 48271) % 2147483647) % values.length];
    const choices = {
      rules: ["classic", "modern", "retro"],
      mode: ["sprint", "ultra", "dig"],
      contest: ["Autumn cup", '가을 & "겨울" (1)', "50% + #1"],
      seed: ["", "a b"],
      theme: ["", "dark"],
      "entries-order": ["", "newest"],
      height: ["", "480"],
    };
    await page.goto(`${site.game}builder.html`);
    const platforms = await page.locator("[name=platform] option").evaluateAll((all) => all.map(({ value }) => value));
    for (const platform of platforms) {
      await page.goto("about:blank");
      await page.goto(`${site.game}builder.html`);
      await page.getByText("More", { exact: true }).click();
      await choose(page, kind);
      await page.getByLabel("Your blog").selectOption(platform);
      for (const [name, values] of Object.entries(choices)) {
        const [field, value] = [page.locator(`form [name=${name}]`), pick(values)];
        if (!(await field.isVisible()) || (name === "rules" && kind === "puzzle")) continue;
        await ((await field.evaluate((part) => part.matches("select")))
          ? field.selectOption(value)
          : field.fill(value));
      }
      const written = await snippet(page).inputValue();
      // A diagram's picture holds nothing to paste back.
      if (written.includes("diagram.png")) continue;
      await openWith(page, site, written);
      await expect(snippet(page), `${kind} for ${platform}`).toHaveValue(written);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("Copy stays under the finger after the preview has been played", async ({ page, site, game }) => {
    await page.goto(`${site.game}builder.html`);
    await game.button("Play").tap();
    const copy = page.locator("#taking").getByRole("button", { name: "Copy" });
    await copy.scrollIntoViewIfNeeded();
    const before = await centre(copy);
    await page.touchscreen.tap(before.x, before.y);
    await expect(page.locator("#said")).toHaveText(/Copied/);
    expect(await centre(copy)).toEqual(before);
  });
});

test("the contest that was copied last is the one to go back to", async ({ page, site }) => {
  await openWith(page, site, tag(CONTEST));
  await page.locator("form [name=rules]").selectOption("modern");
  await snippet(page).dispatchEvent("copy");
  const posted = await snippet(page).inputValue();
  await page.getByLabel("Title").fill("Autumn cup!");
  await page.locator("#other-contest").getByRole("button").click();
  await expect(snippet(page)).toHaveValue(posted);
});

test("an escaped post with two tags opens its first, on the platform of its feed", async ({ page, site }) => {
  const feed = "/?rest_route=/wp/v2/comments";
  await openWith(page, site, (tag({ contest: "Cup", "entries-url": feed }) + tag()).replaceAll("<", "&lt;"));
  await expect(page.locator("#paste-said")).toHaveText(/several tags/);
  await expect(page.getByLabel("Your blog")).toHaveValue("wordpress");
  expect(await snippet(page).inputValue()).toContain(`entries-url="${feed}"`);
});
