// Chooses among the languages that have a folder here.

import { LANGUAGES } from "../generated/languages.js";

export const DEFAULT_LANGUAGE = "en";

/**
 * Returns the language that a tag such as `ko-KR` asks for, if we have it.
 * @param {string} tag
 */
export function matchLanguage(tag) {
  const wanted = `${tag.trim().toLowerCase().replaceAll("_", "-")}-`;
  const matches = Object.keys(LANGUAGES).filter((code) => wanted.startsWith(`${code.toLowerCase()}-`));
  // The longest match is the closest: `pt-BR` before `pt`.
  return matches.sort((first, second) => second.length - first.length).at(0);
}

/**
 * Returns the language for a tag. An empty or unknown tag gives the browser's language, or else English.
 * @param {string} tag
 */
export function chooseLanguage(tag) {
  return [tag, ...navigator.languages].map(matchLanguage).find(Boolean) ?? DEFAULT_LANGUAGE;
}
