// Keeps one <chagok-diagram> in step with its attributes, and turns it into a game and back.

import { BlockFigure } from "./block-figure.js";
import { Figure } from "./figure.js";
import { DIAGRAM_STYLE } from "./style.js";
import { runInSlice } from "./time-slices.js";
import { createGame, startWhenReady } from "./try-it.js";
import { isSwitchedOn, readAttributes } from "../element/attributes.js";
import { report } from "../element/failure.js";
import { markHandled } from "../element/mark-handled.js";
import { loadPart } from "../element/parts.js";
import { RuleFile } from "../element/rule-file.js";
import { warnOfUnknownAttributes } from "../element/unknown-attributes.js";
import { loadLight } from "../engine/load.js";
import { withRefusalInWords } from "../engine/refusal.js";
import { chooseLanguage } from "../locales/language.js";
import { createElement } from "../platform/dom.js";
import { addStyles } from "../platform/style-sheets.js";

/** @import { Diagram } from "./figure.js" */
/** @import { Light } from "../engine/light.js" */
/** @import { Words } from "../locales/translate.js" */
/** @import { Attributes } from "../element/attributes.js" */

/** Attributes whose change leaves the position as it is. */
const APPEARANCE_ATTRIBUTES = ["theme", "look", "lang"];
const SHOWS_BOT = /bot/i;

export class DiagramMount {
  #element;
  #attributeNames;
  #ruleFile;
  /** @type {Figure | BlockFigure | undefined} */
  #figure;
  /** @type {{ light: Light, words: Words } | undefined} */
  #tools;
  #hasUndrawnAttributes = false;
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
   */
  constructor(element, attributeNames) {
    this.#element = element;
    this.#attributeNames = attributeNames;
    warnOfUnknownAttributes(element, attributeNames);
    this.#ruleFile = new RuleFile(element);
    this.loaded = this.#loadTools().then(() => undefined);
    this.attributesChanged();
  }

  get state() {
    return this.#figure?.state;
  }

  /**
   * Plays one step, or returns nothing until the present attributes have been drawn.
   * @param {string} name
   */
  act(name) {
    if (this.#hasUndrawnAttributes || !this.#tools || !this.#figure) return undefined;
    const { light, words } = this.#tools;
    const figure = this.#figure;
    return withRefusalInWords(words, () => (figure instanceof BlockFigure ? figure.act(name) : light.idleStep(name)));
  }

  attributesChanged() {
    this.#hasUndrawnAttributes = true;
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

  async #loadTools() {
    const withBot = SHOWS_BOT.test(this.#element.getAttribute("show")?.normalize("NFKC") ?? "");
    const [light, words] = await Promise.all([loadLight({ withBot }), loadPart(`diagram-${this.#language}`)]);
    return { light, words: /** @type {Words} */ (words) };
  }

  /** @param {number} revision */
  async #refresh(revision) {
    const tools = await this.#loadTools();
    this.#ruleFile.follow();
    await this.#ruleFile.arrival;
    await runInSlice(() => {
      if (this.#isClosed || revision !== this.#revision) return;
      this.#tools = tools;
      this.#hasUndrawnAttributes = false;
      this.#drawOrFail(tools.light, tools.words);
    });
    // If a newer revision has replaced this one, resolve only once that is drawn.
    if (!this.#isClosed && revision !== this.#revision) await this.ready;
  }

  /** @type {(light: Light, words: Words) => void} */
  #drawOrFail(light, words) {
    try {
      withRefusalInWords(words, () => this.#draw(light, words));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#figure = undefined;
      this.#show(createElement("p", { className: "failure", role: "alert" }, message));
      report(this.#element, message);
      throw error;
    }
  }

  /**
   * Draws the diagram. Throws if an attribute is bad.
   * @type {(light: Light, words: Words) => void}
   */
  #draw(light, words) {
    const attributes = readAttributes(this.#element, this.#attributeNames);
    const isSamePosition = this.#differsOnlyInAppearance(attributes);
    this.#drawnAttributes = attributes;

    const parsed = new light.Diagram(Object.entries(attributes).flat(), this.#ruleFile.file);
    const [diagram, sandbox] = [parsed.content(), parsed.sandbox()];
    parsed.free();
    const earlier = isSamePosition ? this.#figure : undefined;
    if (earlier) diagram.page = earlier.state.page - 1;
    const isPlayable = "play" in attributes && isSwitchedOn(attributes.play);
    const onPlay = isPlayable ? () => this.#play(words, diagram) : undefined;
    this.#figure = sandbox
      ? new BlockFigure(
          this.#element,
          diagram,
          words,
          onPlay,
          sandbox,
          earlier instanceof BlockFigure ? earlier : undefined,
        )
      : new Figure(this.#element, diagram, words, onPlay);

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
   * @param {Diagram} diagram
   */
  #play(words, diagram) {
    const figure = this.#figure;
    if (!figure) return;
    const goBack = () => {
      // A change of appearance during the game has made a newer figure.
      const latest = this.#figure ?? figure;
      this.#show(latest.root);
      /** @type {HTMLElement | null} */ (latest.root.querySelector(".try"))?.focus();
    };
    const attributes = readAttributes(this.#element, this.#attributeNames);
    const page = figure instanceof Figure ? figure.state.page : Number(attributes.page) || 1;
    const game = createGame(attributes, diagram, page);
    const backButton = createElement("button", { onclick: goBack }, `‹ ${words["diagram.back"]}`);
    const buttons = createElement("div", { className: "buttons" }, backButton);
    this.#show(createElement("div", { className: "figure" }, game, buttons), { isPlaying: true });
    startWhenReady(game);
  }
}
