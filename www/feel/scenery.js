// Celebrates around the well, and never over it: all that moves here lies behind the well's opaque ground.
// This file decides what appears and where. scenery.css draws and moves it.

import styles from "../generated/scenery.js";

/** @import { Cue } from "./feel.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ feat: string, worth: number }} Look */

/** The least time between two flashes of one kind, which keeps all of them under three a second. */
const FLASH_GAP_MS = 700;
/** The number of scraps that fly, for each worth of a reward. */
const SCRAPS = [0, 0, 4, 14, 26];
const MAX_PIECES = 90;
/** Steps by two unrelated irrational numbers spread evenly over a plane, whatever their number. */
const SPREAD = [0.618, Math.SQRT2];

/** @type {(parent: Element, selector: string) => HTMLElement} */
const find = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * Returns the name by which the styles colour a cue.
 * @param {Cue} cue
 */
function featOf({ name, reward }) {
  if (!reward) return name;
  if (reward.allClear) return "all-clear";
  if (reward.spin) return "spin";
  return reward.rows >= 4 ? "quad" : "rows";
}

export class Scenery {
  css = styles.css;
  #root;
  #layer;
  /** @type {Map<string, number>} */
  #flashedAt = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#layer = find(root, ".festivities");
  }

  /** @type {(cue: Cue, isCalm: boolean) => void} */
  celebrate(cue, isCalm) {
    const field = this.#root.querySelectorAll(".field")[cue.side ?? 0];
    const well = find(field, ".well");
    // The second side of a match may not be on show, and neither is anything in a hidden element.
    if (!well.offsetWidth) return;
    const [feat, worth] = [featOf(cue), cue.reward?.worth ?? 3];
    const wall = this.#boxOf(well);
    const target = this.#boxOf(this.#seam());
    this.#announce(cue, field, { feat, worth });
    if (isCalm || this.#layer.childElementCount > MAX_PIECES) return;

    const cell = wall.width / Number(this.#root.style.getPropertyValue("--columns"));
    const rows = cue.reward?.rows ?? 0;
    const y = cue.reward ? wall.y + wall.height - (cue.reward.lowestRow + rows / 2) * cell : wall.y + wall.height / 2;
    const look = { feat, worth };
    if (rows > 0) this.#sendRows(field, { ...wall, y: y - (rows * cell) / 2 }, target, look);
    if (cue.name === "level") {
      this.#flash("dawn", look, {});
      for (const x of [wall.x - this.#layer.offsetWidth, wall.x + wall.width])
        this.#add(this.#layer, "bunting", look, { x });
      return;
    }
    if (worth >= 3) this.#flash("halo", { ...look, twice: cue.reward?.backToBack }, wall);
    if (feat === "spin")
      this.#add(this.#layer, "whirl", look, { x: wall.x + wall.width / 2, y, width: wall.width * 1.55 });
    if (feat === "quad") this.#flash("ribbons", look, { y, height: rows * cell });
    for (let index = 0; index < SCRAPS[worth]; index++) {
      const way = index % 2 === 0 ? 1 : -1;
      const spread = { way, far: (index * SPREAD[0]) % 1, high: (index * SPREAD[1]) % 1, index };
      this.#add(this.#layer, "scrap", look, { x: wall.x + (wall.width * (1 + way)) / 2, y }, spread);
    }
  }

  /** Ends all motion, as another game takes the board. */
  clear() {
    for (const piece of this.#root.querySelectorAll(".piece")) piece.remove();
  }

  /**
   * Shows the cue's words on a patch beside the well. A new one replaces the last of its kind.
   * @type {(cue: Cue, field: Element, look: Look) => void}
   */
  #announce({ name, reward, words = [] }, field, look) {
    const calls = find(field, ".calls");
    calls.querySelector(`.badge[data-cue=${name}]`)?.remove();
    const badge = this.#add(calls, "badge", { ...look, cue: name, twice: reward?.backToBack });
    const [title, points, ...lines] = words;
    if (name === "best" || reward?.allClear)
      badge.append(this.#root.querySelector(".bar .seal")?.cloneNode(true) ?? "");
    for (const [tag, text] of [
      ["b", title],
      ["strong", points],
      ["small", lines.join("\n")],
    ]) {
      if (text) badge.append(Object.assign(document.createElement(tag), { textContent: text }));
    }
  }

  /**
   * Slides a copy of the cleared rows out from under the well, to where they are sewn on.
   * @type {(field: Element, from: Box, to: Box, look: Look) => void}
   */
  #sendRows(field, from, to, look) {
    const drawn = /** @type {HTMLCanvasElement} */ (find(field, ".leaving"));
    if (drawn.width === 0) return;
    const copy = Object.assign(document.createElement("canvas"), { width: drawn.width, height: drawn.height });
    copy.getContext("2d")?.drawImage(drawn, 0, 0);
    const way = to.x > from.x ? 1 : -1;
    const lengths = { x: from.x, y: from.y, width: from.width, dx: to.x - from.x, dy: to.y - from.y };
    this.#add(this.#layer, "rows", look, lengths, { way, scale: Math.max(0.15, to.width / from.width) }).append(copy);
  }

  /** Returns what marks the top of the newest row: the pile where there is one, or else the quilt's seam. */
  #seam() {
    const pile = find(this.#root, ".pile");
    return pile.offsetWidth ? pile : find(this.#root, ".seam");
  }

  /** @type {(element: HTMLElement) => Box} */
  #boxOf(element) {
    const [box, origin] = [element, this.#layer].map((part) => part.getBoundingClientRect());
    // The page may have scaled the game.
    const scale = origin.width / this.#layer.offsetWidth;
    const top = element.matches(".pile") ? box.y + box.height / 2 : box.y;
    return {
      x: (box.x - origin.x) / scale,
      y: (top - origin.y) / scale,
      width: box.width / scale,
      height: box.height / scale,
    };
  }

  /** @type {(kind: string, data: object, lengths: object) => void} */
  #flash(kind, data, lengths) {
    if (performance.now() - (this.#flashedAt.get(kind) ?? -Infinity) < FLASH_GAP_MS) return;
    this.#flashedAt.set(kind, performance.now());
    this.#add(this.#layer, kind, data, lengths);
  }

  /**
   * Adds a piece that removes itself when its animation ends. Its lengths and numbers become custom properties.
   * @type {(parent: Element, kind: string, data: object, lengths?: object, numbers?: object) => HTMLElement}
   */
  #add(parent, kind, data, lengths = {}, numbers = {}) {
    const piece = Object.assign(document.createElement("i"), { className: `piece ${kind}` });
    for (const [name, value] of Object.entries(data)) if (value) piece.dataset[name] = value;
    for (const [name, value] of Object.entries(lengths)) piece.style.setProperty(`--${name}`, `${value}px`);
    for (const [name, value] of Object.entries(numbers)) piece.style.setProperty(`--${name}`, value);
    for (const type of ["animationend", "animationcancel"]) {
      piece.addEventListener(type, ({ target }) => target === piece && piece.remove());
    }
    parent.append(piece);
    return piece;
  }
}
