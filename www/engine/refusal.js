import { fill } from "../locales/translate.js";

/**
 * Calls the light wasm. It throws a refusal as a list of keys with their values, which this puts into words.
 * @template T
 * @param {import("../locales/translate.js").Words} words
 * @param {() => T} call
 */
export function withRefusalInWords(words, call) {
  try {
    return call();
  } catch (thrown) {
    if (!Array.isArray(thrown)) throw thrown;
    throw new Error(thrown.map(([key, values]) => fill(words[key], ...values)).join(" "), { cause: thrown });
  }
}
