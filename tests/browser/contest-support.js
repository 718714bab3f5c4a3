import { Game, expect, tag } from "./support.js";

export const CUP = { contest: "Autumn cup", rules: "modern" };
export const cupTag = (more) => tag({ ...CUP, ...more });

export const table = (game) => game.element.locator(".standings tbody tr");
export const names = (game) => game.run(async (element) => (await element.standings()).map(({ name }) => name));

/** A new reader drops some blocks in the post's contest, and copies the line. More blocks score more. */
export async function resultOf(browser, address, name, blocks, index = 0) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  await page.goto(address);
  const game = await new Game(page, index).ready();
  await game.menu("Play");
  await game.keys(...Array(blocks).fill("Space"));
  await game.menu("Pause", "End game", "Copy my result");
  await game.name().fill(name);
  await game.keys("Enter");
  await expect(game.text("Copied.")).toBeVisible();
  const line = await page.evaluate(() => navigator.clipboard.readText());
  return { line, code: line.split("chagok=")[1], page, game };
}
