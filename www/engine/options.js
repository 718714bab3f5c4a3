// Turns the options of engine.js into the texts that attributes would have, which the wasm then reads.

import words from "../generated/engine-words.js";
import { fill } from "../locales/translate.js";

/**
 * What goes between the items of an option that may be a list, as it is in a state.
 * @type {Record<string, string | undefined>}
 */
const SEPARATORS = { board: "/", queue: "" };

/**
 * Returns names and values in turn. Without a seed, the blocks are random.
 * @param {unknown} options
 * @param {string[]} names those that are allowed
 */
export function optionTexts(options, names) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(fill(words["error.options"], names.join(", ")));
  }
  const texts = new Map([["seed", String(Math.random())]]);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) throw new TypeError(fill(words["error.option.unknown"], name, names.join(", ")));
    const text = textOf(name, value ?? "");
    if (text.trim()) texts.set(name, text);
  }
  return [...texts].flat();
}

/** @type {(name: string, value: unknown) => string} */
function textOf(name, value) {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (Array.isArray(value)) {
    if (SEPARATORS[name] !== undefined) return value.join(SEPARATORS[name]);
  } else if (name === "rules" && typeof value === "object") {
    return JSON.stringify(value);
  }
  throw new TypeError(fill(words["error.option.type"], name));
}
