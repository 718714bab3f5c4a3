// Starts the light wasm, once for all who import this module. A release has two copies of it: with the bot and without.

import { wasmSource } from "./wasm-source.js";
import init, { Diagram, Sandbox, deal, idleStep } from "../chagok-light.js";
import { once } from "../element/once.js";

/** @typedef {{ Diagram: typeof Diagram, Sandbox: typeof Sandbox, deal: typeof deal, idleStep: typeof idleStep }} Light */

/** @returns {Promise<Light>} */
export default async function start() {
  await once("light wasm", () => init({ module_or_path: wasmSource() }));
  return { Diagram, Sandbox, deal, idleStep };
}
