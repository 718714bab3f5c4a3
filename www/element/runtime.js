// The loader fetches this when an element comes near the viewport.

import { Instance } from "../chagok.js";
import { loadWords } from "../locales/translate.js";
import { loadPart } from "./parts.js";
import { loadWasm } from "./wasm.js";

export { GameMount } from "./game-mount.js";

/** Resolves to a function that mounts a diagram. Only a page with diagrams fetches their code. */
export async function loadDiagrams() {
  const [part] = await Promise.all([loadPart("diagram"), loadWasm()]);
  const DiagramMount = /** @type {typeof import("../diagram/mount.js").default} */ (part);
  return (/** @type {HTMLElement} */ element, /** @type {string[]} */ names) =>
    new DiagramMount(element, names, { loadWords, read: Instance.diagram });
}
