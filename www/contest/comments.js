// Reads the comments that are part of the page, and watches them for changes.

import { Harvest } from "./codes.js";
import { nextTask } from "../platform/next-task.js";

/** Elements that a code may run through. The start or the end of any other element splits it. */
const INLINE = new Set("a b bdi code em font i mark s small span strong u wbr".split(" "));
/** Elements to skip, including editors, since what a reader is still typing has not been posted. */
const UNREAD = "script, style, textarea, chagok-game, chagok-diagram, [contenteditable]:not([contenteditable=false])";
const SLICE_MS = 10;

/**
 * Collects the candidate codes under the selector, in short slices of time. Throws if the selector is not valid.
 * @param {Document} page
 * @param {string} selector
 */
export async function readComments(page, selector) {
  const harvest = new Harvest();
  const outermost = [...page.querySelectorAll(selector)].filter((part) => !part.parentElement?.closest(selector));
  let pauseAt = performance.now() + SLICE_MS;
  for (const text of blocksIn(outermost)) {
    harvest.add(text);
    if (harvest.isPartial) break;
    if (performance.now() > pauseAt) {
      await nextTask();
      pauseAt = performance.now() + SLICE_MS;
    }
  }
  return harvest;
}

/**
 * Yields the text of each block element, and the address of each link.
 * @param {Element[]} parts
 * @returns {Generator<string>}
 */
function* blocksIn(parts) {
  /** @type {(Node | "end of block")[]} */
  const waiting = parts.reverse().flatMap((part) => /** @type {const} */ (["end of block", part]));
  let text = "";
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (next === "end of block") {
      yield text;
      text = "";
    } else if (next.nodeType === Node.TEXT_NODE) {
      text += next.nodeValue;
    } else if (next.nodeType === Node.ELEMENT_NODE) {
      const element = /** @type {Element} */ (next);
      if (element.matches(UNREAD)) continue;
      if (element.hasAttribute("href")) yield element.getAttribute("href") ?? "";
      const isBlock = !INLINE.has(element.localName);
      if (isBlock) waiting.push("end of block");
      for (let child = element.lastChild; child; child = child.previousSibling) waiting.push(child);
      if (isBlock) waiting.push("end of block");
    }
  }
}

/** @param {Node} node */
function mayHoldCode(node) {
  const harvest = new Harvest();
  harvest.add(/** @type {Element} */ (node).outerHTML);
  return harvest.words.size > 0;
}

/**
 * Calls `onChange` when the comments change. Watches the whole page, since their container may be added later.
 * @param {Document} page
 * @param {string} selector must be valid
 * @param {() => void} onChange
 */
export function watchComments(page, selector, onChange) {
  /** @param {Node} node */
  const holdsComments = (node) => {
    const element = /** @type {Element} */ (node);
    return node.nodeType === Node.ELEMENT_NODE && (element.matches(selector) || element.querySelector(selector));
  };
  /** @param {MutationRecord} change */
  const concernsComments = ({ target, addedNodes, removedNodes }) => {
    const place = target.nodeType === Node.ELEMENT_NODE ? /** @type {Element} */ (target) : target.parentElement;
    // A removed node no longer matches a selector that names its ancestors, so its text is searched for a code.
    const hasLostCode = [...removedNodes].some((node) => node.nodeType === Node.ELEMENT_NODE && mayHoldCode(node));
    return hasLostCode || place?.closest(selector) || [...addedNodes].some(holdsComments);
  };
  const observer = new MutationObserver((changes) => {
    if (changes.some(concernsComments)) onChange();
  });
  observer.observe(page, { subtree: true, childList: true, characterData: true, attributeFilter: ["href"] });
  return observer;
}
