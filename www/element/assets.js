// Says where the game's files are as Trunk serves them. scripts/site/build.js replaces this module in a release.

import { fetchWasmAt } from "./fetch-wasm.js";

/** This is the folder of index.html and builder.html, or "" where there is none. */
export const folder = new URL("..", import.meta.url).href;

export const fetchWasm = () => fetchWasmAt(new URL("chagok_bg.wasm", folder));
