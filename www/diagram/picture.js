// A diagram's picture: the board, with whatever `show` adds under it, over it and around it.

import * as marks from "./marks.js";
import { CELL_SIZE } from "./outline.js";
import { DEFAULT_CELL_PX, FIGURE_CELL_PX } from "./size.js";
import { createSvgElement, drawBoard } from "./svg.js";

/** @import { Cell, Test } from "../engine.js" */
/** @import { Layer } from "./svg.js" */

/**
 * @typedef {object} Scene
 * @property {Layer} board
 * @property {Layer} piece
 * @property {Layer} target
 * @property {Layer} [ghost]
 * @property {Cell | null} [doubledPivot]
 * @property {Test} [test] a place that was tried
 * @property {Cell[]} [place] one that the bot considers
 * @property {number[]} [fullRows]
 */

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Margins In cells. */

/** The room for a row's or a column's number, in cells. */
const NUMBER_ROOM = 0.75;

/**
 * Returns the room that these cells need around the board.
 * @type {(cells: Cell[], columns: number, rows: number) => Margins}
 */
function marginsFor(cells, columns, rows) {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return {
    left: -Math.min(0, ...xs),
    right: Math.max(columns - 1, ...xs) - columns + 1,
    top: Math.max(rows - 1, ...ys) - rows + 1,
    bottom: -Math.min(0, ...ys),
  };
}

export class Picture {
  #drawing;
  #show;
  /** @type {Margins} */
  #margins;
  svg = createSvgElement("svg", { role: "img" });
  widthPx;

  /**
   * @param {import("./figure.js").Diagram} diagram
   * @param {number} rows
   * @param {Cell[]} [reach] cells that must be in sight, even outside the board. Given only if a block is in play
   */
  constructor({ columns, colors, isPatchwork, show, cell }, rows, reach) {
    this.#drawing = { columns, rows, colors, isPatchwork };
    this.#show = show;
    /** @type {Cell[]} */
    const walls = show.includes("walls")
      ? [
          [-1, -1],
          [columns, -1],
        ]
      : [];
    this.#margins = marginsFor([...walls, ...(reach ?? [])], columns, rows);

    const { left, right, top, bottom } = this.#margins;
    const numbers = show.includes("coordinates") ? NUMBER_ROOM : 0;
    const box = [-left - numbers, -top, numbers + left + columns + right, top + rows + bottom + numbers];
    const explains = show.length > 0 || reach !== undefined;
    this.widthPx = box[2] * (cell ?? (explains ? FIGURE_CELL_PX : DEFAULT_CELL_PX));
    this.svg.setAttribute("viewBox", box.map((length) => length * CELL_SIZE).join(" "));
    this.svg.style.maxWidth = `${this.widthPx}px`;
    if (explains) this.svg.classList.add("explains");
  }

  /**
   * @param {Scene} scene
   * @param {string} label
   */
  draw({ board, piece, target, ghost, doubledPivot, test, place, fullRows = [] }, label) {
    const drawing = this.#drawing;
    const shows = (/** @type {string} */ name) => this.#show.includes(name);
    const backdrop = [
      shows("walls") && marks.drawWalls(drawing, this.#margins),
      shows("grid") && marks.drawGrid(drawing),
      shows("coordinates") && marks.drawCoordinates(drawing, this.#margins),
    ];
    const foreground = [
      shows("array") && marks.drawArray(drawing, board, piece),
      shows("pivot") && doubledPivot && marks.drawPivot(drawing, doubledPivot),
      test && marks.drawTest(drawing, test),
      place && marks.drawPlace(drawing, place),
      fullRows.length > 0 && marks.drawFullRows(drawing, fullRows),
    ];
    const stitched = shows("ghost") && ghost ? [target, ghost] : [target];
    this.svg.setAttribute("aria-label", label);
    this.svg.replaceChildren(
      ...drawBoard(drawing, stitched, [board, piece], backdrop.filter(isDrawn)),
      ...foreground.filter(isDrawn),
    );
  }
}

/** @type {(mark: unknown) => mark is SVGGElement} */
const isDrawn = (mark) => mark instanceof SVGGElement;
