// Finds the elements of builder.html, all of which are known to be there.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function textAreaById(id) {
  return /** @type {HTMLTextAreaElement} */ (byId(id));
}

/** @param {string} selector */
export function queryAll(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}
