// The loader's file names under `trunk serve`. scripts/site/build.js replaces this module in a release.

/** @type {string | null} */
export const serviceWorker = null;

/** Each runtime's address, relative to the file that holds `importAfresh`. */
export const runtimeFiles = { game: "./runtime.js", diagram: "../diagram/mount.js" };
