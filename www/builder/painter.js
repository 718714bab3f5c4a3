// A board to paint by mouse, touch or keyboard: clear buttons over a diagram.

import { fill } from "../locales/translate.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @typedef {{ columns: number, rows: number, letters: string[], rules: string }} Frame */

export class Painter {
  #grid;
  #brushes;
  #texts;
  #painting;
  #changed;
  #picture = document.createElement("chagok-diagram");
  /** @type {Frame | undefined} */
  #frame;
  /** The letter that the drag under way leaves. @type {string | undefined} */
  #stroke;

  /**
   * @param {HTMLElement} grid
   * @param {HTMLElement} brushes
   * @param {Record<string, string>} texts
   * @param {import("./painting.js").Painting} painting
   * @param {() => void} changed
   */
  constructor(grid, brushes, texts, painting, changed) {
    this.#grid = grid;
    this.#brushes = brushes;
    this.#texts = texts;
    this.#painting = painting;
    this.#changed = changed;
    this.#picture.setAttribute("aria-hidden", "true");
    grid.before(this.#picture);
    grid.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#stroke = this.#toggle(event.target);
    });
    grid.addEventListener("pointermove", (event) => {
      if (this.#stroke && event.buttons)
        this.#paint(document.elementFromPoint(event.clientX, event.clientY), this.#stroke);
    });
    addEventListener("pointerup", () => (this.#stroke = undefined));
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    grid.addEventListener("click", (event) => event.detail === 0 && this.#toggle(event.target));
    grid.addEventListener("keydown", (event) => this.#move(event));
  }

  /** @param {Frame} frame */
  show(frame) {
    const { columns, rows, letters, rules } = frame;
    if (rules !== this.#frame?.rules)
      this.#brushes.replaceChildren(...letters.map((letter) => this.#brush(letter, frame)));
    if (rules !== this.#frame?.rules || rows !== this.#frame.rows) {
      this.#grid.style.setProperty("--columns", String(columns));
      const cells = Array.from({ length: columns * rows }, (_, index) => [
        index % columns,
        rows - 1 - Math.floor(index / columns),
      ]);
      this.#grid.replaceChildren(...cells.map(([x, y]) => this.#button(x, y)));
    }
    this.#frame = frame;
    for (const [name, value] of Object.entries({ rules, rows, cell: 40, ...this.#painting.written(frame) }))
      this.#picture.setAttribute(name, String(value));
    for (const button of this.#grid.querySelectorAll("button")) {
      const [x, y] = [Number(button.dataset.x), Number(button.dataset.y)];
      const values = [x + 1, y + 1, this.#say(this.#painting.at(x, y))];
      button.setAttribute("aria-label", fill(this.#texts.cell, ...values));
    }
  }

  /** @param {string} mark */
  #say(mark) {
    const letter = mark.toUpperCase();
    const name = { ".": this.#texts.empty, X: this.#texts.grey }[letter] ?? letter;
    return mark === letter ? name : `${name}, ${this.#texts.stitches}`;
  }

  /**
   * @param {string} letter
   * @param {Frame} frame
   */
  #brush(letter, { rules, columns }) {
    const [label, swatch] = [document.createElement("label"), document.createElement("chagok-diagram")];
    for (const [name, value] of Object.entries({
      rules,
      board: letter.padEnd(columns, "."),
      rows: "1",
      cell: "20",
      "aria-hidden": "true",
    }))
      swatch.setAttribute(name, value);
    const input = Object.assign(document.createElement("input"), {
      type: "radio",
      name: "brush",
      value: letter,
      checked: letter === "X",
    });
    const clip = document.createElement("i");
    clip.append(swatch);
    label.append(input, clip, this.#say(letter));
    return label;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #button(x, y) {
    const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: x + y === 0 ? 0 : -1 });
    Object.assign(button.dataset, { x, y });
    return button;
  }

  /**
   * Begins a stroke, and returns the mark that it leaves.
   * @param {EventTarget | null} target
   */
  #toggle(target) {
    if (!(target instanceof HTMLButtonElement)) return undefined;
    const chosen = new FormData(target.form ?? undefined);
    const brush =
      chosen.get("cloth") === "stitches" ? String(chosen.get("brush")).toLowerCase() : String(chosen.get("brush"));
    const mark = this.#painting.at(Number(target.dataset.x), Number(target.dataset.y)) === brush ? "." : brush;
    this.#painting.remember();
    this.#paint(target, mark);
    return mark;
  }

  /**
   * @param {Element | null} button
   * @param {string} mark
   */
  #paint(button, mark) {
    if (!(button instanceof HTMLButtonElement) || button.parentElement !== this.#grid) return;
    if (this.#painting.put(Number(button.dataset.x), Number(button.dataset.y), mark)) this.#changed();
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const from = /** @type {HTMLElement} */ (event.target);
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    const to = this.#grid.querySelector(
      `[data-x="${Number(from.dataset.x) + dx}"][data-y="${Number(from.dataset.y) + dy}"]`,
    );
    if (!(to instanceof HTMLElement)) return;
    for (const button of this.#grid.querySelectorAll("button")) button.tabIndex = button === to ? 0 : -1;
    to.focus();
  }
}
