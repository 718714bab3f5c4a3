// The game's files as Trunk serves them. scripts/build replaces this with one that bundles them.

import { SHEETS } from "./styles/order.js";

/** @param {string} name */
async function file(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** The folder of index.html and builder.html, or "" where there is none. */
export const folder = new URL(".", import.meta.url).href;

/** @returns {Promise<string>} */
export const markup = async () => (await file("game.html")).text();

/** @returns {Promise<string>} */
export async function styles() {
  const sheets = SHEETS.map(async (name) => (await file(`styles/${name}.css`)).text());
  return (await Promise.all(sheets)).join("\n");
}

/** A locale, the puzzles or the diagrams' code. @type {(name: string) => Promise<unknown>} */
export const data = async (name) =>
  name.endsWith(".js") ? (await import(`./${name}`)).default : (await file(name)).json();

/** @returns {Promise<Response>} */
export const wasm = () => file("chagok_bg.wasm");
