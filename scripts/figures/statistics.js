// Summary statistics for the benchmarks.

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** @param {number[]} values */
export function mean(values) {
  return sum(values) / values.length;
}

/** @param {number[]} values */
export function standardError(values) {
  const average = mean(values);
  const variance = sum(values.map((value) => (value - average) ** 2)) / (values.length - 1);
  return Math.sqrt(variance / values.length);
}

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 */
export function quantile(values, share) {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.floor(share * (sorted.length - 1))];
}

/** @param {number[]} values */
export function median(values) {
  return quantile(values, 0.5);
}
