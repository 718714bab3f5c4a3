// Lets an author paint by mouse, touch or keyboard, with a grid of transparent buttons over a diagram.

import { EMPTY, GREY } from "./painting.js";
import { fill } from "../locales/translate.js";
import { createElement, setAttributes } from "../platform/dom.js";

/** @import { RuleSet } from "./rule-sets.js" */

const CELL_PX = 40;
const STROKE_STEP_PX = 8;
const SWATCH_PX = 20;
const MAIN_BUTTON = 0;

/**
 * The step for each arrow key. Rows count from the floor up.
 * @type {Record<string, { dx: number, dy: number } | undefined>}
 */
const STEP_BY_KEY = {
  ArrowLeft: { dx: -1, dy: 0 },
  ArrowRight: { dx: 1, dy: 0 },
  ArrowUp: { dx: 0, dy: 1 },
  ArrowDown: { dx: 0, dy: -1 },
};

/**
 * @param {number} x
 * @param {number} y
 */
function createCellButton(x, y) {
  // The grid is one stop for the Tab key, and the arrows move within it.
  const isTabStop = x === 0 && y === 0;
  const button = createElement("button", { type: "button", tabIndex: isTabStop ? 0 : -1 });
  setAttributes(button, { "data-x": x, "data-y": y });
  return button;
}

/** @param {HTMLElement} button */
function cellOf(button) {
  return { x: Number(button.dataset.x), y: Number(button.dataset.y) };
}

/**
 * Returns points along a line, close enough to meet each cell on it. A quick drag reports only a few.
 * @type {(from: { x: number, y: number }, to: { x: number, y: number }) => { x: number, y: number }[]}
 */
function pointsBetween(from, to) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_STEP_PX);
  return Array.from({ length: count }, (_, index) => ({
    x: from.x + ((to.x - from.x) * (index + 1)) / count,
    y: from.y + ((to.y - from.y) * (index + 1)) / count,
  }));
}

/**
 * Returns the mark that the chosen brush leaves.
 * @param {HTMLFormElement | null} form
 */
function chosenMark(form) {
  const choices = new FormData(form ?? undefined);
  const letter = String(choices.get("brush"));
  return choices.get("cloth") === "stitches" ? letter.toLowerCase() : letter;
}

export class Painter {
  #grid;
  #brushes;
  #words;
  #painting;
  #onChange;
  #picture = document.createElement("chagok-diagram");
  /** @type {RuleSet | undefined} */
  #ruleSet;
  #rows = 0;
  /**
   * The mark that the current drag leaves in every cell that it crosses.
   * @type {string | undefined}
   */
  #dragMark;
  #lastPointer = { x: 0, y: 0 };

  /**
   * @param {HTMLElement} grid
   * @param {HTMLElement} brushes
   * @param {import("../locales/translate.js").Words} words
   * @param {import("./painting.js").Painting} painting
   * @param {() => void} onChange
   */
  constructor(grid, brushes, words, painting, onChange) {
    this.#grid = grid;
    this.#brushes = brushes;
    this.#words = words;
    this.#painting = painting;
    this.#onChange = onChange;
    this.#picture.setAttribute("aria-hidden", "true");
    grid.before(this.#picture);
    this.#listenToPointer();
    this.#listenToKeyboard();
  }

  /**
   * @param {RuleSet} ruleSet
   * @param {number} rows
   */
  show(ruleSet, rows) {
    // The brushes and the grid are rebuilt only when they must be, since that loses the choice and the focus.
    const hasNewRules = ruleSet.name !== this.#ruleSet?.name;
    if (hasNewRules) this.#buildBrushes(ruleSet);
    if (ruleSet.columns !== this.#ruleSet?.columns || rows !== this.#rows) this.#buildGrid(ruleSet.columns, rows);
    this.#ruleSet = ruleSet;
    this.#rows = rows;

    setAttributes(this.#picture, {
      rules: ruleSet.name,
      columns: ruleSet.columns,
      rows,
      cell: CELL_PX,
      ...this.#painting.toAttributes(ruleSet),
    });
    this.#labelCells();
  }

  #listenToPointer() {
    this.#grid.addEventListener("pointerdown", (event) => {
      if (event.button === MAIN_BUTTON) this.#dragMark = this.#beginStroke(event.target);
      this.#lastPointer = { x: event.clientX, y: event.clientY };
    });
    this.#grid.addEventListener("pointermove", (event) => {
      if (!this.#dragMark || !event.buttons) return;
      const pointer = { x: event.clientX, y: event.clientY };
      // A finger's events all go to the cell where it came down, so the cells are found by position.
      const cells = pointsBetween(this.#lastPointer, pointer).map(({ x, y }) => document.elementFromPoint(x, y));
      this.#lastPointer = pointer;
      for (const cell of new Set(cells)) this.#paint(cell, this.#dragMark);
    });
    addEventListener("pointerup", () => {
      this.#dragMark = undefined;
    });
  }

  #listenToKeyboard() {
    this.#grid.addEventListener("click", (event) => {
      // A click with no pointer behind it comes from the keyboard or a screen reader.
      if (event.detail === 0) this.#beginStroke(event.target);
    });
    this.#grid.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {RuleSet} ruleSet */
  #buildBrushes(ruleSet) {
    this.#brushes.replaceChildren(...ruleSet.letters.map((letter) => this.#createBrush(letter, ruleSet)));
  }

  /**
   * @param {string} letter
   * @param {RuleSet} ruleSet
   */
  #createBrush(letter, { name, columns }) {
    const radio = createElement("input", { type: "radio", name: "brush", value: letter, checked: letter === GREY });
    // The swatch is a diagram of one row, which the <i> clips to its first cell.
    const swatch = document.createElement("chagok-diagram");
    const board = letter.padEnd(columns, EMPTY);
    setAttributes(swatch, { rules: name, board, rows: 1, cell: SWATCH_PX, "aria-hidden": "true" });
    return createElement("label", {}, radio, createElement("i", {}, swatch), this.#describe(letter));
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  #buildGrid(columns, rows) {
    const buttons = [];
    for (let y = rows - 1; y >= 0; y--) {
      for (let x = 0; x < columns; x++) buttons.push(createCellButton(x, y));
    }
    this.#grid.style.setProperty("--columns", String(columns));
    this.#grid.replaceChildren(...buttons);
  }

  #labelCells() {
    for (const button of this.#grid.querySelectorAll("button")) {
      const { x, y } = cellOf(button);
      const content = this.#describe(this.#painting.markAt(x, y));
      button.setAttribute("aria-label", fill(this.#words.cell, x + 1, y + 1, content));
    }
  }

  /** @param {string} mark */
  #describe(mark) {
    if (mark === EMPTY) return this.#words.empty;
    const letter = mark.toUpperCase();
    const name = letter === GREY ? this.#words.grey : letter;
    const isTarget = mark !== letter;
    return isTarget ? `${name}, ${this.#words.stitches}` : name;
  }

  /**
   * Paints a stroke's first cell and returns its mark. A stroke erases if it begins on the brush's own mark.
   * @param {EventTarget | null} button
   */
  #beginStroke(button) {
    if (!(button instanceof HTMLButtonElement)) return undefined;
    const { x, y } = cellOf(button);
    const brushMark = chosenMark(button.form);
    const mark = this.#painting.markAt(x, y) === brushMark ? EMPTY : brushMark;
    this.#painting.checkpoint();
    this.#paint(button, mark);
    return mark;
  }

  /**
   * @param {Element | null} button
   * @param {string} mark
   */
  #paint(button, mark) {
    if (!(button instanceof HTMLButtonElement) || button.parentElement !== this.#grid) return;
    const { x, y } = cellOf(button);
    const hasChanged = this.#painting.put(x, y, mark);
    if (hasChanged) this.#onChange();
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = STEP_BY_KEY[event.key];
    if (!step) return;
    event.preventDefault();
    const { x, y } = cellOf(/** @type {HTMLElement} */ (event.target));
    const next = this.#grid.querySelector(`[data-x="${x + step.dx}"][data-y="${y + step.dy}"]`);
    if (!(next instanceof HTMLElement)) return;
    for (const button of this.#grid.querySelectorAll("button")) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }
}
