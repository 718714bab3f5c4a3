// Keeps one <chagok-diagram> in step with its attributes, and turns it into a game and back.

import { Figure } from "./figure.js";
import { DIAGRAM_STYLE } from "./style.js";
import { runInSlice } from "./time-slices.js";
import { isSwitchedOn, readAttributes } from "../element/attributes.js";
import { report } from "../element/failure.js";
import { markHandled } from "../element/mark-handled.js";
import { RuleFile } from "../element/rule-file.js";
import { chooseLanguage } from "../locales/language.js";
import { createElement, setAttributes } from "../platform/dom.js";
import { addStyles } from "../platform/style-sheets.js";

/** @import { Words } from "../locales/translate.js" */
/** @import { Attributes } from "../element/attributes.js" */

/**
 * @typedef {object} Tools What the runtime passes in, since this module is bundled separately and cannot share its
 *   state.
 * @property {(language: string) => Promise<Words>} loadWords
 * @property {typeof import("../chagok.js").readDiagram} readDiagram
 */

/** Attributes whose change leaves the position as it is. */
const APPEARANCE_ATTRIBUTES = ["theme", "look", "lang"];
const DIAGRAM_ONLY_ATTRIBUTES = ["rows", "cell", "play", "alt"];
const PRACTICE_ATTRIBUTES = { mode: "practice", gravity: "off", save: "off" };

/**
 * Fills in Modern rules, unless the attributes name others.
 * @param {Attributes} attributes
 * @returns {Attributes}
 */
function withDefaultRules(attributes) {
  return { ...attributes, rules: attributes.rules?.trim() || "modern" };
}

/** @param {Attributes} attributes */
function isPlayable(attributes) {
  return "play" in attributes && isSwitchedOn(attributes.play);
}

/**
 * @param {Attributes} attributes of the diagram
 * @param {number} page
 * @param {boolean} isBuildable whether blocks can build the diagram's `target`; if not, it becomes `marks`
 */
function createGame(attributes, page, isBuildable) {
  /** @type {Attributes} */
  const gameAttributes = { ...withDefaultRules(attributes), page: String(page), ...PRACTICE_ATTRIBUTES };
  for (const name of DIAGRAM_ONLY_ATTRIBUTES) delete gameAttributes[name];
  if (!isBuildable) {
    gameAttributes.marks = attributes.target ?? "";
    delete gameAttributes.target;
  }
  const game = document.createElement("chagok-game");
  setAttributes(game, gameAttributes);
  return game;
}

/** @param {import("../embed.js").ChagokGame} game */
async function startWhenReady(game) {
  try {
    await game.ready;
  } catch {
    // Whatever `ready` rejects with, the game has shown it and has sent it to the page as an event.
    return;
  }
  // The reader may have gone back to the diagram meanwhile.
  if (!game.isConnected) return;
  game.start();
  game.focus();
}

export default class DiagramMount {
  #element;
  #attributeNames;
  #tools;
  #ruleFile;
  /** @type {Figure | undefined} */
  #figure;
  /** The number of attribute changes so far. Only the latest revision is drawn. */
  #revision = 0;
  #isClosed = false;
  /** @type {Attributes} */
  #drawnAttributes = {};
  /** @type {Promise<void>} */
  loaded;
  ready = Promise.resolve();

  /**
   * @param {HTMLElement} element
   * @param {string[]} attributeNames
   * @param {Tools} tools
   */
  constructor(element, attributeNames, tools) {
    this.#element = element;
    this.#attributeNames = attributeNames;
    this.#tools = tools;
    this.#ruleFile = new RuleFile(element);
    this.loaded = this.#loadWords().then(() => undefined);
    this.attributesChanged();
  }

  get state() {
    return this.#figure?.state;
  }

  attributesChanged() {
    this.#revision += 1;
    this.ready = this.#refresh(this.#revision);
    markHandled(this.ready);
  }

  /** Adds the styles again, since a move to another document drops them. */
  moved() {
    addStyles(this.#element, DIAGRAM_STYLE);
  }

  /** Stops drawing, and returns the last state. */
  close() {
    this.#isClosed = true;
    delete this.#element.dataset.playing;
    return this.state;
  }

  get #language() {
    return chooseLanguage(this.#element.lang);
  }

  #loadWords() {
    return this.#tools.loadWords(this.#language);
  }

  /** @param {number} revision */
  async #refresh(revision) {
    const words = await this.#loadWords();
    this.#ruleFile.follow();
    await this.#ruleFile.arrival;
    await runInSlice(() => {
      if (!this.#isClosed && revision === this.#revision) this.#drawOrFail(words);
    });
    // If a newer revision has replaced this one, resolve only once that is drawn.
    if (!this.#isClosed && revision !== this.#revision) await this.ready;
  }

  /** @param {Words} words */
  #drawOrFail(words) {
    try {
      this.#draw(words);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#figure = undefined;
      this.#show(createElement("p", { className: "failure", role: "alert" }, message));
      report(this.#element, message);
      throw error;
    }
  }

  /**
   * Draws the diagram. Throws the wasm's message if an attribute is bad.
   * @param {Words} words
   */
  #draw(words) {
    const attributes = readAttributes(this.#element, this.#attributeNames);
    const isSamePosition = this.#differsOnlyInAppearance(attributes);
    this.#drawnAttributes = attributes;

    const diagram = this.#tools.readDiagram(withDefaultRules(attributes), this.#ruleFile.file, words);
    if (isSamePosition && this.#figure) diagram.page = this.#figure.state.page - 1;
    const onPlay = isPlayable(attributes) ? () => this.#play(words, diagram.isBuildable) : undefined;
    this.#figure = new Figure(this.#element, diagram, words, onPlay);

    const game = this.#element.shadowRoot?.querySelector("chagok-game");
    if (game && isSamePosition) {
      // A site's switch to its dark theme must not end the reader's game.
      for (const name of APPEARANCE_ATTRIBUTES) game.setAttribute(name, attributes[name] ?? "");
    } else {
      this.#show(this.#figure.root);
    }
  }

  /** @param {Attributes} attributes */
  #differsOnlyInAppearance(attributes) {
    const changed = this.#attributeNames.filter((name) => attributes[name] !== this.#drawnAttributes[name]);
    return changed.every((name) => APPEARANCE_ATTRIBUTES.includes(name));
  }

  /**
   * @param {HTMLElement} content
   * @param {{ isPlaying?: boolean }} [options]
   */
  #show(content, { isPlaying = false } = {}) {
    content.lang = this.#language;
    addStyles(this.#element, DIAGRAM_STYLE);
    this.#element.toggleAttribute("data-playing", isPlaying);
    this.#element.shadowRoot?.replaceChildren(content);
  }

  /**
   * Replaces the figure with a game that starts from the page that the reader is on.
   * @param {Words} words
   * @param {boolean} isBuildable
   */
  #play(words, isBuildable) {
    const figure = this.#figure;
    if (!figure) return;
    const goBack = () => {
      // A change of appearance during the game has made a newer figure.
      const latest = this.#figure ?? figure;
      this.#show(latest.root);
      latest.focusPlayButton();
    };
    const game = createGame(readAttributes(this.#element, this.#attributeNames), figure.state.page, isBuildable);
    const backButton = createElement("button", { onclick: goBack }, `‹ ${words["diagram.back"]}`);
    const buttons = createElement("div", { className: "buttons" }, backButton);
    this.#show(createElement("div", { className: "figure" }, game, buttons), { isPlaying: true });
    startWhenReady(game);
  }
}
