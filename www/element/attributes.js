// Reads an element's attributes for the wasm. crates/chagok-app/src/page/attributes.rs interprets them.

import { matchLanguage } from "../locales/language.js";

/** @typedef {Record<string, string>} Attributes */

/**
 * @param {HTMLElement} element
 * @param {string[]} names
 * @returns {Attributes}
 */
export function readAttributes(element, names) {
  const present = names.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name) ?? ""]));
}

/**
 * Resolves `lang` to a language that we have, since the wasm has no list of them. An unknown one becomes "", which
 * means the browser's language.
 * @param {Attributes} attributes
 * @returns {Attributes}
 */
export function withKnownLanguage({ lang, ...others }) {
  if (!lang?.trim()) return others;
  return { ...others, lang: matchLanguage(lang) ?? "" };
}

/** @param {string} value the value of a boolean attribute, for which "" means on */
export const isSwitchedOn = (value) => !/^(false|off|no|0)$/i.test(value.trim());

/**
 * Attributes that a URL may not set: anyone can write a link, and these choose the servers that the browser contacts
 * and where the game's links lead.
 */
export const SET_BY_PAGE_ONLY = ["online", "relays", "rtc", "home", "page-url"];
