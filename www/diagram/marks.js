// Draws what `show` adds to a board. The colours are attributes, so that a saved picture keeps them.

import { CELL_SIZE, pathData, traceLoops } from "./outline.js";
import { createSvgElement } from "./svg.js";

/** @import { Cell, Test } from "../engine.js" */
/** @import { Margins } from "./picture.js" */
/** @import { Drawing, Layer } from "./svg.js" */

/** These can be seen on a light page and on a dark one. */
const MARK = "#e0532a";
const FITS = "#2e9e5b";
const HALF = CELL_SIZE / 2;
const DIGITS = { "font-size": 9.5, "text-anchor": "middle", "dominant-baseline": "central", fill: "currentColor" };

/** @type {(attributes: Record<string, string | number>, children: SVGElement[]) => SVGGElement} */
const group = (attributes, children) => createSvgElement("g", attributes, ...children);
/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, index) => index);

/** @type {(drawing: Drawing, x: number, y: number) => { x: number, y: number }} */
const centreOf = ({ rows }, x, y) => ({ x: x * CELL_SIZE + HALF, y: (rows - 1 - y) * CELL_SIZE + HALF });

/** @type {(drawing: Drawing, cells: Cell[], color: string, tint: number) => SVGElement} */
function outline({ rows }, cells, color, tint) {
  const loops = traceLoops(cells.map(([x, y]) => ({ x, y: rows - 1 - y })));
  return createSvgElement("path", {
    d: pathData(loops, { inset: 1, radius: 3 }),
    fill: color,
    "fill-opacity": tint,
    stroke: color,
    "stroke-width": 1.6,
    "stroke-dasharray": "4 2.5",
  });
}

/** @param {Drawing} drawing */
export function drawGrid({ columns, rows }) {
  const down = upTo(columns - 1).map((x) => `M${(x + 1) * CELL_SIZE} 0v${rows * CELL_SIZE}`);
  const across = upTo(rows - 1).map((y) => `M0 ${(y + 1) * CELL_SIZE}h${columns * CELL_SIZE}`);
  const lines = createSvgElement("path", { d: [...down, ...across].join("") });
  return group({ stroke: "currentColor", "stroke-width": 0.6, opacity: 0.2 }, [lines]);
}

/** @type {(drawing: Drawing, margins: Margins) => SVGGElement} */
export function drawWalls({ columns, rows }, { left, right, top, bottom }) {
  const [outerLeft, outerRight, up, floor] = [-left, columns + right, -top, rows].map((cells) => cells * CELL_SIZE);
  const outside = `M${outerLeft} ${up}V${floor + bottom * CELL_SIZE}H${outerRight}V${up}`;
  const walls = createSvgElement("path", { d: `${outside}H${columns * CELL_SIZE}V${floor}H0V${up}Z` });
  return group({ fill: "currentColor", opacity: 0.22 }, [walls]);
}

/** @type {(drawing: Drawing, margins: Margins) => SVGGElement} */
export function drawCoordinates(drawing, { left, bottom }) {
  /** @type {(value: number, x: number, y: number) => SVGElement} */
  const number = (value, x, y) => createSvgElement("text", centreOf(drawing, x, y), String(value));
  return group({ ...DIGITS, "font-size": 8.5, opacity: 0.8 }, [
    ...upTo(drawing.columns).map((x) => number(x, x, -bottom - 0.9)),
    ...upTo(drawing.rows).map((y) => number(y, -left - 0.9, y)),
  ]);
}

/**
 * Writes 0 into an empty cell, 1 into a locked one, and 2 into the block's.
 * @type {(drawing: Drawing, board: Layer, piece: Layer) => SVGGElement}
 */
export function drawArray(drawing, board, piece) {
  /** @type {(layer: Layer, x: number, y: number) => boolean} */
  const has = (layer, x, y) => (layer.at(-1 - y)?.[x] ?? ".") !== ".";
  const onCloth = { fill: "#fff", stroke: "#0009", "stroke-width": 1.6, "paint-order": "stroke", "font-weight": 700 };
  const digits = upTo(drawing.rows).flatMap((y) =>
    upTo(drawing.columns).map((x) => {
      const value = has(piece, x, y) ? 2 : Number(has(board, x, y));
      const look = value > 0 ? onCloth : { opacity: 0.65 };
      return createSvgElement("text", { ...centreOf(drawing, x, y), ...look }, String(value));
    }),
  );
  return group(DIGITS, digits);
}

/** @type {(drawing: Drawing, doubledPivot: Cell) => SVGGElement} */
export function drawPivot(drawing, [doubledX, doubledY]) {
  const { x, y } = centreOf(drawing, doubledX / 2, doubledY / 2);
  /** @type {(stroke: string, width: number) => SVGElement} */
  const ring = (stroke, width) => createSvgElement("circle", { cx: x, cy: y, r: 6.5, stroke, "stroke-width": width });
  return group({ fill: "none" }, [ring("#000a", 3), ring("#fff", 1.5)]);
}

/** @type {(drawing: Drawing, test: Test) => SVGGElement} */
export function drawTest(drawing, { cells, blockedBy }) {
  const d = blockedBy
    .map(([column, row]) => centreOf(drawing, column, row))
    .map(({ x, y }) => `M${x - 4} ${y - 4}l8 8m0-8-8 8`)
    .join("");
  /** @type {(stroke: string, width: number) => SVGElement} */
  const crosses = (stroke, width) => createSvgElement("path", { d, stroke, "stroke-width": width });
  const place = outline(drawing, cells, blockedBy.length > 0 ? MARK : FITS, 0.12);
  return group({ "stroke-linecap": "round" }, [place, crosses("#fff", 4.5), crosses("#c5300f", 2.2)]);
}

/** @type {(drawing: Drawing, cells: Cell[]) => SVGGElement} */
export const drawPlace = (drawing, cells) => group({}, [outline(drawing, cells, MARK, 0.2)]);

/** @type {(drawing: Drawing, rows: number[]) => SVGGElement} */
export function drawFullRows(drawing, rows) {
  const cells = rows.flatMap((y) => upTo(drawing.columns).map((x) => /** @type {Cell} */ ([x, y])));
  return group({}, [outline(drawing, cells, MARK, 0)]);
}
