import { loadPart } from "../element/parts.js";

/** @param {{ withBot: boolean }} needs */
export async function loadLight({ withBot }) {
  const start = /** @type {typeof import("./light.js").default} */ (await loadPart(withBot ? "bot" : "light"));
  return start();
}
