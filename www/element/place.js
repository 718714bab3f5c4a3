// Where an element is: which hosted copy it belongs to, and what tells its saved game from another's.

import * as assets from "./assets.js";

/** An element keeps its number when it is moved, and so keeps its saved game. @type {WeakMap<Element, number>} */
const numbers = new WeakMap();

/** The folder of index.html, or "" where none is known. @param {HTMLElement} element */
export function folderOf(element) {
  const home = element.getAttribute("home")?.trim() ?? "";
  return /^https?:\/\//i.test(home) ? home.replace(/index\.html$/, "").replace(/\/?$/, "/") : assets.folder;
}

/**
 * Saved games are filed under this, so its form never changes.
 * @param {HTMLElement} element
 * @param {string} host
 * @param {string[]} names of its attributes
 */
export function placeOf(element, host, names) {
  /** @param {Element} other */
  const isTwin = (other) => names.every((name) => other.getAttribute(name) === element.getAttribute(name));
  const twins = () => [...document.querySelectorAll("chagok-game")].filter(isTwin);
  const number =
    numbers.get(element) ??
    Math.max(
      0,
      twins().findIndex((twin) => twin === element),
    );
  numbers.set(element, number);
  // Some blogs tell their posts apart by the query alone. That of index.html is the attributes.
  const post = { embed: location.search, frame: document.referrer }[host] ?? "";
  const query = post.replace(/[?&](utm_\w+|fbclid|gclid)=[^&]*/g, "");
  return `${location.pathname.replace(/index\.html$/, "")}${query} ${host} ${element.id || number}`;
}
