// All the elements of a page share one instance of the wasm.

import { fetchWasm } from "./assets.js";
import init from "../chagok.js";
import { once } from "./once.js";

async function instantiate() {
  const response = await fetchWasm();
  // The browser compiles during the download only with the right media type, which not every host sends.
  const canStream = response.headers.get("content-type") === "application/wasm";
  const source = canStream ? response : await response.arrayBuffer();
  return init({ module_or_path: source });
}

export function loadWasm() {
  return once("wasm", instantiate);
}
