// Reads an element's attributes for the wasm. src/app/host/attributes.rs gives them their meaning.

import { matchLanguage } from "../locales/language.js";

/**
 * @param {HTMLElement} element
 * @param {string[]} names
 * @returns {Record<string, string>}
 */
export function readAttributes(element, names) {
  const present = names.filter((name) => element.hasAttribute(name));
  const { lang, ...others } = Object.fromEntries(present.map((name) => [name, element.getAttribute(name) ?? ""]));
  if (!lang?.trim()) return others;
  // Only the page knows which languages there are. One that we lack stands for the browser's.
  return { ...others, lang: matchLanguage(lang) ?? "" };
}
