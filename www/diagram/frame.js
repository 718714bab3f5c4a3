// One moment of a figure with a block in play, as the engine has worked it out, and the scene that shows it.

/** @import { Sandbox } from "../chagok-light.js" */
/** @import { Candidate, Cell, State, Step } from "../engine.js" */
/** @import { Layer } from "./svg.js" */

/**
 * @typedef {object} Term One line of a score's sum, which adds `plus` and multiplies by `percent`.
 * @property {string} name
 * @property {number[]} values
 * @property {number} plus
 * @property {number} percent
 */

/**
 * @typedef {object} Workings crates/chagok-figure/src/sandbox.rs describes these.
 * @property {Cell[]} ghost
 * @property {Cell | null} doubledPivot
 * @property {number} untried
 * @property {Term[]} sum
 * @property {number} dropPoints
 * @property {Layer | null} lockedBoard
 * @property {boolean} isToppedOut
 */

/** @typedef {State & Workings & { step: Step | null, candidates: Candidate[] }} Frame */

const CANDIDATES = 3;

/** @type {(sandbox: Sandbox, step: Step | null, asksBot: boolean) => Frame} */
export function frameOf(sandbox, step, asksBot) {
  const candidates = asksBot ? sandbox.candidates(String(CANDIDATES)) : [];
  return { ...sandbox.state(), ...sandbox.workings(), step, candidates };
}

/** @type {(cells: Cell[], letter: string, columns: number) => Layer} */
function layerOf(cells, letter, columns) {
  const rows = Array.from({ length: Math.max(0, ...cells.map(([, y]) => y + 1)) }, () => Array(columns).fill("."));
  for (const [x, y] of cells) rows[y][x] = letter;
  return rows.map((row) => row.join("")).reverse();
}

/**
 * @param {Frame} frame
 * @param {import("./figure.js").Diagram} diagram
 * @param {{ test: number, place: number }} chosen the rows that the reader has chosen in the tables
 * @returns {import("./picture.js").Scene}
 */
export function sceneOf(frame, { columns, show, target, isLive }, chosen) {
  const { step, block } = frame;
  // A score is explained with its full rows still in place.
  const fullRows = (show.includes("score") && step?.lock?.rows) || [];
  const shown = fullRows.length > 0 && !isLive ? null : block;
  return {
    board: (fullRows.length > 0 && frame.lockedBoard) || frame.board,
    fullRows,
    piece: shown ? layerOf(shown.cells, shown.name, columns) : [],
    ghost: shown ? layerOf(frame.ghost, shown.name, columns) : [],
    doubledPivot: shown && frame.doubledPivot,
    // Cleared rows move the stack away from under the stitches.
    target: frame.lines > 0 ? [] : target,
    test: show.includes("tests") && !step?.lock ? step?.tests[chosen.test] : undefined,
    place: shown ? frame.candidates[chosen.place]?.cells : undefined,
  };
}
