// Tells the loader about the site that Trunk serves. scripts/site/build.js replaces this module in a release.

/** @type {string | null} */
export const serviceWorker = null;

/** The address is relative to the file that holds `importAfresh`. */
export const runtimeFile = "./runtime.js";
