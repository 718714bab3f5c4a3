// Loads the markup and the styles in panels/, and the words that only panels show. They are fetched once the game is ready, and added to the page when a
// panel first opens or a game begins.

import { find, parseMarkup } from "./markup.js";
import { loadPart } from "../element/parts.js";
import { listLanguages, loadPanelWords, translateMarkup } from "../locales/translate.js";
import { hasShareSheet } from "../platform/sharing.js";

/** @import { Words } from "../locales/translate.js" */
/** @typedef {{ markup: string, css: string }} PanelsPart */

export class Panels {
  /** @type {Promise<boolean> | undefined} */
  #fetching;
  /** @type {PanelsPart | undefined} */
  #part;
  #areAdded = false;
  /** @type {Words} */
  words = {};

  get css() {
    return this.#part?.css ?? "";
  }

  /**
   * Fetches the panels, and resolves to whether that worked. After a failure, the next call tries again.
   * @param {string} language
   */
  fetch(language) {
    this.#fetching ??= Promise.all([loadPart("panels"), loadPanelWords(language)]).then(
      ([part, words]) => {
        this.words = words;
        this.#part = /** @type {PanelsPart} */ (part);
        return true;
      },
      () => {
        this.#fetching = undefined;
        return false;
      },
    );
    return this.#fetching;
  }

  /**
   * Adds the panels once, after they have been fetched. Returns whether this call added them.
   * @param {HTMLElement} root
   * @param {Words} words
   */
  addTo(root, words) {
    if (this.#areAdded || !this.#part) return false;
    this.#areAdded = true;

    const content = parseMarkup(this.#part.markup);
    translateMarkup(content, { ...this.words, ...words });
    listLanguages(content);
    for (const button of content.querySelectorAll(".send"))
      button.toggleAttribute("data-unsupported", !hasShareSheet());
    putInPlace([...content.children], find(root, ".panel-body"));
    return true;
  }
}

/**
 * Puts each piece into the panel's body, or where its `data-place` says.
 * @param {Element[]} pieces
 * @param {HTMLElement} body
 */
function putInPlace(pieces, body) {
  /** @param {string | null} place */
  const piecesFor = (place) => pieces.filter((piece) => piece.getAttribute("data-place") === place);
  body.before(...piecesFor("picture"));
  body.append(...piecesFor("lead"), ...piecesFor(null), ...piecesFor("end"));
  body.after(...piecesFor("foot"));
}
