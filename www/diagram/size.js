// Guesses a diagram's size from its attributes, so that the loader can reserve room and the page does not shift.

export const BUTTONS_PX = 44;
export const COMMENT_PX = 54;
export const DEFAULT_CELL_PX = 16;
/** The default for a figure that explains, which has digits and marks in its cells. */
export const FIGURE_CELL_PX = 28;
export const MIN_ROWS = 4;

/** The widths of the page controls (two buttons and the page number) and of "Try it". */
const TURNING_PX = 2 * BUTTONS_PX + 44;
const TRYING_PX = 60;

const FIGURE = "[block], [moves], [live], [show]";

const STANDARD_COLUMNS = 10;
const WIDE_COLUMNS = 12;
const WIDE_RULES = /^(classic|console)$/i;
/** What only a rule file or its address has. */
const RULE_FILE = /[./{]/;

/** The ending of a fumen that has one page and no comment. */
const SINGLE_PAGE_ENDING = /AgH\s*$/;
const ROW_SEPARATOR = /[/\s]/;
/** Characters that are not cells, and the height that solvers write on the first line. */
const NOT_CELLS = /^\d+\n|[^\w.#]/g;
const LEADING_EMPTY_CELLS = /^[._]+/;

/**
 * Returns whether the diagram may need room for page buttons and a comment.
 * @param {Element} element
 */
export function mayHavePages(element) {
  const fumen = element.getAttribute("fumen");
  if (!fumen) return false;
  return !SINGLE_PAGE_ENDING.test(fumen);
}

/**
 * Returns the width that the buttons need. A figure is widened to this if its picture is narrower.
 * @param {{ turns: boolean, tries: boolean }} buttons
 */
export function buttonsWidthPx({ turns, tries }) {
  return (turns ? TURNING_PX : 0) + (tries ? TRYING_PX : 0);
}

/**
 * Returns the declarations for a box that holds the diagram's place.
 * @param {Element} element
 */
export function placeholderStyle(element) {
  const columns = guessColumns(element);
  const rows = guessRows(element, columns);
  const cellPx = parseInt(attributeOf(element, "cell")) || (element.matches(FIGURE) ? FIGURE_CELL_PX : DEFAULT_CELL_PX);
  const buttonsPx = buttonsWidthPx({ turns: mayHavePages(element), tries: element.hasAttribute("play") });
  return `
    display: block;
    overflow: hidden;
    max-width: 100%;
    width: ${columns * cellPx}px;
    aspect-ratio: ${columns} / ${rows};
    margin-right: ${Math.max(0, buttonsPx - columns * cellPx)}px;
    margin-bottom: ${footerPx(element)}px;`;
}

/**
 * @param {Element} element
 * @param {string} name
 */
function attributeOf(element, name) {
  return element.getAttribute(name)?.trim() ?? "";
}

/** @param {Element} element */
function guessColumns(element) {
  const rules = attributeOf(element, "rules");
  const [firstRow, secondRow] = attributeOf(element, "board").replace(/\|/g, "").split(ROW_SEPARATOR);
  const ofRules = WIDE_RULES.test(rules) ? WIDE_COLUMNS : STANDARD_COLUMNS;
  // A rule file has not been fetched yet, so only the board can tell its width.
  const hasOwnWidth = RULE_FILE.test(rules) || (firstRow.length > 1 && firstRow.length === secondRow?.length);
  const ofBoard = hasOwnWidth && firstRow.length % ofRules ? firstRow.length : ofRules;
  return parseInt(attributeOf(element, "columns")) || ofBoard;
}

/**
 * @param {Element} element
 * @param {number} columns
 */
function guessRows(element, columns) {
  const givenRows = parseInt(attributeOf(element, "rows"));
  if (givenRows) return givenRows;
  const boardRows = countRows(attributeOf(element, "board"), columns);
  const targetRows = countRows(attributeOf(element, "target"), columns);
  // A diagram has one empty row above its highest cell.
  return Math.max(MIN_ROWS, boardRows + 1, targetRows + 1);
}

/**
 * @param {string} board
 * @param {number} columns
 */
function countRows(board, columns) {
  const cells = board.replace(NOT_CELLS, "").replace(LEADING_EMPTY_CELLS, "");
  return Math.ceil(cells.length / columns);
}

/** @param {Element} element */
function footerPx(element) {
  if (mayHavePages(element)) return BUTTONS_PX + COMMENT_PX;
  return element.hasAttribute("play") ? BUTTONS_PX : 0;
}
