import { trusted } from "../platform/trusted-types.js";

/**
 * Parses the game's own markup, which never holds a word that a user or an author wrote.
 * @param {string} html
 */
export function parseMarkup(html) {
  const template = document.createElement("template");
  template.innerHTML = trusted().createHTML(html);
  return document.importNode(template.content, true);
}

/**
 * Returns an element that the markup is known to have.
 * @param {ParentNode} scope
 * @param {string} selector
 */
export function find(scope, selector) {
  const element = scope.querySelector(selector);
  if (!element) throw new Error(`The markup has no ${selector}.`);
  return /** @type {HTMLElement} */ (element);
}
