// Describes a diagram in words for screen readers, when its author gave no `alt`.

import { fill } from "../locales/translate.js";

/** @import { Words } from "../locales/translate.js" */
/** @import { Layer } from "./svg.js" */

const RUN_OF_EQUAL_CELLS = /(.)\1*/g;
const EMPTY_CELL = /\./g;

/**
 * @param {{ board: Layer, piece: Layer }} page
 * @param {Layer} target
 * @param {Words} words
 */
export function describePage({ board, piece }, target, words) {
  const sentences = [fill(words["diagram.board"], describeLayer(overlay(board, piece), words))];
  if (target.length > 0) sentences.push(fill(words["diagram.target"], describeLayer(target, words)));
  return sentences.join(" ");
}

/**
 * @param {Layer} below
 * @param {Layer} above
 * @returns {Layer}
 */
function overlay(below, above) {
  const rows = [];
  // Both layers stand on the floor, so their rows are matched from the end.
  for (let height = Math.max(below.length, above.length); height > 0; height--) {
    const under = below.at(-height) ?? "";
    const over = above.at(-height);
    rows.push(over === undefined ? under : over.replace(EMPTY_CELL, (empty, x) => under[x] ?? empty));
  }
  return rows;
}

/**
 * @param {Layer} layer
 * @param {Words} words
 */
function describeLayer(layer, words) {
  if (layer.length === 0) return words["diagram.empty"];
  return layer.map((row) => describeRow(row, words)).join("; ");
}

/**
 * Returns a text such as "1 L, 2 empty, 2 Z".
 * @param {string} row
 * @param {Words} words
 */
function describeRow(row, words) {
  const runs = row.match(RUN_OF_EQUAL_CELLS) ?? [];
  return runs.map((run) => `${run.length} ${nameOfCell(run[0], words)}`).join(", ");
}

/**
 * @param {string} letter
 * @param {Words} words
 */
function nameOfCell(letter, words) {
  if (letter === ".") return words["diagram.empty"];
  if (letter === "X") return words["diagram.grey"];
  return letter;
}
