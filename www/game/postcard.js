// Draws the picture that goes with a shared result: the game's quilt, its score or time, and the seal (the logo).

import { find } from "./markup.js";

/**
 * @typedef {object} PostcardWords
 * @property {string} title
 * @property {string} figure
 * @property {string} game
 * @property {string} home the address of the game
 */

const WIDTH = 1200;
const HEIGHT = 630;
const TEXT_LEFT = 620;
const TEXT_WIDTH = 520;
const BORDER_INSET = 20.5;
/** The room for the seal, to the left of the title. */
const TITLE_INDENT = 104;
const SCHEME_AND_INDEX_PAGE = /^\w+:\/\/|\/(index\.html)?$/g;

/**
 * Draws the picture in the game's current colours and font, which a page may have themed.
 * @param {HTMLElement} root
 * @param {PostcardWords} words
 * @returns {Promise<File>}
 */
export function drawPostcard(root, words) {
  const canvas = /** @type {HTMLCanvasElement} */ (find(root, ".postcard"));
  const quilt = /** @type {HTMLCanvasElement} */ (find(root, ".off-stage canvas"));
  canvas.width = WIDTH;
  canvas.height = HEIGHT;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(root);

  context.fillStyle = style.backgroundColor;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.drawImage(quilt, Math.floor((TEXT_LEFT - quilt.width) / 2), Math.floor((HEIGHT - quilt.height) / 2));
  drawWordsAndBorder(context, words, style);
  drawSeal(context, root);

  return new Promise((resolve) => {
    canvas.toBlob((blob) => resolve(new File([blob ?? ""], "chagok.png", { type: "image/png" })));
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {PostcardWords} words
 * @param {CSSStyleDeclaration} style
 */
function drawWordsAndBorder(context, { title, figure, game, home }, { color, fontFamily }) {
  /** @type {(text: string, font: string, baseline: number, indent?: number) => void} */
  const write = (text, font, baseline, indent = 0) => {
    context.font = `${font} ${fontFamily}`;
    context.fillText(text, TEXT_LEFT + indent, baseline, TEXT_WIDTH - indent);
  };

  context.save();
  context.fillStyle = color;
  context.strokeStyle = color;
  write(title, "700 48px", 190, TITLE_INDENT);
  write(figure, "300 150px", 370);
  write(game, "28px", 430);
  context.globalAlpha = 0.5;
  write(home.replace(SCHEME_AND_INDEX_PAGE, ""), "24px", 480);
  context.setLineDash([12, 9]);
  context.strokeRect(BORDER_INSET, BORDER_INSET, WIDTH - 2 * BORDER_INSET, HEIGHT - 2 * BORDER_INSET);
  context.restore();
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
