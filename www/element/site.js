// The loader's file names under `trunk serve`. scripts/site/build.js replaces this module in a release.

/** @type {string | null} */
export const serviceWorker = null;

/** The runtime's address, relative to the file that holds `importAfresh`. */
export const runtimeFile = "./runtime.js";
