// The runtime's entry point, which the loader fetches when an element nears the viewport. A cached loader may be older
// than this file. If it calls an export that is gone, its elements show a load failure, and work after a reload.

import { readDiagram } from "../chagok.js";
import { loadWords } from "../locales/translate.js";
import { GameMount } from "./game-mount.js";
import { loadPart } from "./parts.js";
import { loadWasm } from "./wasm.js";

export { openMatchLink, openResultLink } from "./links.js";

/**
 * @param {import("./lazy-element.js").LazyElement<GameMount>} element
 * @param {string[]} attributeNames
 */
export function mountGame(element, attributeNames) {
  return new GameMount(element, attributeNames);
}

/** Resolves to a function that mounts a diagram. Only a page with diagrams fetches their code. */
export async function loadDiagrams() {
  const [part] = await Promise.all([loadPart("diagram"), loadWasm()]);
  const DiagramMount = /** @type {typeof import("../diagram/mount.js").default} */ (part);
  return (/** @type {HTMLElement} */ element, /** @type {string[]} */ names) =>
    new DiagramMount(element, names, { loadWords, readDiagram });
}
