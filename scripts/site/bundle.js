// Bundles the scripts of www/ with esbuild.

import { build, transform } from "esbuild";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SHEETS } from "../../www/styles/order.js";

/** As the README and www/failure.js state them. */
const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/**
 * @typedef {object} Swaps What stands in for a module, by its file name.
 * @property {Record<string, string>} [sources] the text of another module
 * @property {Record<string, string>} [links] the address of a file that stays outside the bundle
 * @property {Record<string, string>} [define] values for free names
 */

/**
 * @param {string} entry
 * @param {Swaps} [swaps]
 */
export async function bundle(entry, { sources = {}, links = {}, define = {} } = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    write: false,
    define,
    plugins: [
      {
        name: "swaps",
        setup(plugin) {
          plugin.onResolve({ filter: /\.js$/ }, ({ path, kind }) => {
            const name = basename(path);
            if (name in links) return { path: links[name], external: true };
            return name in sources && kind !== "entry-point" ? { path: name, namespace: "swap" } : undefined;
          });
          plugin.onLoad({ filter: /./, namespace: "swap" }, ({ path }) => ({
            contents: sources[path],
            resolveDir: dirname(entry),
          }));
        },
      },
    ],
  });
  return outputFiles[0].text;
}

/** @param {string} css */
export const minifyCss = async (css) =>
  (await transform(css, { loader: "css", minify: true, target: OLDEST_BROWSERS })).code;

/**
 * No text in our markup depends on the space between two tags.
 * @param {string} html
 */
export const minifyHtml = (html) =>
  html
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s+/g, " ")
    .replace(/ ?(<[^>]+?)(?: ?(\/))? ?> ?/g, "$1$2>")
    .trim();

/**
 * The module that stands in for www/assets.js, with the markup and the styles inside it.
 * @param {string} staging
 * @param {{ folder: string, data: string, wasm: string }} expressions
 */
export async function assetsModule(staging, { folder, data, wasm }) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(staging, name), "utf8");
  const css = SHEETS.map((name) => read(`styles/${name}.css`)).join("\n");
  return `
    import { imported, wasmAt } from "./fetching.js";
    export const folder = ${folder};
    export const markup = async () => ${JSON.stringify(minifyHtml(read("game.html")))};
    export const styles = async () => ${JSON.stringify(await minifyCss(css))};
    export const data = (file) => (${data})[file]();
    export const wasm = async () => ${wasm};`;
}
