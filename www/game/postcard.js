// Draws the picture that goes with a shared result or a shared table, under the seal (the logo).

import { find } from "./markup.js";

/**
 * @typedef {object} PostcardWords
 * @property {string} title
 * @property {string} game
 * @property {string} home the address of the game
 */

/** @typedef {(text: string, font: string, x: number, baseline: number, width: number) => void} Write */

const WIDTH = 1200;
const HEIGHT = 630;
const TEXT_LEFT = 620;
const TEXT_WIDTH = 520;
const BORDER_INSET = 20.5;
/** The room for the seal, to the left of the title. */
const TITLE_INDENT = 104;
/** Where a table's columns begin and end, and the height of its rows. */
const TABLE = { rank: 60, name: 112, nameWidth: 265, right: 540, statWidth: 150, row: 54 };
const SCHEME_AND_INDEX_PAGE = /^\w+:\/\/|\/(index\.html)?$/g;

export default {
  /** @type {(root: HTMLElement, words: PostcardWords & { stat: string }) => HTMLCanvasElement} */
  result: (root, words) =>
    draw(root, ".postcard.of-result", words, (context, write) => {
      const quilt = /** @type {HTMLCanvasElement} */ (find(root, ".off-stage canvas"));
      context.drawImage(quilt, Math.floor((TEXT_LEFT - quilt.width) / 2), Math.floor((HEIGHT - quilt.height) / 2));
      write(words.stat, "300 150px", TEXT_LEFT, 370, TEXT_WIDTH);
    }),

  /** @type {(root: HTMLElement, words: PostcardWords, rows: string[][]) => HTMLCanvasElement} */
  table: (root, words, rows) =>
    draw(root, ".postcard.of-table", words, (context, write) => {
      const [leadersRank, leader] = rows[0] ?? [];
      write(leader ? `${leadersRank}. ${leader}` : "", "300 96px", TEXT_LEFT, 350, TEXT_WIDTH);
      const top = (HEIGHT - rows.length * TABLE.row) / 2;
      for (const [index, [rank, name, stat]] of rows.entries()) {
        const [baseline, font] = [top + (index + 0.7) * TABLE.row, index === 0 ? "700 30px" : "30px"];
        write(rank, font, TABLE.rank, baseline, TABLE.name - TABLE.rank);
        write(name, font, TABLE.name, baseline, TABLE.nameWidth);
        context.textAlign = "right";
        write(stat, font, TABLE.right, baseline, TABLE.statWidth);
        context.textAlign = "left";
      }
    }),
};

/**
 * Draws a picture in the game's current colours and font, which a page may have themed.
 * @param {HTMLElement} root
 * @param {string} selector of the canvas
 * @param {PostcardWords} words
 * @param {(context: CanvasRenderingContext2D, write: Write) => void} drawSubject
 */
function draw(root, selector, { title, game, home }, drawSubject) {
  const canvas = /** @type {HTMLCanvasElement} */ (find(root, selector));
  canvas.width = WIDTH;
  canvas.height = HEIGHT;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { backgroundColor, color, fontFamily } = getComputedStyle(root);
  /** @type {Write} */
  const write = (text, font, x, baseline, width) => {
    context.font = `${font} ${fontFamily}`;
    context.fillText(text, x, baseline, width);
  };

  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.save();
  context.fillStyle = color;
  context.strokeStyle = color;
  drawSubject(context, write);
  write(title, "700 48px", TEXT_LEFT + TITLE_INDENT, 190, TEXT_WIDTH - TITLE_INDENT);
  write(game, "28px", TEXT_LEFT, 430, TEXT_WIDTH);
  context.globalAlpha = 0.5;
  write(home.replace(SCHEME_AND_INDEX_PAGE, ""), "24px", TEXT_LEFT, 480, TEXT_WIDTH);
  context.setLineDash([12, 9]);
  context.strokeRect(BORDER_INSET, BORDER_INSET, WIDTH - 2 * BORDER_INSET, HEIGHT - 2 * BORDER_INSET);
  context.restore();
  drawSeal(context, root);
  return canvas;
}

/**
 * Draws the seal in the 32 units of its SVG, enlarged and slightly rotated.
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLElement} root
 */
function drawSeal(context, root) {
  const { backgroundColor, color } = getComputedStyle(find(root, ".seal"));
  context.setTransform(2.5, -0.17, 0.17, 2.5, TEXT_LEFT, 135);
  context.fillStyle = backgroundColor;
  context.roundRect(0, 0, 32, 32, 6);
  context.fill();

  context.strokeStyle = color;
  context.lineWidth = 1.7;
  context.lineCap = "round";
  context.stroke(new Path2D(find(root, "#seal").getAttribute("d") ?? ""));
}
