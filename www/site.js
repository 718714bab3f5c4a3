// What differs between the site that Trunk serves and the ones that scripts/build writes, which replace this file.

/** @type {string | null} */
export const serviceWorker = null;

/** From the file that this is bundled into. */
export const runtimeFile = "./runtime.js";
