// The board that an author has painted. Narrower rules or fewer rows hide cells, and never remove them.
// Each cell holds a mark: a capital for a block, a small letter for the target to build, or a dot for nothing.

export const MAX_ROWS = 25;
export const MAX_COLUMNS = 24;

export const EMPTY = ".";
export const GREY = "X";
/** The painting of a new page, which the form's default queue solves. */
export const STARTER_PAINTING = "XXXXXX";

const BLOCK_MARKS = /[A-Z]/g;
const TARGET_MARKS = /[a-z]/g;
const LETTERS = /[^.]/g;
const NOT_LETTERS = /[^a-z]/gi;
const TRAILING_EMPTY_CELLS = /\.+$/;
const TRAILING_EMPTY_ROWS = /\/+$/;
const LEADING_EMPTY_ROWS = /^(\.+(\/|$))+/;

/** @import { RuleSet } from "./rule-sets.js" */

export class Painting {
  /**
   * The rows from the floor up, each of any length.
   * @type {string[]}
   */
  #rows = [];
  /** @type {string[]} */
  #undoStack = [];

  /** The painting as text, for the URL and the undo stack. */
  get text() {
    const rows = this.#rows.map((row) => row.replace(TRAILING_EMPTY_CELLS, ""));
    return rows.join("/").replace(TRAILING_EMPTY_ROWS, "");
  }

  set text(text) {
    this.#rows = text.split("/", MAX_ROWS).map((row) => row.slice(0, MAX_COLUMNS).replace(NOT_LETTERS, EMPTY));
  }

  /**
   * Shows another draft's painting, which undo cannot take back.
   * @param {string} text
   */
  startFrom(text) {
    this.text = text;
    this.#undoStack = [];
  }

  get height() {
    const { text } = this;
    return text ? text.split("/").length : 0;
  }

  get canUndo() {
    return this.#undoStack.length > 0;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  markAt(x, y) {
    return this.#rows[y]?.[x] ?? EMPTY;
  }

  /**
   * Sets a cell, and returns whether it changed.
   * @param {number} x
   * @param {number} y
   * @param {string} mark
   */
  put(x, y, mark) {
    if (this.markAt(x, y) === mark) return false;
    while (this.#rows.length <= y) this.#rows.push("");
    const row = this.#rows[y].padEnd(x, EMPTY);
    this.#rows[y] = row.slice(0, x) + mark + row.slice(x + 1);
    return true;
  }

  /** Saves the painting as it is now for the next undo. */
  checkpoint() {
    this.#undoStack.push(this.text);
  }

  undo() {
    this.text = this.#undoStack.pop() ?? this.text;
  }

  /**
   * Replaces the painting with two layers, each top row first. Where they overlap, the board wins.
   * @param {string[]} board
   * @param {string[]} target
   */
  replace(board, target) {
    this.checkpoint();
    this.#rows = [];
    this.#putLayer(target.map((row) => row.toLowerCase()));
    this.#putLayer(board);
  }

  /**
   * Returns the two layers as an element's attributes take them.
   * @param {RuleSet} ruleSet
   */
  toAttributes(ruleSet) {
    return { board: this.#layerWithout(TARGET_MARKS, ruleSet), target: this.#layerWithout(BLOCK_MARKS, ruleSet) };
  }

  /** @param {string[]} rows with the top one first */
  #putLayer(rows) {
    for (const [y, row] of [...rows].reverse().entries()) {
      for (const [x, mark] of [...row].entries()) {
        if (mark !== EMPTY) this.put(x, y, mark);
      }
    }
  }

  /**
   * @param {RegExp} otherMarks
   * @param {RuleSet} ruleSet
   */
  #layerWithout(otherMarks, { columns, letters }) {
    /** @param {string} mark */
    const letterFor = (mark) => {
      const letter = mark.toUpperCase();
      // A block that the rules lack is written as grey.
      return letters.includes(letter) ? letter : GREY;
    };
    const rows = this.#rows.map((row) => {
      const fitted = row.slice(0, columns).padEnd(columns, EMPTY);
      return fitted.replace(otherMarks, EMPTY).replace(LETTERS, letterFor);
    });
    return rows.reverse().join("/").replace(LEADING_EMPTY_ROWS, "");
  }
}
