// Keeps one <chagok-diagram> in step with its attributes, and turns it into a game and back.

import { FIGURE_STYLE, Figure, make } from "./figure.js";
import { inTurn } from "./turns.js";
import { report } from "../element/failure.js";
import { RuleFile } from "../element/rule-file.js";
import { chooseLanguage } from "../locales/language.js";
import { addStyles } from "../platform/style-sheets.js";

/**
 * What it needs of the runtime, which it is loaded apart from.
 * @typedef {object} Tools
 * @property {(language: string) => Promise<Record<string, string>>} loadWords
 * @property {(typeof import("../chagok.js").Instance)["diagram"]} read
 */

const OF_THE_LOOK = ["theme", "look", "lang"];
const NOT_FOR_THE_GAME = ["rows", "cell", "play", "alt"];

export default class DiagramMount {
  #element;
  #names;
  #tools;
  #rules;
  /** @type {Figure | undefined} */
  #figure;
  /** Counts changes, so that only the last of several is drawn. */
  #edition = 0;
  /** @type {Record<string, string>} */
  #drawnFrom = {};
  loaded = Promise.resolve();
  ready = Promise.resolve();

  /**
   * @param {HTMLElement} element
   * @param {string[]} names of its attributes
   * @param {Tools} tools
   */
  constructor(element, names, tools) {
    this.#element = element;
    this.#names = names;
    this.#tools = tools;
    this.#rules = new RuleFile(element, () => {});
    this.loaded = this.#loadWords().then(() => {});
    this.attributesChanged();
  }

  get state() {
    return this.#figure?.state;
  }

  attributesChanged() {
    // Nobody may be waiting on it, and the element shows the failure itself.
    (this.ready = this.#refresh(++this.#edition)).catch(() => {});
  }

  moved() {
    addStyles(this.#element, FIGURE_STYLE);
  }

  close() {
    this.#edition = -1;
    delete this.#element.dataset.playing;
    return this.state;
  }

  get #language() {
    return chooseLanguage(this.#element.lang);
  }

  #loadWords() {
    return this.#tools.loadWords(this.#language);
  }

  /** @returns {Record<string, string>} */
  #attributes() {
    const given = this.#names.filter((name) => this.#element.hasAttribute(name));
    return Object.fromEntries(given.map((name) => [name, this.#element.getAttribute(name) ?? ""]));
  }

  /** @param {number} edition */
  async #refresh(edition) {
    const texts = await this.#loadWords();
    this.#rules.follow();
    await this.#rules.arrival;
    await inTurn(() => edition === this.#edition && this.#draw(texts));
    if (this.#edition > edition) await this.ready;
  }

  /** @param {Record<string, string>} texts */
  #draw(texts) {
    const [given, before, game] = [
      this.#attributes(),
      this.#drawnFrom,
      this.#element.shadowRoot?.querySelector("chagok-game"),
    ];
    const isSame = this.#names.every((name) => OF_THE_LOOK.includes(name) || given[name] === before[name]);
    this.#drawnFrom = given;
    try {
      const diagram = this.#tools.read(
        { ...given, rules: given.rules?.trim() || "modern", diagram: true },
        this.#rules.file,
        texts,
      );
      const plays = "play" in given && !/^(false|off|no|0)$/i.test(given.play.trim());
      if (isSame && this.#figure) diagram.page = this.#figure.state.page - 1;
      this.#figure = new Figure(this.#element, diagram, texts, plays ? () => this.#play(texts) : undefined);
      // A site's switch to its dark theme must not end the reader's game.
      if (game && isSame) for (const name of OF_THE_LOOK) game.setAttribute(name, given[name] ?? "");
      else this.#show(this.#figure.root);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#figure = undefined;
      this.#show(make("p", { className: "failure", role: "alert" }, message));
      report(this.#element, message);
      throw error;
    }
  }

  /** @param {HTMLElement} part */
  #show(part, isGame = false) {
    part.lang = this.#language;
    this.moved();
    this.#element.toggleAttribute("data-playing", isGame);
    this.#element.shadowRoot?.replaceChildren(part);
  }

  /** @param {Record<string, string>} texts */
  async #play(texts) {
    const [figure, game, given] = [this.#figure, document.createElement("chagok-game"), this.#attributes()];
    if (!figure) return;
    const position = { ...given, rules: given.rules?.trim() || "modern", page: String(figure.state.page) };
    for (const [name, value] of Object.entries({ ...position, mode: "practice", gravity: "off", save: "off" }))
      if (!NOT_FOR_THE_GAME.includes(name)) game.setAttribute(name, value);
    const goBack = () => {
      const { root } = this.#figure ?? figure;
      this.#show(root);
      /** @type {HTMLElement | null} */ (root.querySelector(".try"))?.focus();
    };
    const back = make("button", { onclick: goBack }, `‹ ${texts["diagram.back"]}`);
    this.#show(make("div", { className: "figure" }, game, make("div", { className: "buttons" }, back)), true);
    // The game shows its own failure.
    if (
      !(await game.ready.then(
        () => game.isConnected,
        () => false,
      ))
    )
      return;
    game.start();
    game.focus();
  }
}
