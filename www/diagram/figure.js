// The visible part of a diagram: its picture, the buttons that turn its pages, and its comment.

import { describePage } from "./describe.js";
import { DEFAULT_CELL_PX, MIN_ROWS, buttonsWidthPx, mayHavePages } from "./size.js";
import { createSvgElement, drawBoard, viewBoxOf } from "./svg.js";
import { createElement } from "../platform/dom.js";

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
 */

/** @typedef {Omit<Drawing, "rows"> & Content} Diagram What the wasm reads from the attributes. */

/** @type {Record<string, number | undefined>} */
const PAGE_STEP_BY_KEY = { ArrowLeft: -1, ArrowRight: 1 };
/** The share of the picture's width, from the left, in which a click turns back a page. */
const BACK_ZONE = 1 / 4;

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
  /** @type {Drawing} */
  #drawing;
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
    const { columns, colors, isPatchwork } = diagram;
    this.#pages = diagram.pages;
    this.#target = diagram.target;
    this.#drawing = { columns, rows: diagram.rows ?? rowsToFit(diagram), colors, isPatchwork };
    this.#words = words;
    this.#alt = element.getAttribute("alt")?.trim();
    this.#picture = createSvgElement("svg", { viewBox: viewBoxOf(this.#drawing), role: "img" });

    this.root = createElement("div", { className: `figure ${diagram.theme ?? ""}` }, this.#picture);

    // With `rows`, the placeholder reserved a height before the fumen was read, and the figure must match it.
    const hasFixedHeight = diagram.rows !== null && mayHavePages(element);
    const picturePx = columns * (diagram.cell ?? DEFAULT_CELL_PX);
    const buttonsPx = buttonsWidthPx({ turns: this.#hasPages || hasFixedHeight, tries: Boolean(onPlay) });
    this.#picture.style.maxWidth = `${picturePx}px`;
    this.root.style.width = `${Math.max(picturePx, buttonsPx)}px`;
    this.#addButtons(hasFixedHeight, onPlay);
    this.#addComment(hasFixedHeight);
    if (this.#hasPages) this.#enablePageTurning();
    this.#showPage(diagram.page);
  }

  get state() {
    const { board, comment } = this.#pages[this.#pageIndex];
    return { board: [...board], page: this.#pageIndex + 1, pages: this.#pages.length, comment };
  }

  focusPlayButton() {
    /** @type {HTMLElement | null} */
    const button = this.root.querySelector(".try");
    button?.focus();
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
    if (this.#hasPages) {
      const previous = this.#createTurnButton("‹", this.#words["button.previous-page"], -1);
      const next = this.#createTurnButton("›", this.#words["button.next-page"], 1);
      buttons.append(previous, this.#pageNumber, next);
    }
    if (onPlay) {
      buttons.append(createElement("button", { className: "try", onclick: onPlay }, this.#words["diagram.try"]));
    }
    if (buttons.hasChildNodes() || hasFixedHeight) this.root.append(buttons);
  }

  /**
   * @param {string} symbol
   * @param {string} label
   * @param {number} step
   */
  #createTurnButton(symbol, label, step) {
    const button = createElement("button", { className: "turn", onclick: () => this.#turn(step) }, symbol);
    button.setAttribute("aria-label", label);
    return button;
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

  #enablePageTurning() {
    this.#picture.tabIndex = 0;
    this.#picture.onclick = (event) => this.#turnByClick(event);
    this.root.onkeydown = (event) => this.#turnByKey(event);
    this.#pageNumber.setAttribute("aria-live", "polite");
    this.#comment.setAttribute("aria-live", "polite");
  }

  /** @param {MouseEvent} event */
  #turnByClick(event) {
    const { left, width } = this.#picture.getBoundingClientRect();
    this.#turn(event.clientX < left + width * BACK_ZONE ? -1 : 1);
  }

  /** @param {KeyboardEvent} event */
  #turnByKey(event) {
    const step = PAGE_STEP_BY_KEY[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#turn(step);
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
    this.#picture.setAttribute("aria-label", this.#alt || describePage(page, this.#target, this.#words));
    this.#picture.replaceChildren(...drawBoard(this.#drawing, this.#target, [page.board, page.piece]));
    this.#pageNumber.textContent = `${this.#pageIndex + 1} / ${count}`;
    this.#comment.textContent = page.comment;
  }
}
