// The weave of each fabric, drawn over a cell that is already painted. Fetched when a fabric is first shown.
// Each weave lightens about as much as it darkens, so that a block keeps its colour.

/** @typedef {CanvasRenderingContext2D} Context */

const LIGHT = "#fff";
const DARK = "#000";

/** @type {(context: Context, color: string, alpha: number, draw: (offset: number) => void, count?: number) => void} */
function repeat(context, color, alpha, draw, count = 1) {
  Object.assign(context, { fillStyle: color, strokeStyle: color, globalAlpha: alpha });
  for (let index = 0; index < count; index++) draw(index / count - 0.5);
}

/** @type {(context: Context, size: number) => void} */
function diamond(context, size) {
  context.beginPath();
  for (const [x, y] of [
    [size, 0],
    [0, size],
    [-size, 0],
    [0, -size],
  ])
    context.lineTo(x, y);
  context.closePath();
}

/**
 * Each draws in a cell that is one unit wide, around the origin.
 * @type {Record<string, (context: Context) => void>}
 */
const WEAVES = {
  ramie(context) {
    repeat(context, LIGHT, 0.3, (at) => context.fillRect(at + 0.04, -0.5, 0.045, 1), 7);
    repeat(context, DARK, 0.16, (at) => context.fillRect(-0.5, at + 0.04, 1, 0.045), 7);
  },
  hemp(context) {
    for (const [shift, color, alpha] of /** @type {const} */ ([
      [0, LIGHT, 0.24],
      [0.25, DARK, 0.15],
    ])) {
      const basket = (/** @type {number} */ x) => {
        for (const y of [-0.5, 0]) {
          context.fillRect(x + shift + 0.02, y + 0.03, 0.21, 0.19);
          context.fillRect(x + 0.25 - shift + 0.02, y + 0.28, 0.21, 0.19);
        }
      };
      repeat(context, color, alpha, basket, 2);
    }
  },
  nubi(context) {
    const padding = context.createLinearGradient(0, -0.5, 0, 0.5);
    for (const top of [0, 1 / 3, 2 / 3]) {
      padding.addColorStop(top, "#0002");
      padding.addColorStop(top + 0.11, "#fff3");
      padding.addColorStop(top + 0.33, "#0002");
    }
    Object.assign(context, { fillStyle: padding, globalAlpha: 1 });
    context.fillRect(-0.5, -0.5, 1, 1);
  },
  silk(context) {
    const sheen = context.createLinearGradient(-0.5, -0.5, 0.5, 0.5);
    const stops = ["#0002", "#fff1", "#fff7", "#fff0", "#0002", "#0001", "#0002"];
    stops.forEach((color, index) => sheen.addColorStop(index / (stops.length - 1), color));
    Object.assign(context, { fillStyle: sheen, globalAlpha: 1 });
    context.fillRect(-0.5, -0.5, 1, 1);
  },
  brocade(context) {
    context.lineWidth = 0.05;
    diamond(context, 0.44);
    repeat(context, DARK, 0.1, () => context.fill());
    diamond(context, 0.26);
    repeat(context, "#ffe9a3", 0.65, () => context.stroke());
    diamond(context, 0.1);
    context.fill();
  },
};

/**
 * @param {Context} context whose origin is the cell's centre
 * @param {string} fabric
 * @param {number} side of the cell, in pixels
 */
export default function weave(context, fabric, side) {
  context.save();
  context.scale(side, side);
  context.globalCompositeOperation = "source-atop";
  WEAVES[fabric](context);
  context.restore();
}
