// Loads a part on demand: a language, the panels, the puzzles, the light wasm, or the code for comments or matches by link.

import { PARTS } from "../generated/parts.js";
import { importAfresh } from "./import-afresh.js";
import { once } from "./once.js";

/**
 * Resolves to the part's default export. scripts/site/generate.js lists the parts.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function loadPart(name) {
  const { load, file } = PARTS[name];
  return once(`part ${name}`, async () => {
    const module = await load().catch(() => importAfresh(file));
    return module.default;
  });
}
