// Starts the light wasm, once for all who import this module. A release has two copies of it: with the bot and without.

import { wasmSource } from "./wasm-source.js";
import init, { Diagram, Sandbox, deal, idleStep } from "../chagok-light.js";

/** @typedef {{ Diagram: typeof Diagram, Sandbox: typeof Sandbox, deal: typeof deal, idleStep: typeof idleStep }} Light */

/** @type {Promise<Light> | undefined} */
let started;

export default function start() {
  started ??= init({ module_or_path: wasmSource() }).then(() => ({ Diagram, Sandbox, deal, idleStep }));
  return started;
}
