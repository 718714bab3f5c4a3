// A board to paint by mouse, touch or keyboard.

/** @typedef {{ board: { columns: number }, blocks: Record<string, { colors: string[] }> }} RuleFile */

const GREY = ["#b4b8c0", "#6f747f"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Painter {
  #grid;
  #brushes;
  #texts;
  #changed;
  /** Letters by row from the floor, then by column. @type {string[][]} */
  #cells = [];
  /** @type {Record<string, string[]>} */
  #colors = {};
  /** The letter that the drag under way leaves. @type {string | undefined} */
  #stroke;

  /**
   * @param {HTMLElement} grid
   * @param {HTMLElement} brushes
   * @param {Record<string, string>} texts
   * @param {() => void} changed
   */
  constructor(grid, brushes, texts, changed) {
    this.#grid = grid;
    this.#brushes = brushes;
    this.#texts = texts;
    this.#changed = changed;
    grid.addEventListener("pointerdown", (event) => {
      this.#stroke = this.#toggle(event.target);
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

  /** As the `board` attribute takes it. */
  get board() {
    return this.#cells
      .map((row) => row.join(""))
      .reverse()
      .join("/")
      .replace(/^(\.+(\/|$))+/, "");
  }

  /**
   * Keeps what was painted, as far as it fits.
   * @param {RuleFile} rules
   * @param {number} rows
   */
  reshape({ board: { columns }, blocks }, rows) {
    this.#colors = {
      X: GREY,
      ...Object.fromEntries(Object.entries(blocks).map(([name, block]) => [name, block.colors])),
    };
    /** @type {(letter?: string) => string} */
    const kept = (letter = ".") => (letter === "." || letter in this.#colors ? letter : "X");
    // A first board that the first queue solves.
    if (this.#cells.length === 0) this.#cells = [[..."X".repeat(columns - 4)]];
    this.#cells = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => kept(this.#cells[y]?.[x])),
    );
    this.#brushes.replaceChildren(...Object.keys(this.#colors).map((letter) => this.#brush(letter)));
    this.#grid.style.setProperty("--columns", String(columns));
    this.#grid.replaceChildren(
      ...this.#cells
        .map((row, y) => row.map((_, x) => this.#button(x, y)))
        .reverse()
        .flat(),
    );
  }

  wipe() {
    for (const row of this.#cells) row.fill(".");
    for (const button of this.#grid.querySelectorAll("button")) this.#show(button, ".");
    this.#changed();
  }

  /** @param {string} letter */
  #brush(letter) {
    const label = document.createElement("label");
    const swatch = Object.assign(document.createElement("i"), { ariaHidden: "true" });
    this.#fill(swatch, letter);
    const input = Object.assign(document.createElement("input"), {
      type: "radio",
      name: "brush",
      value: letter,
      checked: letter === "X",
    });
    label.append(input, swatch, letter === "X" ? this.#texts.grey : letter);
    return label;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #button(x, y) {
    const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: x + y === 0 ? 0 : -1 });
    Object.assign(button.dataset, { x, y });
    this.#show(button, this.#cells[y][x]);
    return button;
  }

  /**
   * Returns the letter that it left.
   * @param {EventTarget | null} target
   */
  #toggle(target) {
    if (!(target instanceof HTMLButtonElement)) return undefined;
    const brush = /** @type {HTMLInputElement} */ (this.#brushes.querySelector(":checked")).value;
    const letter = target.value === brush ? "." : brush;
    this.#paint(target, letter);
    return letter;
  }

  /**
   * @param {Element | null} button
   * @param {string} letter
   */
  #paint(button, letter) {
    if (!(button instanceof HTMLButtonElement) || button.parentElement !== this.#grid || button.value === letter)
      return;
    this.#cells[Number(button.dataset.y)][Number(button.dataset.x)] = letter;
    this.#show(button, letter);
    this.#changed();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} letter
   */
  #show(button, letter) {
    const values = [
      Number(button.dataset.x) + 1,
      Number(button.dataset.y) + 1,
      { ".": this.#texts.empty, X: this.#texts.grey }[letter] ?? letter,
    ];
    button.value = letter;
    button.ariaLabel = this.#texts.cell.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
    this.#fill(button, letter);
  }

  /**
   * @param {HTMLElement} element
   * @param {string} letter
   */
  #fill(element, letter) {
    element.style.backgroundImage = letter === "." ? "" : `linear-gradient(135deg, ${this.#colors[letter]})`;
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
