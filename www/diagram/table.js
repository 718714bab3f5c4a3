// A short list under a figure.

import { createElement } from "../platform/dom.js";

/** @import { Line } from "./explain.js" */

export class Table {
  root = createElement("div");
  #choose;

  /**
   * @param {string} label
   * @param {(index: number) => void} [choose] makes each numbered line a button
   */
  constructor(label, choose) {
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", label);
    this.#choose = choose;
  }

  /** @param {Line[]} lines */
  show(lines) {
    this.root.replaceChildren(...lines.map((line, index) => this.#createLine(line, index)));
  }

  /** @param {number} chosen */
  mark(chosen) {
    for (const [index, button] of this.root.querySelectorAll("button").entries()) {
      button.setAttribute("aria-pressed", String(index === chosen));
    }
  }

  /** @type {(line: Line, index: number) => HTMLElement} */
  #createLine({ number, label, value, kind = "", share }, index) {
    const choose = number && this.#choose;
    const line = choose ? createElement("button", { onclick: () => choose(index) }) : createElement("div");
    line.className = `line ${kind}`;
    line.append(createElement("span", {}, ...(number ? [createElement("b", {}, number), " "] : []), label), " ");
    if (share !== undefined) {
      line.append(createElement("i", { className: "bar" }));
      line.style.setProperty("--share", String(share));
    }
    line.append(createElement("span", {}, value));
    return line;
  }
}
