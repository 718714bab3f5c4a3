// A diagram with a block in play, which the reader steps through `moves` or moves freely.

import {
  createMoveButtons,
  createTryButton,
  createTurnButtons,
  moveByKeys,
  turnByKeys,
  turnByTaps,
} from "./buttons.js";
import { describePage } from "./describe.js";
import { botLines, caption, position, scoreLines, testLines } from "./explain.js";
import { frameOf, sceneOf } from "./frame.js";
import { Picture } from "./picture.js";
import { MIN_ROWS, buttonsWidthPx } from "./size.js";
import { Table } from "./table.js";
import { createElement } from "../platform/dom.js";

/** @import { Sandbox } from "../chagok-light.js" */
/** @import { Action, Cell, Step } from "../engine.js" */
/** @import { Line } from "./explain.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Words } from "../locales/translate.js" */

/** The width that a table or the buttons for moving need. */
const WIDE_PX = 288;
/** The lines to reserve where the reader decides what happens. */
const LIVE_LINES = 3;

export class BlockFigure {
  #element;
  #diagram;
  #words;
  #start;
  #sandbox;
  #pageIndex = 0;
  /**
   * The actions since the start, which a new figure plays again after a change of appearance.
   * @type {Action[]}
   */
  #played = [];
  #frame;
  #chosen = { test: 0, place: 0 };
  #picture;
  /** @type {{ table: Table, linesOf: (frame: Frame) => Line[], choice?: "test" | "place" }[]} */
  #tables = [];
  /** Holds all but the tables: the picture, its buttons and its caption. */
  #mainRoom = createElement("div");
  #tableRoom = createElement("div", { className: "tables" });
  #mostLines = 0;
  #pageNumber = createElement("span");
  #caption = createElement("span");
  #position = createElement("span");
  root = createElement("div");

  /**
   * @param {HTMLElement} element
   * @param {import("./figure.js").Diagram} diagram
   * @param {Words} words
   * @param {(() => void) | undefined} onPlay the handler for "Try it"
   * @param {Sandbox} start
   * @param {BlockFigure} [earlier] a figure of the same position, to go on from
   */
  constructor(element, diagram, words, onPlay, start, earlier) {
    this.#element = element;
    this.#diagram = diagram;
    this.#words = words;
    this.#start = start;
    this.#sandbox = start.copy();
    const frames = this.#framesOfMoves();
    this.#frame = frames[0];
    this.#picture = new Picture(diagram, diagram.rows ?? MIN_ROWS, this.#reachOf(frames));
    this.root.className = `figure explains ${diagram.theme ?? ""}`;
    this.#mainRoom.append(this.#picture.svg);
    this.root.append(this.#mainRoom);
    this.#addButtons(onPlay);
    this.#addWords(frames);

    const isWide = diagram.isLive || this.#tables.length > 0;
    const buttonsPx = buttonsWidthPx({ turns: diagram.moves.length > 0, tries: Boolean(onPlay) });
    this.root.style.setProperty("--width", `${Math.max(this.#picture.widthPx, buttonsPx, isWide ? WIDE_PX : 0)}px`);
    this.#pageIndex = diagram.page;
    this.#replay(earlier ? earlier.#played : diagram.moves.slice(0, diagram.page));
  }

  get state() {
    const { board, block, step } = structuredClone(this.#frame);
    return { board, page: this.#pageIndex + 1, pages: this.#diagram.moves.length + 1, comment: "", block, step };
  }

  /** @param {string} name */
  act(name) {
    const step = this.#sandbox.act(name);
    this.#played.push(step.action);
    this.#showStep(step);
    this.#tellPage();
    return structuredClone(step);
  }

  #framesOfMoves() {
    const sandbox = this.#start.copy();
    const frames = [frameOf(sandbox, null, false)];
    for (const move of this.#diagram.moves) frames.push(frameOf(sandbox, sandbox.act(move), false));
    sandbox.free();
    return frames;
  }

  /**
   * Returns the cells that the picture must have room for.
   * @type {(frames: Frame[]) => Cell[]}
   */
  #reachOf(frames) {
    const { show, isLive, columns, rows } = this.#diagram;
    const showsTests = show.includes("tests");
    const tried = showsTests ? frames.flatMap(({ step }) => step?.tests.flatMap(({ cells }) => cells) ?? []) : [];
    const reach = [...tried, ...frames.flatMap(({ block }) => block?.cells ?? [])];
    // A block that turns at the top reaches above it, and a test may reach into the walls and the floor.
    if (isLive) reach.push([0, rows ?? 0]);
    if (isLive && showsTests) {
      const swing = Math.max(1, ...frames.map(({ block }) => (block ? swingOf(block.cells) : 0)));
      reach.push([-swing, -1], [columns - 1 + swing, -1]);
    }
    return reach;
  }

  /** @param {(() => void) | undefined} onPlay */
  #addButtons(onPlay) {
    const { moves, isLive, controls } = this.#diagram;
    const turn = (/** @type {number} */ step) => this.#turnTo(this.#pageIndex + step);
    const move = (/** @type {Action | "reset"} */ name) => (name === "reset" ? this.#turnTo(0) : this.act(name));
    const buttons = createElement("div", { className: "buttons" });
    if (moves.length > 0) buttons.append(...createTurnButtons(this.#pageNumber, this.#words, turn));
    if (onPlay) buttons.append(createTryButton(this.#words, onPlay));
    if (isLive) {
      this.#picture.svg.tabIndex = 0;
      moveByKeys(this.root, move);
      const moveButtons = createMoveButtons(controls, this.#words, move);
      // After a click, Space should drop the block and not press that button again.
      moveButtons.onclick = ({ detail }) => detail > 0 && this.#picture.svg.focus({ preventScroll: true });
      this.#mainRoom.append(moveButtons);
    } else if (moves.length > 0) {
      turnByTaps(this.#picture.svg, turn);
      turnByKeys(this.root, turn);
    }
    if (buttons.hasChildNodes()) this.#mainRoom.append(buttons);
  }

  /** @param {Frame[]} frames */
  #addWords(frames) {
    const { show, moves, isLive, columns } = this.#diagram;
    const words = this.#words;
    const said = createElement(
      "div",
      { className: "said" },
      createElement("div", {}, this.#caption, " ", this.#position),
    );
    // The style sheet holds the height with the longest caption, so that turning a page moves nothing.
    const captions = frames.map((frame) => caption(frame, words));
    said.dataset.longest = captions.reduce((longest, text) => (text.length > longest.length ? text : longest));
    said.setAttribute("aria-live", "polite");
    said.setAttribute("aria-atomic", "true");
    if (!show.includes("coordinates")) this.#position.className = "unseen";
    else if (isLive || moves.length > 0) said.classList.add("long");
    else this.#caption.className = "unseen";
    if (!isLive && moves.length === 0 && !show.includes("coordinates")) said.className = "unseen";
    this.#mainRoom.append(said);

    if (show.includes("tests")) this.#addTable("tests", (frame) => testLines(frame, columns, words), "test");
    if (show.includes("score")) this.#addTable("score", (frame) => scoreLines(frame, words));
    if (show.includes("bot")) this.#addTable("bot", (frame) => botLines(frame, words), "place");
    if (this.#tables.length === 0) return;
    this.#mostLines = isLive ? LIVE_LINES : 0;
    for (const frame of frames) this.#reserveFor(frame);
    this.root.append(this.#tableRoom);
  }

  /**
   * The tables keep the greatest height that they have needed, so that the text below does not jump.
   * @param {Frame} frame
   */
  #reserveFor(frame) {
    this.#mostLines = Math.max(this.#mostLines, this.#tables.flatMap(({ linesOf }) => linesOf(frame)).length);
    this.#tableRoom.style.setProperty("--lines", String(this.#mostLines));
  }

  /** @type {(name: string, linesOf: (frame: Frame) => Line[], choice?: "test" | "place") => void} */
  #addTable(name, linesOf, choice) {
    const choose =
      choice &&
      ((/** @type {number} */ index) => {
        this.#chosen[choice] = index;
        this.#draw();
      });
    const table = new Table(this.#words[`figure.${name}`], choose);
    if (name !== "bot") table.root.setAttribute("aria-live", "polite");
    this.#tables.push({ table, linesOf, choice });
    this.#tableRoom.append(table.root);
  }

  /** @param {number} index wraps round at either end */
  #turnTo(index) {
    const { moves } = this.#diagram;
    this.#pageIndex = (index + moves.length + 1) % (moves.length + 1);
    this.#replay(moves.slice(0, this.#pageIndex));
    this.#tellPage();
  }

  /** @param {Action[]} actions */
  #replay(actions) {
    this.#sandbox.free();
    this.#sandbox = this.#start.copy();
    this.#played = [...actions];
    this.#showStep(actions.map((action) => this.#sandbox.act(action)).at(-1) ?? null);
  }

  /** @param {Step | null} step */
  #showStep(step) {
    const frame = frameOf(this.#sandbox, step, this.#diagram.show.includes("bot"));
    this.#frame = frame;
    this.#chosen = { test: 0, place: 0 };
    // The line that has the focus is about to be replaced, and the keys must go on working.
    if (this.root.querySelector(".line:focus")) this.#picture.svg.focus({ preventScroll: true });
    for (const { table, linesOf } of this.#tables) table.show(linesOf(frame));
    this.#reserveFor(frame);
    this.#pageNumber.textContent = `${this.#pageIndex + 1} / ${this.#diagram.moves.length + 1}`;
    this.#caption.textContent = caption(frame, this.#words);
    this.#position.textContent = position(frame, this.#words);
    this.#draw();
  }

  #draw() {
    const scene = sceneOf(this.#frame, this.#diagram, this.#chosen);
    const alt = this.#element.getAttribute("alt")?.trim();
    this.#picture.draw(scene, alt || describePage(scene, scene.target, this.#words));
    for (const { table, choice } of this.#tables) if (choice) table.mark(this.#chosen[choice]);
  }

  #tellPage() {
    this.#element.dispatchEvent(new CustomEvent("chagok-step", { bubbles: true, composed: true, detail: this.state }));
  }
}

/**
 * Returns how many cells a turn can swing a block into a wall, which is half its length.
 * @param {Cell[]} cells
 */
function swingOf(cells) {
  const distances = cells.flatMap(([x, y]) => cells.map(([otherX, otherY]) => Math.max(x - otherX, y - otherY)));
  return Math.floor((Math.max(...distances) + 1) / 2);
}
