// The facts that painting needs from each built-in rule file. The files are bundled, so none can fail to load.

import { GREY } from "./painting.js";
import classic from "../rules/classic.json" with { type: "json" };
import consoleRules from "../rules/console.json" with { type: "json" };
import modern from "../rules/modern.json" with { type: "json" };
import retro from "../rules/retro.json" with { type: "json" };

/**
 * @typedef {object} RuleSet
 * @property {string} name
 * @property {number} columns
 * @property {number} maxRows
 * @property {string[]} letters the letters that a cell may hold
 */

/** The number of rows by which a position may reach above the board. */
const ROWS_ABOVE_BOARD = 3;

/**
 * @param {{ name: string, board: { columns: number, rows: number }, blocks: object }} ruleFile
 * @returns {RuleSet}
 */
function ruleSetOf({ name, board, blocks }) {
  const letters = [GREY, ...Object.keys(blocks)];
  return { name, columns: board.columns, maxRows: board.rows + ROWS_ABOVE_BOARD, letters };
}

export const RULE_SETS = new Map(
  [classic, consoleRules, modern, retro].map((ruleFile) => [ruleFile.name, ruleSetOf(ruleFile)]),
);
