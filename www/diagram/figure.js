// A diagram with no block in play: its picture, the buttons that turn its pages, and its comment.

import { describePage } from "./describe.js";
import { createTryButton, createTurnButtons, turnByKeys, turnByTaps } from "./buttons.js";
import { Picture } from "./picture.js";
import { MIN_ROWS, buttonsWidthPx, mayHavePages } from "./size.js";
import { createElement } from "../platform/dom.js";

/** @import { Action } from "../embed.js" */
/** @import { Words } from "../locales/translate.js" */
/** @import { Drawing, Layer } from "./svg.js" */

/** @typedef {{ board: Layer, piece: Layer, comment: string }} Page */

/**
 * @typedef {object} Content
 * @property {Page[]} pages
 * @property {number} page the page to show first, counted from 0
 * @property {Layer} target
 * @property {boolean} isBuildable
 * @property {number | null} rows
 * @property {number | null} cell a cell's size in CSS pixels
 * @property {string | null} theme
 * @property {string[]} show
 * @property {Action[]} moves
 * @property {boolean} isLive
 * @property {Action[]} controls the actions that a live figure has buttons for
 * @property {string | null} resizedRules the source of the rules, if the diagram has another width than they
 */

/** @typedef {Omit<Drawing, "rows"> & Content} Diagram What the wasm reads from the attributes. */

/**
 * Returns enough rows for the highest cell of any page, and an empty row above it.
 * @param {Diagram} diagram
 */
function rowsToFit({ pages, target }) {
  const heights = pages.flatMap(({ board, piece }) => [board.length, piece.length]);
  return Math.max(MIN_ROWS, Math.max(target.length, ...heights) + 1);
}

/** @param {Page[]} pages */
function longestComment(pages) {
  let longest = "";
  for (const { comment } of pages) {
    if (comment.length > longest.length) longest = comment;
  }
  return longest;
}

export class Figure {
  #pages;
  #target;
  #words;
  #alt;
  #pageIndex = 0;
  #picture;
  #pageNumber = createElement("span");
  #comment = createElement("span");

  /**
   * @param {HTMLElement} element
   * @param {Diagram} diagram
   * @param {Words} words
   * @param {(() => void) | undefined} onPlay the handler for "Try it"; without it there is no such button
   */
  constructor(element, diagram, words, onPlay) {
    this.#pages = diagram.pages;
    this.#target = diagram.target;
    this.#words = words;
    this.#alt = element.getAttribute("alt")?.trim();
    this.#picture = new Picture(diagram, diagram.rows ?? rowsToFit(diagram));

    this.root = createElement("div", { className: `figure ${diagram.theme ?? ""}` }, this.#picture.svg);

    // With `rows`, the placeholder reserved a height before the fumen was read, and the figure must match it.
    const hasFixedHeight = diagram.rows !== null && mayHavePages(element);
    const buttonsPx = buttonsWidthPx({ turns: this.#hasPages || hasFixedHeight, tries: Boolean(onPlay) });
    this.root.style.width = `${Math.max(this.#picture.widthPx, buttonsPx)}px`;
    this.#addButtons(hasFixedHeight, onPlay);
    this.#addComment(hasFixedHeight);
    if (this.#hasPages) {
      turnByTaps(this.#picture.svg, (step) => this.#turn(step));
      turnByKeys(this.root, (step) => this.#turn(step));
      for (const text of [this.#pageNumber, this.#comment]) text.setAttribute("aria-live", "polite");
    }
    this.#showPage(diagram.page);
  }

  get state() {
    const { board, comment } = this.#pages[this.#pageIndex];
    return {
      board: [...board],
      page: this.#pageIndex + 1,
      pages: this.#pages.length,
      comment,
      block: null,
      step: null,
    };
  }

  get #hasPages() {
    return this.#pages.length > 1;
  }

  /**
   * @param {boolean} hasFixedHeight
   * @param {(() => void) | undefined} onPlay
   */
  #addButtons(hasFixedHeight, onPlay) {
    const buttons = createElement("div", { className: "buttons" });
    if (this.#hasPages) buttons.append(...createTurnButtons(this.#pageNumber, this.#words, (step) => this.#turn(step)));
    if (onPlay) buttons.append(createTryButton(this.#words, onPlay));
    if (buttons.hasChildNodes() || hasFixedHeight) this.root.append(buttons);
  }

  /** @param {boolean} hasFixedHeight */
  #addComment(hasFixedHeight) {
    const longest = longestComment(this.#pages);
    if (!longest && !hasFixedHeight) return;

    const box = createElement("div", { className: "comment" }, this.#comment);
    if (hasFixedHeight) {
      // The box scrolls, so the keyboard must reach it if there is anything to read.
      box.tabIndex = longest ? 0 : -1;
    } else if (this.#hasPages) {
      // An unseen copy of the longest comment holds the height, so that turning a page moves nothing.
      box.append(createElement("span", { ariaHidden: "true" }, longest));
    }
    this.root.append(box);
  }

  /** @param {number} step */
  #turn(step) {
    this.#showPage(this.#pageIndex + step);
  }

  /** @param {number} index wraps round at either end */
  #showPage(index) {
    const count = this.#pages.length;
    this.#pageIndex = (index + count) % count;
    const page = this.#pages[this.#pageIndex];
    this.#picture.draw({ ...page, target: this.#target }, this.#alt || describePage(page, this.#target, this.#words));
    this.#pageNumber.textContent = `${this.#pageIndex + 1} / ${count}`;
    this.#comment.textContent = page.comment;
  }
}
