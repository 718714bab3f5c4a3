// Puts a frame into words: a caption, and the rows of the tables for `tests`, `score` and `bot`.

import { fill } from "../locales/translate.js";

/** @import { Frame, Term } from "./frame.js" */
/** @import { Candidate, Lock, Test } from "../engine.js" */
/** @import { Words } from "../locales/translate.js" */

/**
 * @typedef {object} Line A row of a table.
 * @property {string} label
 * @property {string} value
 * @property {string} [number] its place in the list
 * @property {"blocked" | "fits" | "total" | "untried"} [kind]
 * @property {number} [share] the length of its bar, from 0 to 1
 */

/** The bot values a place that loses the game far below this. */
const LOSING_VALUE = -10_000_000;
const SHORTEST_BAR = 0.2;

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");
/** @type {(words: Words, key: string, count: number) => string} */
const counted = (words, key, count) => fill(words[`${key}.${count}`] ?? words[key], count);

/** @type {(frame: Frame, words: Words) => string} */
export function caption({ step, block, isToppedOut, next, hold }, words) {
  const sentences = [];
  if (step) {
    const rows = step.lock?.rows.length ?? 0;
    const outcome =
      rows > 0 ? counted(words, "figure.cleared", rows) : words[step.lock ? "figure.locked" : "figure.refused"];
    const action = words[`control.${step.action}`];
    sentences.push(step.changed && !step.lock ? `${action}.` : `${action}: ${outcome}.`);
  }
  if (isToppedOut) sentences.push(words["figure.no-room"]);
  else if (step && !step.changed && !block) sentences.push(words["figure.no-block"]);
  else if (next.length > 0) sentences.push(fill(words["figure.next"], next.slice(0, 3).join(" ")));
  if (hold) sentences.push(fill(words["figure.hold"], hold));
  return sentences.join(" ");
}

/** @type {(frame: Frame, words: Words) => string} */
export function position({ block }, words) {
  if (!block) return "";
  return fill(words["figure.position"], block.name, block.cells.map(([x, y]) => `(${x},\u00a0${y})`).join(", "));
}

/** @type {(frame: Frame, columns: number, words: Words) => Line[]} */
export function testLines({ step, untried }, columns, words) {
  const tests = step && !step.lock ? step.tests : [];
  /** @type {Line[]} */
  const lines = tests.map((test, index) => ({
    number: String(index + 1),
    label: offsetInWords(test, words),
    value: obstacleInWords(test, columns, words),
    kind: test.blockedBy.length > 0 ? "blocked" : "fits",
  }));
  if (tests.length > 0 && untried > 0) {
    const [first, last] = [tests.length + 1, tests.length + untried];
    const label = untried > 1 ? fill(words["test.range"], first, last) : String(first);
    lines.push({ label, value: words["test.untried"], kind: "untried" });
  }
  return lines;
}

/** @type {(test: Test, words: Words) => string} */
function offsetInWords({ offset: [x, y] }, words) {
  const parts = [
    x && fill(words[x < 0 ? "test.left" : "test.right"], Math.abs(x)),
    y && fill(words[y < 0 ? "test.down" : "test.up"], Math.abs(y)),
  ];
  return parts.filter(Boolean).join(", ") || words["test.in-place"];
}

/** @type {(test: Test, columns: number, words: Words) => string} */
function obstacleInWords({ blockedBy }, columns, words) {
  if (blockedBy.length === 0) return `✓ ${words["test.fits"]}`;
  const obstacles = blockedBy.map(([x, y]) => (x < 0 || x >= columns ? "wall" : y < 0 ? "floor" : "stack"));
  return `✕ ${[...new Set(obstacles)].map((obstacle) => words[`test.${obstacle}`]).join(", ")}`;
}

/** @type {(frame: Frame, words: Words) => Line[]} */
export function scoreLines({ step, sum, dropPoints, score }, words) {
  const lock = step?.lock;
  /** @type {Line[]} */
  const lines = lock ? sum.map((term, index) => termLine(term, index, lock, words)) : [];
  const points = lock?.points ?? 0;
  if (lines.length > 1) lines.push({ label: words["sum.points"], value: grouped(points), kind: "total" });
  if (dropPoints > 0) lines.push({ label: words["sum.dropping"], value: `+ ${grouped(dropPoints)}` });
  const earlier = score - points - dropPoints;
  if (lines.length > 0 && earlier > 0) lines.push({ label: words["sum.earlier"], value: `+ ${grouped(earlier)}` });
  if (lines.length === 0 || score !== points) lines.push({ label: words["sum.score"], value: grouped(score) });
  return lines;
}

/** @type {(term: Term, index: number, lock: Lock, words: Words) => Line} */
function termLine({ name, values, plus, percent }, index, lock, words) {
  const label = name === "clear" ? clearInWords(lock, words) : fill(words[`sum.${name}`], ...values);
  if (index === 0) return { label, value: grouped(plus) };
  return { label, value: plus > 0 ? `+ ${grouped(plus)}` : `× ${grouped(percent / 100)}` };
}

/** @type {(lock: Lock, words: Words) => string} */
function clearInWords({ rows, spin }, words) {
  const size = rows.length > 0 ? counted(words, "clear.rows", rows.length) : "";
  return spin ? fill(words[spin === "mini" ? "clear.mini" : "clear.spin"], size).trim() : size;
}

/** @type {(frame: Frame, words: Words) => Line[]} */
export function botLines({ candidates }, words) {
  const values = candidates.map(({ value }) => value).filter((value) => value > LOSING_VALUE);
  const [best, worst] = [Math.max(...values), Math.min(...values)];
  return candidates.map((candidate, index) => {
    const number = String(index + 1);
    if (candidate.value <= LOSING_VALUE) return { number, label: words["bot.loses"], value: "", share: 0 };
    const behind = best - candidate.value;
    const share = 1 - ((1 - SHORTEST_BAR) * behind) / (best - worst || 1);
    const value = behind > 0 ? `−${grouped(behind)}` : words[index === 0 ? "bot.best" : "bot.tie"];
    return { number, label: reasonsOf(candidate, words), value, share };
  });
}

/** @type {(candidate: Candidate, words: Words) => string} */
function reasonsOf({ features: { rowsCleared, newHoles }, weakness }, words) {
  const reasons = [
    rowsCleared > 0 && counted(words, "bot.clears", rowsCleared),
    (newHoles > 0 || (!weakness && rowsCleared === 0)) && counted(words, "bot.covers", newHoles),
    weakness && !(weakness === "holes" && newHoles > 0) && words[`bot.${weakness}`],
  ];
  return reasons.filter(Boolean).join(", ");
}
