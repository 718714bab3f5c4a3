// Puts the words of a language into markup. The game, the diagrams and the builder all translate this way.

import { loadPart } from "../element/parts.js";
import { LANGUAGES } from "../generated/languages.js";

/** @typedef {Record<string, string>} Words */

/** For each attribute that names a text, the attribute that receives the translation. */
const TRANSLATED_ATTRIBUTES = { "data-label": "aria-label", "data-title": "title", "data-hint": "placeholder" };

/** @param {string} language */
export const loadWords = (language) => /** @type {Promise<Words>} */ (loadPart(language));

/** @param {string} language */
export const loadPanelWords = (language) => /** @type {Promise<Words>} */ (loadPart(`panels-${language}`));

/**
 * Loads the builder's words, which include the game's.
 * @param {string} language
 */
export const loadBuilderWords = (language) => /** @type {Promise<Words>} */ (loadPart(`builder-${language}`));

/**
 * Puts the values in place of `{0}`, `{1}` and so on.
 * @param {string} text
 * @param {(string | number)[]} values
 */
export const fill = (text, ...values) => text.replace(/\{(\d)\}/g, (_, index) => String(values[index]));

/**
 * @param {ParentNode} scope
 * @param {Words} words
 */
export function translateMarkup(scope, words) {
  for (const node of scope.querySelectorAll("[data-t]")) {
    node.textContent = words[node.getAttribute("data-t") ?? ""];
  }
  for (const [source, target] of Object.entries(TRANSLATED_ATTRIBUTES)) {
    for (const node of scope.querySelectorAll(`[${source}]`)) {
      node.setAttribute(target, words[node.getAttribute(source) ?? ""]);
    }
  }
  // An icon has no words of its own, so its label is also its tooltip.
  for (const icon of scope.querySelectorAll(".icon[data-label]:not([data-title])")) {
    icon.setAttribute("title", icon.getAttribute("aria-label") ?? "");
  }
  for (const template of scope.querySelectorAll("template")) {
    translateMarkup(template.content, words);
  }
}

/**
 * Adds every language, by its own name, to each `<select name="lang">`.
 * @param {ParentNode} scope
 */
export function listLanguages(scope) {
  for (const select of scope.querySelectorAll("select[name=lang]")) {
    for (const [code, { language }] of Object.entries(LANGUAGES)) {
      const option = new Option(language, code);
      option.lang = code;
      select.append(option);
    }
  }
}
