// Fetches the runtime. A cached loader may name files that a newer release has replaced, and then a fresh loader is
// asked for the new ones.

import { importAfresh } from "./import-afresh.js";
import { runtimeFile } from "./site.js";

/** @typedef {typeof import("./runtime.js")} Runtime */

/** @type {Promise<Runtime> | undefined} */
let runtime;

/** @returns {Promise<Runtime>} */
export function importOwnRuntime() {
  // The first error is the one that names the file as the author knows it.
  return import("./runtime.js").catch((error) => importAfresh(runtimeFile).catch(() => Promise.reject(error)));
}

/**
 * Imports the runtime through a fresh copy of embed.js. A loader inside an author's bundle has no URL of its own to
 * fetch again, so it retries its own import.
 * @param {string} loaderAddress
 * @returns {Promise<Runtime>}
 */
async function importThroughFreshLoader(loaderAddress) {
  const [file] = loaderAddress.split("?");
  return file.endsWith("/embed.js") ? (await importAfresh(file)).importRuntime() : importOwnRuntime();
}

/**
 * Calls `use` with the runtime, and again with a fresh one if that fails. All the elements of a page share both.
 * @param {string} loaderAddress
 * @param {(runtime: Runtime) => Promise<void>} use
 */
export async function withRuntime(loaderAddress, use) {
  runtime ??= importOwnRuntime();
  const first = runtime;
  try {
    await use(await first);
  } catch (error) {
    if (runtime === first) runtime = importThroughFreshLoader(loaderAddress);
    await use(await runtime.catch(() => Promise.reject(error)));
  }
}
