// Locates the game's files under `trunk serve`. scripts/site/build.js replaces this module in a release.

import { fetchWasmAt } from "./fetch-wasm.js";

/** The URL of the folder that holds index.html and builder.html, or "" if there is none. */
export const folder = new URL("..", import.meta.url).href;

export const fetchWasm = () => fetchWasmAt(new URL("chagok_bg.wasm", folder));
