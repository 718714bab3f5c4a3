import { expectNoViolations } from "./axe.js";
import { EXPORTS } from "./chat-forms.js";
import { names } from "./contest-support.js";
import { Game, PHONE, download, expect, storedRecords, tag, test } from "./support.js";
import { runTool } from "../../scripts/site/native.js";

/** A Sunday, so that a whole week lies behind it. */
const NOW = new Date("2030-01-06T12:00:00Z");
const TODAY = Math.floor(NOW / 86_400_000);
/** Working out the five rivals' games takes seconds of CPU. The bench judges its speed. */
const AFTER_RIVALS = { timeout: 30_000 };
const HOSTILE = "<img src=x onerror=alert(1)>";

const dailies = (days, ...friends) => runTool("dailies", String(TODAY - days + 1), String(days), ...friends);
const linkOf = (site, { code }) => `${site.game}index.html#replay=${code}`;
const rows = (game) => game.element.locator(".table tbody tr");
const report = (game) => game.element.locator(".chat").getByRole("status");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function paste(game, text) {
  await game.page.evaluate((chat) => navigator.clipboard.writeText(chat), text);
  await game.element.locator(".chat textarea").press("ControlOrMeta+v");
  await game.element.locator("[data-do=read-chat]").click();
}

async function newBrowser(browser, locale = "en-GB") {
  const context = await browser.newContext({ ...PHONE, locale, permissions: ["clipboard-read", "clipboard-write"] });
  await context.clock.setFixedTime(NOW);
  return new Game(await context.newPage());
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ context }) => context.clock.setFixedTime(NOW));

test("three phones trade a week by links and pastes, and keep the same table", async ({ browser, site }) => {
  test.slow();
  const results = dailies(7, "하나", HOSTILE, "Sam");
  const chatOf = (some) => some.map((result) => `[Sam] my secret plans\n${linkOf(site, result)}`).join("\n");
  const sum = (friend) => results.filter(({ name }) => name === friend).reduce((all, { score }) => all + score, 0);
  const week = ["하나", HOSTILE, "Sam"].map((name) => ({ name, sum: sum(name) })).sort((a, b) => b.sum - a.sum);
  const openWeek = async (game) => {
    await game.open(site);
    for (const button of [".doors [value=daily]", "[data-do=daily-tab][value=week]"]) {
      await game.element.locator(button).click();
    }
  };
  const expectWeek = async (game) => {
    await expect(rows(game).locator("bdi")).toHaveText(week.map(({ name }) => name));
    await expect(rows(game).locator("td:nth-child(3)")).toHaveText(week.map(({ sum }) => sum.toLocaleString("en")));
  };

  const phones = [await newBrowser(browser), await newBrowser(browser, "ko-KR"), await newBrowser(browser)];
  for (const [index, game] of phones.entries()) {
    const byLink = results.slice(index * 4, index * 6);
    for (const result of byLink) {
      await game.page.goto(linkOf(site, result));
      await expect.poll(async () => names(await game.ready())).toContain(result.name);
    }
    await openWeek(game);
    await game.element.locator(".table-tools [data-do=add-results]").click();
    await paste(game, chatOf(index === 1 ? results.toReversed() : results));
    await expect(report(game)).toHaveText(new RegExp(`${21 - byLink.length}\\D+${byLink.length}\\D+0`));
    await expectWeek(game);
    await openWeek(game);
    await expectWeek(game);
  }

  const [first] = phones;
  await (await first.open(site)).menu("Game", "My games", "Backup");
  const backup = await download(first.page, () => first.menu("Export"));
  const stored = JSON.stringify([
    await storedRecords(first.page),
    await first.page.evaluate(() => ({ ...localStorage })),
  ]);
  expect(stored + backup).not.toContain("secret");
  const fresh = await (await newBrowser(browser)).open(site);
  await fresh.chooseFile("backup.json", backup);
  await expect(fresh.text("New results in tables: 21.")).toBeVisible();
  await openWeek(fresh);
  await expectWeek(fresh);
});

test("reads a chat as each app exports it", async ({ site, game }) => {
  const forms = Object.entries(EXPORTS);
  const results = dailies(1, ...forms.map(([name]) => name));
  await (await game.open(site)).menu("Game", "Daily", "This week", "Add results");
  for (const [index, [name, write]] of forms.entries()) {
    await game.chooseFile(name, write(linkOf(site, results[index])));
    await expect(rows(game), name).toHaveCount(index + 1);
    await expect(report(game), name).toHaveText("1 new, 0 already known, 0 unreadable.");
  }
  await game.chooseFile("cut.zip", EXPORTS["WhatsApp Chat.zip"](linkOf(site, results[0])).subarray(0, 400));
  await expect(game.text("cut.zip cannot be opened. It is damaged")).toBeVisible();
});

test("counts damaged codes, and keeps a long paste out of the field", async ({ site, game }) => {
  const [{ code }] = dailies(1, "Mina");
  await (await game.open(site)).menu("Game", "Daily", "Add results");
  await game.field("Results").fill("Hello");
  await game.menu("Add");
  await expect(report(game)).toContainText("No results were found.");
  await game.page.evaluate(
    (chat) => navigator.clipboard.writeText(chat),
    `${"talk ".repeat(99_999)} ${code} ${code} ${code.slice(0, -9)}`,
  );
  await game.field("Results").press("ControlOrMeta+v");
  await expect(game.field("Results")).toHaveValue("[A long chat. Press Add.]");
  await game.menu("Add");
  await expect(report(game)).toHaveText("1 new, 0 already known, 1 unreadable.");
});

test("a link in a new tab reaches the open table, which can be shared, and loses a row for good", async ({
  page,
  context,
  site,
  game,
}) => {
  const [mina] = dailies(1, "Mina");
  await (await game.open(site)).menu("Game", "Daily");
  await expect(rows(game).filter({ hasText: "rival" })).toHaveCount(5);
  const tab = new Game(await context.newPage());
  await tab.page.goto(linkOf(site, mina));
  await tab.menu("See the table");
  await expect(tab.button("Race Thimble")).toBeEnabled(AFTER_RIVALS);
  await expectNoViolations(tab.page, "the day's table");
  await expect(rows(game)).toHaveText(await rows(tab).allTextContents(), AFTER_RIVALS);
  await tab.page.close();

  await game.menu("Share the table");
  await expect
    .poll(() => clipboard(page))
    .toContain(`Daily 2030-01-06\n1. Mina ${mina.score.toLocaleString("en")}\n${site.game}`);
  const picture = await download(page, () => game.menu("Save the picture"));
  expect([picture.readUInt32BE(16), picture.length > 10_000]).toEqual([1200, true]);

  await game.menu("Remove this row", "Remove");
  await expect(game.button("Add results")).toBeFocused();
  await expect(rows(game)).toHaveCount(5);
  await page.goto(linkOf(site, mina));
  expect(await names(await game.ready())).toEqual([]);
});

test("a browser with no share sheet copies the table without waiting for its picture", async ({ page, site, game }) => {
  const [{ code }] = dailies(1, "Mina");
  await page.route("**/postcard-*.js", () => {});
  await (await game.open(site)).menu("Game", "Daily", "This week", "Add results");
  await paste(game, code);
  await game.menu("Done", "Share the table");
  await expect.poll(() => clipboard(page)).toContain("1. Mina");
});

test("a contest that is made in the game has a link, a QR code and a table for a projector", async ({
  page,
  context,
  browser,
  site,
  game,
}) => {
  await (await game.open(site)).menu("Game", "New contest");
  await game.field("Title").fill("3반 & friends #1");
  await expect(game.element.getByRole("img", { name: "QR code" }).locator("path")).toHaveAttribute("d", /^M/);
  await expectNoViolations(page, "New contest");
  const link = await game.field("The contest's link").inputValue();

  const pupil = await newBrowser(browser);
  await pupil.page.goto(link);
  await (await pupil.ready()).menu("Play");
  await expect.poll(pupil.phase).toBe("playing");
  await pupil.keys("Space", "Space");
  await pupil.menu("Pause", "End game", "Copy my result");
  await pupil.name().fill("Jo");
  await pupil.keys("Enter");
  await expect(pupil.text("Copied.")).toBeVisible();
  const line = await clipboard(pupil.page);

  const [opened] = await Promise.all([context.waitForEvent("page"), game.menu("Open the contest")]);
  const teacher = await new Game(opened).ready();
  await teacher.menu("Add results");
  await teacher.field("Results").fill(line);
  await teacher.menu("Add", "Done", "Full screen, for a projector");
  await expect(teacher.element.getByRole("dialog").getByRole("heading", { name: "3반 & friends #1" })).toBeVisible();
  await expect(rows(teacher).locator("bdi")).toHaveText(["Jo"]);
  await expect
    .poll(() =>
      rows(teacher)
        .locator("bdi")
        .evaluate((name) => parseFloat(getComputedStyle(name).fontSize)),
    )
    .toBeGreaterThan(24);

  await page.goto(line.split(" ").at(-1));
  expect(await names(await game.ready())).toEqual(["Jo"]);
});

test("on a phone on its side, a new contest's QR code is in sight beside its fields", async ({ page, site, game }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await (await game.open(site)).menu("Game", "New contest");
  await game.field("Title").fill("Office cup");
  await expect(game.element.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expect(game.field("Title")).toBeInViewport({ ratio: 1 });
});

test("Done adds a chat that was pasted and not yet added", async ({ site, game }) => {
  const [{ code }] = dailies(1, "Mina");
  await (await game.open(site)).menu("Game", "Daily", "This week", "Add results");
  await game.field("Results").fill(code);
  await game.menu("Done");
  await expect(rows(game).locator("bdi")).toHaveText(["Mina"]);
  await expect(game.element.locator(".notice")).toContainText("1 new, 0 already known");
});

test("on a phone on its side, the Daily opens at its top and has its buttons in sight", async ({
  site,
  game,
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await game.open(site, "?rules=modern&mode=daily");
  await game.start();
  await expect.poll(game.phase).toBe("playing");
  await game.lose();
  await game.menu("Game", "Daily", "Add results");
  await paste(
    game,
    dailies(1, "Ana", "Bo", "Cy")
      .map(({ code }) => code)
      .join(" "),
  );
  await expect(rows(game)).toHaveCount(9);
  await expect(rows(game).nth(3)).toBeInViewport();
  await game.menu("Done");

  const body = game.element.locator(".panel-body");
  await game.element.locator("[data-do=share-day]").click();
  await body.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  expect(await body.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  await game.keys("Escape");
  for (const part of [".day h3", ".day-score", "[data-do=daily-tab][value=day]", ".table [aria-current] th"]) {
    await expect(game.element.locator(part)).toBeInViewport({ ratio: 0.9 });
  }
  const tools = await game.element.locator(".table-tools").boundingBox();
  for (const part of [game.button("Ranks"), game.text("Only Modern earns medals.")]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(tools.y);
  }
});

test("in an article on a phone on its side, no button of the Daily covers another part", async ({
  site,
  game,
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 390 });
  await page.goto(site.embed(`<article style="width:640px">${tag({ rules: "modern", mode: "daily" })}</article>`));
  await (await game.ready()).menu("Play");
  await expect.poll(game.phase).toBe("playing");
  await game.lose();
  await game.menu("Game", "Daily");
  await expect(game.button("Race Thimble")).toBeEnabled(AFTER_RIVALS);

  const parts = ["[data-do=share-day]", ".table", "[data-do=daily-ranks]", ".table-tools"];
  const [share, table, ranks, tools] = await Promise.all(parts.map((part) => game.element.locator(part).boundingBox()));
  expect(share.x + share.width).toBeLessThan(table.x);
  expect(ranks.y + ranks.height).toBeLessThan(tools.y);
});
