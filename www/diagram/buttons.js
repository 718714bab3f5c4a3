// The buttons, taps and keys with which a reader turns a diagram's pages or moves its block.

import { createSvgElement } from "./svg.js";
import { createElement } from "../platform/dom.js";

/** @import { Action } from "../embed.js" */
/** @import { Words } from "../locales/translate.js" */
/** @typedef {(step: number) => void} Turn */

/** @type {Record<string, number | undefined>} */
const PAGE_STEP_BY_KEY = { ArrowLeft: -1, ArrowRight: 1 };
/** The share of the picture's width, from the left, in which a click turns back a page. */
const BACK_ZONE = 1 / 4;

/**
 * The game's default keys, by their position on the keyboard.
 * @type {Record<string, Action | "reset" | undefined>}
 */
const ACTION_BY_KEY = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowUp: "cw",
  KeyX: "cw",
  KeyZ: "ccw",
  KeyA: "half",
  Space: "drop",
  KeyC: "hold",
  KeyR: "reset",
};

/** @type {Record<string, string>} */
const ICONS = {
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  down: "m6 10 6 6 6-6",
  ccw: "M5 5v4.5h4.5M5.5 9.5A7 7 0 1 1 5.3 14",
  cw: "M19 5v4.5h-4.5m4 0a7 7 0 1 0 .2 4.5",
  drop: "M12 4v11m-5-5 5 5 5-5M6 20h12",
  hold: "M5 8h14l-3-3m3 11H5l3 3",
};

/** @type {(className: string, label: string, onclick: () => void, content: Node | string) => HTMLElement} */
function createButton(className, label, onclick, content) {
  const button = createElement("button", { className, onclick }, content);
  button.setAttribute("aria-label", label);
  return button;
}

/** @param {KeyboardEvent} event */
const isShortcut = (event) => event.altKey || event.ctrlKey || event.metaKey;

/** @type {(pageNumber: HTMLElement, words: Words, turn: Turn) => HTMLElement[]} */
export const createTurnButtons = (pageNumber, words, turn) => [
  createButton("turn", words["button.previous-page"], () => turn(-1), "‹"),
  pageNumber,
  createButton("turn", words["button.next-page"], () => turn(1), "›"),
];

/** @type {(words: Words, onclick: () => void) => HTMLElement} */
export const createTryButton = (words, onclick) =>
  createElement("button", { className: "try", onclick }, words["diagram.try"]);

/** @type {(controls: Action[], words: Words, act: (action: Action | "reset") => void) => HTMLElement} */
export function createMoveButtons(controls, words, act) {
  const buttons = controls.map((action) => {
    const icon = createSvgElement(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": "true" },
      createSvgElement("path", { d: ICONS[action] }),
    );
    const label = words[`control.${action}`];
    return Object.assign(
      createButton("", label, () => act(action), icon),
      { title: label },
    );
  });
  const reset = createElement("button", { className: "reset", onclick: () => act("reset") }, words["figure.reset"]);
  return createElement("div", { className: "moves" }, ...buttons, reset);
}

/** @type {(picture: SVGElement, turn: Turn) => void} */
export function turnByTaps(picture, turn) {
  picture.tabIndex = 0;
  picture.onclick = ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    turn(clientX < left + width * BACK_ZONE ? -1 : 1);
  };
}

/** @type {(figure: HTMLElement, turn: Turn) => void} */
export function turnByKeys(figure, turn) {
  figure.onkeydown = (event) => {
    const step = PAGE_STEP_BY_KEY[event.key];
    if (!step || isShortcut(event)) return;
    event.preventDefault();
    turn(step);
  };
}

/**
 * Takes keys only while the focus is inside the figure.
 * @type {(figure: HTMLElement, act: (action: Action | "reset") => void) => void}
 */
export function moveByKeys(figure, act) {
  figure.onkeydown = (event) => {
    const action = ACTION_BY_KEY[event.code];
    const pressesButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton || isShortcut(event)) return;
    event.preventDefault();
    act(action);
  };
}
