// Makes a picture of the board and a Play button, for platforms that allow only a linked image.

import { createElement, setAttributes } from "../platform/dom.js";

/** @import { ChagokGame } from "../embed.js" */
/** @import { Attributes } from "./attributes.js" */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/** @typedef {typeof LIGHT} Palette */

/** The usual size of a link preview. */
const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 45;
const BUTTON = { gap: 60, width: 400, height: 100, radius: 20, padding: 20 };
/** The room for the button and its gap, to the right of the board. */
const SIDE_WIDTH = BUTTON.gap + BUTTON.width;
const CAPTION_Y = HEIGHT / 2 - 95;

const LIGHT = { page: "#f3ede0", well: "#fcf9f2", ink: "#2a2620", accent: "#bf3f18", onAccent: "#fff" };
const DARK = { page: "#171a24", well: "#0f1119", ink: "#f0ebdf", accent: "#ff8f63", onAccent: "#1c0d06" };

/** The number of blocks that the bot plays first, since an empty board makes a dull picture. */
const BLOCKS_FOR_SHOW = 13;

/**
 * @param {Attributes} attributes
 * @param {string} buttonLabel
 */
export async function savePicture(attributes, buttonLabel) {
  const { board, caption } = await captureGame(attributes);
  const palette = paletteFor(attributes.theme);
  const canvas = createElement("canvas", { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const box = placeBoard(board);

  context.fillStyle = palette.page;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  drawBoard(context, palette, board, box);
  drawButtonAndCaption(context, palette, box.left + box.width + BUTTON.gap, buttonLabel, caption);

  const link = createElement("a", { href: canvas.toDataURL("image/png"), download: "chagok.png" });
  link.click();
}

/**
 * Runs a hidden game, and returns a copy of its board and the caption above it.
 * @param {Attributes} attributes
 */
async function captureGame({ contest, ...attributes }) {
  const game = document.createElement("chagok-game");
  // A contest allows no help, so the picture is of an ordinary game by the same rules.
  setAttributes(game, { ...attributes, save: "off", gravity: "off" });
  game.removeAttribute("demo");
  game.className = "off-stage";
  document.body.append(game);
  try {
    await game.ready;
    fillBoard(game, attributes);
    const canvas = /** @type {HTMLCanvasElement} */ (game.shadowRoot?.querySelector("[part=board]"));
    const board = await createImageBitmap(canvas);
    const caption = contest ?? game.shadowRoot?.querySelector("[part=caption]")?.textContent ?? "";
    return { board, caption };
  } finally {
    game.remove();
  }
}

/**
 * Brings the game to the moment to show: a replay's end, the start of a puzzle or a fumen, or a few blocks in.
 * @param {ChagokGame} game
 * @param {Attributes} attributes
 */
function fillBoard(game, { replay, fumen, goal, target }) {
  if (replay) {
    game.seek(Infinity);
  } else if (!fumen && !goal && !target) {
    game.start();
    for (let block = 0; block < BLOCKS_FOR_SHOW; block++) {
      for (const action of game.hint()) game.act(action);
    }
  }
}

/** @param {string | undefined} theme */
function paletteFor(theme) {
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return isDark ? DARK : LIGHT;
}

/**
 * Fits the board into half of the picture, and centres it together with the button.
 * @param {ImageBitmap} board
 * @returns {Box}
 */
function placeBoard(board) {
  const scale = Math.min((HEIGHT - 2 * MARGIN) / board.height, (WIDTH / 2 - MARGIN) / board.width);
  const width = Math.round(board.width * scale);
  const height = Math.round(board.height * scale);
  const left = Math.round((WIDTH - width - SIDE_WIDTH) / 2);
  const top = Math.round((HEIGHT - height) / 2);
  return { left, top, width, height };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {ImageBitmap} board
 * @param {Box} box
 */
function drawBoard(context, palette, board, { left, top, width, height }) {
  context.fillStyle = palette.well;
  context.fillRect(left, top, width, height);
  context.drawImage(board, left, top, width, height);

  const wallsAndFloor = new Path2D(`M${left - 2} ${top}v${height + 2}h${width + 4}V${top}`);
  context.strokeStyle = palette.ink;
  context.lineWidth = 3;
  context.lineJoin = "round";
  context.stroke(wallsAndFloor);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {number} left of the button
 * @param {string} label
 * @param {string} caption
 */
function drawButtonAndCaption(context, palette, left, label, caption) {
  context.fillStyle = palette.accent;
  context.roundRect(left, (HEIGHT - BUTTON.height) / 2, BUTTON.width, BUTTON.height, BUTTON.radius);
  context.fill();

  const center = left + BUTTON.width / 2;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = palette.onAccent;
  context.font = "700 44px system-ui, sans-serif";
  context.fillText(label, center, HEIGHT / 2, BUTTON.width - 2 * BUTTON.padding);

  context.fillStyle = palette.ink;
  context.font = "600 30px system-ui, sans-serif";
  context.fillText(caption, center, CAPTION_Y, SIDE_WIDTH);
}
