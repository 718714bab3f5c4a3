// Fetches an element's runtime. A cached loader may name files that a newer release has replaced, and then a fresh loader
// is asked for the new ones.

import { importAfresh } from "./import-afresh.js";
import { runtimeFiles } from "./site.js";

/** @typedef {{ game: typeof import("./runtime.js"), diagram: typeof import("../diagram/mount.js") }} Runtimes */

const IMPORTS = { game: () => import("./runtime.js"), diagram: () => import("../diagram/mount.js") };

/** @type {Partial<Record<keyof Runtimes, Promise<unknown>>>} */
const runtimes = {};

/**
 * @param {keyof Runtimes} name
 * @returns {Promise<unknown>}
 */
export function importOwnRuntime(name) {
  // The first error is the one that names the file as the author knows it.
  return IMPORTS[name]().catch((error) => importAfresh(runtimeFiles[name]).catch(() => Promise.reject(error)));
}

/**
 * Imports a runtime through a fresh copy of embed.js. A loader inside an author's bundle has no URL of its own to
 * fetch again, so it retries its own import.
 * @param {keyof Runtimes} name
 * @param {string} loaderAddress
 */
async function importThroughFreshLoader(name, loaderAddress) {
  const [file] = loaderAddress.split("?");
  return file.endsWith("/embed.js") ? (await importAfresh(file)).importRuntime(name) : importOwnRuntime(name);
}

/**
 * Calls `use` with a runtime, and again with a fresh one if that fails. All the elements of a page share both.
 * @template {keyof Runtimes} Name
 * @param {Name} name
 * @param {string} loaderAddress
 * @param {(runtime: Runtimes[Name]) => Promise<void>} use
 */
export async function withRuntime(name, loaderAddress, use) {
  const first = (runtimes[name] ??= importOwnRuntime(name));
  try {
    await use(/** @type {Runtimes[Name]} */ (await first));
  } catch (error) {
    if (runtimes[name] === first) runtimes[name] = importThroughFreshLoader(name, loaderAddress);
    await use(/** @type {Runtimes[Name]} */ (await runtimes[name]?.catch(() => Promise.reject(error))));
  }
}
