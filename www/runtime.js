// What the loader fetches when an element comes near.

import * as assets from "./assets.js";
import { Instance } from "./chagok.js";
import { loadTexts } from "./face.js";
import { once } from "./once.js";
import { loadWasm } from "./wasm.js";

export { GameMount } from "./game-mount.js";

/** Only a page with diagrams fetches their code. Resolves to what mounts one. */
export async function loadDiagrams() {
  const [loaded] = await Promise.all([once("diagram", () => assets.data("diagram.js")), loadWasm()]);
  const DiagramMount = /** @type {typeof import("./diagram.js").default} */ (loaded);
  return (/** @type {HTMLElement} */ element, /** @type {string[]} */ names) =>
    new DiagramMount(element, names, { loadTexts, read: Instance.diagram });
}
