// Bundles the scripts and the styles of www/ with esbuild.

import { build, transformSync } from "esbuild";
import { dirname, relative, resolve } from "node:path";

/** The oldest supported browsers. The README and each language's loader.json name the same versions. */
const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** A file that is named by its content, which has been written already and stays outside the bundle. */
const HASHED_FILE = /-[0-9a-f]{10}\.js$/;

/**
 * @typedef {object} Swaps Replacements for modules, each named by its path inside the site.
 * @property {Record<string, string>} [sources] the text of another module
 * @property {Record<string, string>} [links] the address of a file that stays outside the bundle
 * @property {Record<string, string>} [define] values for global names
 * @property {string[]} [inject] modules whose exports take the place of the global names that they share
 */

/**
 * @param {string} site the folder that holds the sources
 * @param {string} entry
 * @param {Swaps} [swaps]
 */
export async function bundle(site, entry, { sources = {}, links = {}, define = {}, inject = [] } = {}) {
  /** @type {import("esbuild").Plugin} */
  const swaps = {
    name: "swaps",
    setup(plugin) {
      plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const name = relative(site, resolve(resolveDir, path));
        if (HASHED_FILE.test(path)) return { path, external: true };
        if (name in links) return { path: links[name], external: true };
        if (name in sources) return { path: name, namespace: "swap" };
        return undefined;
      });
      plugin.onLoad({ filter: /./, namespace: "swap" }, ({ path }) => ({
        contents: sources[path],
        resolveDir: resolve(site, dirname(path)),
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [resolve(site, entry)],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    write: false,
    define,
    inject: inject.map((name) => resolve(site, name)),
    plugins: [swaps],
  });
  return outputFiles[0].text;
}

/** @param {string} css */
export const minifyCss = (css) => transformSync(css, { loader: "css", minify: true, target: OLDEST_BROWSERS }).code;
