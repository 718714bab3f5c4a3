// Reads an element's attributes for the wasm. src/app/host/attributes.rs gives them their meaning.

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
 * Only the page knows which languages there are. One that we lack stands for the browser's.
 * @param {Attributes} attributes
 * @returns {Attributes}
 */
export function withKnownLanguage({ lang, ...others }) {
  if (!lang?.trim()) return others;
  return { ...others, lang: matchLanguage(lang) ?? "" };
}

/** @param {string} value An attribute that is a switch may be empty, which is on. */
export const isSwitchedOn = (value) => !/^(false|off|no|0)$/i.test(value.trim());

/** Anyone can write a link, and these decide whom the browser contacts and where its links lead. No query sets them. */
export const SET_BY_PAGE_ONLY = ["online", "relays", "rtc", "home", "page-url"];
