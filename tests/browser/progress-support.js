// Ways to earn progress as a player does, by keys alone, and to carry it to another browser. The clock must be stopped.

import { createGame } from "../../dist/engine.js";
import { COUNTDOWN_MS, Game, download, expect, stopClock } from "./support.js";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", cw: "x", ccw: "z", half: "a", hold: "c", drop: "Space" };

export const day = (game, number) => game.element.locator(".month button").nth(number - 1);
export const grouped = (score) => score.toLocaleString("en");

/** Opens the game in a browser of its own, as on another device. */
export async function onAnotherDevice(browser, site, query) {
  const page = await browser.newPage();
  await stopClock(page);
  return new Game(page).open(site, query);
}

/** Plays Modern up to a score or to its end. The bot runs outside the page, since a hint would unrank the game. */
export async function playWellUntil(game, points) {
  for (let state = await game.state(); state.phase !== "over" && state.score < points; state = await game.state()) {
    if (state.phase === "playing" && state.block) {
      const { board, block, next, hold } = state;
      const twin = await createGame({ rules: "modern", board, queue: [block.name, ...next], hold });
      await game.keys(...(await twin.hint()).map((action) => KEYS[action] ?? "ArrowDown"));
    }
    await game.page.clock.runFor(150);
  }
}

/** Ends the game from its menu, and returns the score. */
export async function endGame(game) {
  await game.menu("Game", "End game");
  if ((await game.phase()) !== "over") await game.menu("End it");
  expect(await game.phase()).toBe("over");
  return (await game.state()).score;
}

/** Begins a timed game with a button, scores at least this much in it, and returns the score. */
export async function scoreAfter(game, button, points) {
  await game.menu(button);
  await game.page.clock.runFor(COUNTDOWN_MS);
  await playWellUntil(game, points);
  return endGame(game);
}

export async function showDay(game, number) {
  await game.menu("Game", "Daily", "My quilt");
  await day(game, number).click();
  await game.page.clock.runFor(100);
}

/** Presses Watch, and returns the score at the end of that replay. */
export async function watchedScore(game) {
  await game.menu("Watch");
  await expect(game.button("Beat it")).toBeVisible();
  await game.run((element) => element.seek(Infinity));
  const { score } = await game.state();
  await game.menu("Close");
  return score;
}

export async function exportBackup(game) {
  await game.menu("Game", "My games", "Backup");
  const backup = await download(game.page, () => game.menu("Export"));
  await game.menu("Close");
  return backup;
}

export async function importBackup(game, backup) {
  await game.chooseFile("backup.json", backup);
  await game.page.clock.runFor(100);
  await expect(game.text("Imported.").first()).toBeVisible();
  await game.menu("Dismiss");
}
