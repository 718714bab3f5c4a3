// Draws rows of letters as patchwork. SVG is sharp at any size and in print, and keeps no pixels in memory.

import { CELL_SIZE, pathData, traceLoops } from "./outline.js";
import { setAttributes } from "../platform/dom.js";

/** @import { Cell, Corner } from "./outline.js" */

/**
 * @typedef {object} Drawing
 * @property {number} columns
 * @property {number} rows
 * @property {Record<string, string[]>} colors for each letter, the two ends of a gradient, then the colour of its
 *   outline or stitches
 * @property {boolean} isPatchwork
 */

/** @typedef {string[]} Layer Rows of letters, top first. The last row is on the floor. */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const WHITE_THREAD = "#fff";

const ROUNDED_EDGE = { inset: 0.5, radius: 4 };
const SQUARE_EDGE = { inset: 0, radius: 0 };
const SEAM = { inset: 3.25, radius: 2 };

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} [attributes]
 * @param {(Element | string)[]} children
 */
export function createSvgElement(name, attributes = {}, ...children) {
  const element = document.createElementNS(SVG_NAMESPACE, name);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Returns the children of an `<svg>`, from the back to the front.
 * @param {Drawing} drawing
 * @param {Layer[]} stitchedLayers drawn as dashed outlines
 * @param {Layer[]} solidLayers
 * @param {SVGElement[]} backdrop what lies on the well, under the cells
 * @returns {SVGElement[]}
 */
export function drawBoard(drawing, stitchedLayers, solidLayers, backdrop) {
  const targetPatches = stitchedLayers.flatMap((layer) => patchesOf(layer, drawing.rows));
  const solidPatches = solidLayers.flatMap((layer) => patchesOf(layer, drawing.rows));
  const solidLetters = new Set(solidPatches.map(({ letter }) => letter));
  const fills = [...solidLetters].flatMap((letter) => defineFill(drawing, letter));
  return [
    createSvgElement("defs", {}, ...fills),
    drawWell(drawing),
    ...backdrop,
    ...targetPatches.flatMap(({ letter, loops }) => drawTargetPatch(drawing, letter, loops)),
    ...solidPatches.flatMap(({ letter, loops }) => drawSolidPatch(drawing, letter, loops)),
  ];
}

/**
 * Returns the outline of each letter's cells.
 * @param {Layer} layer
 * @param {number} boardRows
 * @returns {{ letter: string, loops: Corner[][] }[]}
 */
function patchesOf(layer, boardRows) {
  const top = boardRows - layer.length;
  /** @type {Record<string, Cell[]>} */
  const cellsByLetter = {};
  for (const [index, row] of layer.entries()) {
    for (const [x, letter] of [...row].entries()) {
      if (letter === ".") continue;
      cellsByLetter[letter] ??= [];
      cellsByLetter[letter].push({ x, y: top + index });
    }
  }
  return Object.entries(cellsByLetter).map(([letter, cells]) => ({ letter, loops: traceLoops(cells) }));
}

/** @param {Drawing} drawing */
function drawWell({ columns, rows }) {
  const width = columns * CELL_SIZE;
  const height = rows * CELL_SIZE;
  // Its colour is in the style sheet, since Dark Reader takes a `fill` attribute for ink and makes it light.
  return createSvgElement("rect", { class: "well", width, height, rx: 4 });
}

/**
 * Defines a letter's fill. A patch is a single path, so it takes a pattern to give each cell its own gradient.
 * @param {Drawing} drawing
 * @param {string} letter
 */
function defineFill({ colors, isPatchwork }, letter) {
  const [startColor, endColor, outlineColor] = colors[letter];
  const gradient = createSvgElement(
    "linearGradient",
    { id: `dye-${letter}`, x2: 1, y2: 1 },
    createSvgElement("stop", { offset: 0, "stop-color": startColor }),
    createSvgElement("stop", { offset: 1, "stop-color": endColor }),
  );

  const size = { width: CELL_SIZE, height: CELL_SIZE };
  const tile = createSvgElement("rect", { ...size, fill: `url(#dye-${letter})` });
  if (!isPatchwork) setAttributes(tile, { stroke: outlineColor, "stroke-width": 2 });
  const pattern = createSvgElement("pattern", { id: `cloth-${letter}`, ...size, patternUnits: "userSpaceOnUse" }, tile);
  return [gradient, pattern];
}

/**
 * @param {Drawing} drawing
 * @param {string} letter
 * @param {Corner[][]} loops
 */
function drawTargetPatch(drawing, letter, loops) {
  const [, dye, thread] = drawing.colors[letter];
  // A pale block would hardly show in its own colour, so it takes the darker colour of its stitches.
  const color = drawing.isPatchwork && thread !== WHITE_THREAD ? thread : dye;
  const tint = createSvgElement("path", { d: edgeOf(drawing, loops), fill: color, opacity: 0.2 });
  return [tint, drawSeam(loops, { stroke: color, "stroke-width": 1.4, opacity: 1 })];
}

/**
 * @param {Drawing} drawing
 * @param {string} letter
 * @param {Corner[][]} loops
 */
function drawSolidPatch(drawing, letter, loops) {
  const patch = createSvgElement("path", { d: edgeOf(drawing, loops), fill: `url(#cloth-${letter})` });
  if (!drawing.isPatchwork) return [patch];
  const [, , thread] = drawing.colors[letter];
  return [patch, drawSeam(loops, { stroke: thread, "stroke-width": 1, opacity: 0.72 })];
}

/**
 * @param {Drawing} drawing
 * @param {Corner[][]} loops
 */
function edgeOf({ isPatchwork }, loops) {
  return pathData(loops, isPatchwork ? ROUNDED_EDGE : SQUARE_EDGE);
}

/**
 * @param {Corner[][]} loops
 * @param {Record<string, string | number>} stroke
 */
function drawSeam(loops, stroke) {
  return createSvgElement("path", { d: pathData(loops, SEAM), fill: "none", "stroke-dasharray": "3.5 3", ...stroke });
}
