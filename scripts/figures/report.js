// Prints every figure, and fails the run if one misses its target.
// A figure of NaN stands for a measurement that went wrong, and misses any target.

const NAME_WIDTH = 62;
const VALUE_WIDTH = 8;

/**
 * Prints a figure that has no target.
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 */
export function report(name, value, unit) {
  console.log(`${name.padEnd(NAME_WIDTH)} ${rounded(value).padStart(VALUE_WIDTH)} ${unit}`);
}

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {number} most
 */
export function reportAtMost(name, value, unit, most) {
  report(name, value, `${unit}  ${judge(value <= most, `at most ${rounded(most)}`)}`);
}

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {number} least
 */
export function reportAtLeast(name, value, unit, least) {
  report(name, value, `${unit}  ${judge(value >= least, `at least ${rounded(least)}`)}`);
}

/**
 * Fails the run unless the target is met, and returns the note to print.
 * @param {boolean} isMet
 * @param {string} target
 */
export function judge(isMet, target) {
  if (isMet) return `(${target})`;
  process.exitCode = 1;
  return `(MISSED: ${target})`;
}

/** @param {number} value */
function rounded(value) {
  return String(Number(value.toFixed(2)));
}
