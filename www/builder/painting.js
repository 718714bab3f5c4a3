// What an author has painted. Narrower rules or fewer rows hide cells, and never remove them.

export const MAX_ROWS = 23;
const MAX_COLUMNS = 24;

export class Painting {
  /** From the floor up. A capital is cloth, and a small letter is stitches. @type {string[]} */
  #rows = [];
  /** @type {string[]} */
  #past = [];

  /** For the address. */
  get text() {
    return this.#rows
      .map((row) => row.replace(/\.+$/, ""))
      .join("/")
      .replace(/\/+$/, "");
  }

  set text(text) {
    this.#rows = text.split("/", MAX_ROWS).map((row) => row.slice(0, MAX_COLUMNS).replace(/[^a-z]/gi, "."));
  }

  get height() {
    return this.text ? this.text.split("/").length : 0;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @type {(x: number, y: number) => string} */
  at(x, y) {
    return this.#rows[y]?.[x] ?? ".";
  }

  /** Returns whether it changed. @type {(x: number, y: number, mark: string) => boolean} */
  put(x, y, mark) {
    if (this.at(x, y) === mark) return false;
    while (this.#rows.length <= y) this.#rows.push("");
    const row = this.#rows[y].padEnd(x, ".");
    this.#rows[y] = row.slice(0, x) + mark + row.slice(x + 1);
    return true;
  }

  /** Before a change that undo is to take back. */
  remember() {
    this.#past.push(this.text);
  }

  undo() {
    this.text = this.#past.pop() ?? this.text;
  }

  /**
   * Both are top first.
   * @param {string[]} board
   * @param {string[]} target
   */
  replace(board, target) {
    this.remember();
    this.text = "";
    for (const rows of [target.map((row) => row.toLowerCase()), board])
      for (const [y, row] of [...rows].reverse().entries())
        [...row].forEach((mark, x) => mark !== "." && this.put(x, y, mark));
  }

  /**
   * As the attributes take it. A block that the rules lack is grey.
   * @param {{ columns: number, letters: string[] }} frame
   */
  written({ columns, letters }) {
    /** @param {string} mark */
    const known = (mark) => (letters.includes(mark.toUpperCase()) ? mark.toUpperCase() : "X");
    /** @param {RegExp} others */
    const layer = (others) =>
      this.#rows
        .map((row) => row.slice(0, columns).padEnd(columns, ".").replace(others, ".").replace(/[^.]/g, known))
        .reverse()
        .join("/")
        .replace(/^(\.+(\/|$))+/, "");
    return { board: layer(/[a-z]/g), target: layer(/[A-Z]/g) };
  }
}
