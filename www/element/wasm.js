import { fetchWasm } from "./assets.js";
import init from "../chagok.js";
import { once } from "./once.js";

async function compile() {
  const response = await fetchWasm();
  // Compiling while it downloads takes the right media type, which not every host sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return init({ module_or_path: streams ? response : await response.arrayBuffer() });
}

/** Once for the page. */
export const loadWasm = () => once("wasm", compile);
