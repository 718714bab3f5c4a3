// Locates the light wasm under `trunk serve`. A release replaces this module with one that holds the bytes, which then
// need no fetch, and so work alike in a page, a worker, Node and any bundler.

/** @returns {URL | Uint8Array<ArrayBuffer>} */
export const wasmSource = () => new URL("../chagok-light_bg.wasm", import.meta.url);
