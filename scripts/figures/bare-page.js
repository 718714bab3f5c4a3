// A baseline for the game's figures: a page that only moves one square on a canvas for each key.

import { extraFiles, origin } from "./lab.js";

/** Runs in the page. */
function moveSquareOnKeys() {
  const size = 28;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const square = Object.assign(document.createElement("canvas"), { width: size, height: size });
  square.getContext("2d")?.fillRect(0, 0, size, size);
  let x = 0;
  addEventListener("keydown", (event) => {
    event.preventDefault();
    context.clearRect(x, 0, size, size);
    x = (x + size) % canvas.width;
    context.drawImage(square, x, 0);
  });
}

/** @param {import("@playwright/test").Page} page */
export async function openBarePage(page) {
  const canvas = `<canvas part="board" width="336" height="560"></canvas>`;
  extraFiles.set("/bare.html", `<!doctype html>${canvas}<script>(${moveSquareOnKeys})()</script>`);
  await page.goto(`${origin}/bare.html`);
}
