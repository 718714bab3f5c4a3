// Reads the comments that are part of the page, and watches them for changes.

import { PREFIX, Harvest, codesIn } from "./codes.js";
import { nextTask } from "../platform/next-task.js";

/** @import { IsCode } from "./codes.js" */

/** Elements that a code may run through. The start or the end of any other element splits it. */
const INLINE = "a, b, bdi, br, code, em, font, i, mark, s, small, span, strong, u, wbr";
/** Elements to skip, including editors, since what a reader is still typing has not been posted. */
const UNREAD = "script, style, textarea, chagok-game, chagok-diagram, [contenteditable]:not([contenteditable=false])";
/** Only these give a date. A commenter can write a `datetime` of their own on `<del>`. */
const DATE = "time[datetime], relative-time[datetime]";
/** What leads to comments that are not on the page, in Tistory, WordPress and Isso. */
const MORE = `.tt_btn_prev_more, .isso-comment-loader,
  :is(.comment-navigation, .comments-pagination, .wp-block-comments-pagination) a`;
const SLICE_MS = 10;

export class PageComments {
  #page;
  #selector;
  #isCode;
  /**
   * The codes that the last read found, by the block element whose own text and links hold them.
   * @type {Map<Element, string>}
   */
  #codesByBlock = new Map();
  #outline = "";

  /**
   * Throws if the selector is not valid.
   * @param {Document} page
   * @param {string} selector
   * @param {IsCode} isCode
   */
  constructor(page, selector, isCode) {
    page.querySelector(selector);
    this.#page = page;
    this.#selector = selector;
    this.#isCode = isCode;
  }

  /** Collects the codes, in short slices of time. Resolves to nothing if the selector matches nothing. */
  async read() {
    this.#outline = this.#currentOutline();
    const selector = this.#selector;
    const roots = [...this.#page.querySelectorAll(selector)].filter((root) => !root.parentElement?.closest(selector));
    const harvest = new Harvest(this.#isCode);
    harvest.isPartial = this.#hasMore();
    const codesByBlock = new Map();
    let pauseAt = performance.now() + SLICE_MS;
    for (const root of roots) {
      const findDate = dateFinder(root);
      const waiting = [root];
      for (let block = waiting.pop(); block && !harvest.isFull; block = waiting.pop()) {
        const { text, children } = contentOf(block);
        const codes = harvest.add(text, findDate.bind(null, block));
        if (codes.length > 0) codesByBlock.set(block, codes.join());
        for (const child of children.reverse()) waiting.push(child);
        if (performance.now() > pauseAt) {
          await nextTask();
          pauseAt = performance.now() + SLICE_MS;
        }
      }
    }
    this.#codesByBlock = codesByBlock;
    return roots.length > 0 ? harvest : undefined;
  }

  /**
   * Calls `onChange` when a new read could differ from the last. Watches the whole page, since the comments' container
   * may be added later.
   * @param {() => void} onChange
   */
  watch(onChange) {
    const observer = new MutationObserver((changes) => {
      if (changes.some((change) => this.#changesCodes(change)) || this.#changesOutline(changes)) onChange();
    });
    observer.observe(this.#page, { subtree: true, childList: true, characterData: true, attributeFilter: ["href"] });
    return observer;
  }

  /**
   * Looks only at what the change touched, so that a ticker among the comments costs next to nothing.
   * @param {MutationRecord} change
   */
  #changesCodes({ target, addedNodes }) {
    const selector = this.#selector;
    const bringsCode = elementsOf(addedNodes).some(
      (added) => (added.closest(selector) ?? added.querySelector(selector)) && added.outerHTML.includes(PREFIX),
    );
    const place = elementsOf([target])[0] ?? target.parentElement;
    const root = place?.closest(selector);
    if (bringsCode || !root) return bringsCode;
    const nearest = place.closest(`:not(${INLINE})`);
    const block = nearest && root.contains(nearest) ? nearest : root;
    return codesIn(contentOf(block).text, this.#isCode).join() !== (this.#codesByBlock.get(block) ?? "");
  }

  /** @param {MutationRecord[]} changes */
  #changesOutline(changes) {
    const movesElements = changes.some(
      ({ addedNodes, removedNodes }) => elementsOf([...addedNodes, ...removedNodes]).length > 0,
    );
    if (!movesElements) return false;
    return (
      this.#currentOutline() !== this.#outline || [...this.#codesByBlock.keys()].some((block) => !block.isConnected)
    );
  }

  /** Sums up whether there are comments, and whether there are more. */
  #currentOutline() {
    return [Boolean(this.#page.querySelector(this.#selector)), this.#hasMore()].join();
  }

  #hasMore() {
    return Boolean(this.#page.querySelector(MORE));
  }
}

/** @param {Iterable<Node>} nodes */
function elementsOf(nodes) {
  return /** @type {Element[]} */ ([...nodes].filter((node) => node.nodeType === Node.ELEMENT_NODE));
}

/**
 * Returns a block's own text and the addresses of its links, and the blocks inside it.
 * @param {Element} block
 */
function contentOf(block) {
  /** @type {Element[]} */
  const children = [];
  const links = [block.getAttribute("href")];
  /** @type {(parent: Node) => string} */
  const textOf = (parent) => Array.from(parent.childNodes, textOfChild).join("");
  /** @type {(node: Node) => string} */
  const textOfChild = (node) => {
    const [element] = elementsOf([node]);
    if (!element) return node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? "") : "";
    if (element.matches(UNREAD)) return "";
    if (!element.matches(INLINE)) {
      children.push(element);
      return " . ";
    }
    links.push(element.getAttribute("href"));
    return element.localName === "br" ? "\n" : textOf(element);
  };
  const text = block.closest(UNREAD) ? "" : textOf(block);
  return { text: [text, ...links].filter(Boolean).join(" "), children };
}

/**
 * Returns a function that gives a block's date: the first one in the nearest element around it that has any.
 * @param {Element} root
 */
function dateFinder(root) {
  /** @type {Map<Element, number>} */
  const known = new Map();
  /** @type {(element: Element) => number} */
  const dateAround = (element) => {
    if (!known.has(element)) {
      const date = element.querySelector(DATE)?.getAttribute("datetime");
      const outer = element === root ? null : element.parentElement;
      known.set(element, date || !outer ? Date.parse(date ?? "") : dateAround(outer));
    }
    return known.get(element) ?? NaN;
  };
  return dateAround;
}
