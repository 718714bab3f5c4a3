// The game's markup in an element's shadow root. It is painted and translated while the wasm is still loading.

import { find, parseMarkup } from "./markup.js";
import { Panels } from "./panels.js";
import { folderOf } from "../element/identity.js";
import game from "../generated/game.js";
import { DEFAULT_LANGUAGE, chooseLanguage } from "../locales/language.js";
import { loadPanelWords, loadWords, translateMarkup } from "../locales/translate.js";
import { guessSettings } from "../platform/stored-settings.js";
import { addStyles } from "../platform/style-sheets.js";

/** @import { Words } from "../locales/translate.js" */

/** Attributes with which the game opens on something other than the plain start screen. */
const OTHER_SCREENS = ["board", "fumen", "goal", "target", "replay", "demo", "contest"];
/** A browser's default font size, in px. */
const USUAL_FONT_SIZE = 16;

export class ShadowView {
  root = find(parseMarkup(game.markup), ".game");
  panels = new Panels();
  /** @type {Words} */
  words = {};
  #element;
  #folder;
  #language;
  #wantedLanguage;
  #hasEarlyPress = false;
  #styles = new Set([game.css]);

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#folder = folderOf(element);
    this.#language = chooseLanguage(element.lang.trim() || String(guessSettings().lang));
    this.#wantedLanguage = this.#language;
  }

  get filePicker() {
    return /** @type {HTMLInputElement} */ (find(this.root, "[type=file]"));
  }

  /** Loads the chosen language, and falls back on English if that fails. */
  async loadFirstWords() {
    this.words = await loadWords(this.#language).catch(() => {
      this.#language = DEFAULT_LANGUAGE;
      return loadWords(DEFAULT_LANGUAGE);
    });
  }

  paint() {
    const isOwnPage = this.#element.dataset.host === "page";
    const flags = [this.#guessIsDark() ? "dark" : "", isOwnPage ? "" : "guest"];
    this.root.dataset.flags = flags.join(" ");
    find(this.root, ".start").hidden = OTHER_SCREENS.some((name) => this.#element.hasAttribute(name));
    this.#showWords();
    this.addStyles();
    this.#element.shadowRoot?.replaceChildren(this.root);
    const readerFontSize = parseFloat(getComputedStyle(this.root).fontSize);
    this.root.style.setProperty("--reader-px", `${readerFontSize / USUAL_FONT_SIZE}px`);

    // Links are updated on both events, since a link may be opened with any mouse button or by key, or be copied.
    for (const type of ["pointerdown", "focusin"]) this.root.addEventListener(type, () => this.#pointLinks());
    this.#playButton.addEventListener("click", this.#noteEarlyPress);
    if (isOwnPage) this.#playButton.focus();
  }

  /** Returns whether Play was pressed before the wasm was ready, and leaves later presses to the wasm. */
  takeEarlyPress() {
    this.#playButton.removeEventListener("click", this.#noteEarlyPress);
    this.#playButton.removeAttribute("aria-busy");
    return this.#hasEarlyPress;
  }

  /** Adds the game's styles. Must be called again after a move, since a move to another document drops them. */
  addStyles() {
    for (const css of this.#styles) addStyles(this.#element, css);
  }

  /** @param {string} css of a part that was fetched later */
  addLateStyles(css) {
    this.#styles.add(css);
    this.addStyles();
  }

  fetchPanels() {
    return this.panels.fetch(this.#language);
  }

  /** Adds the panels and their styles, and returns whether this call added them. */
  addPanels() {
    const areNew = this.panels.addTo(this.root, this.words);
    if (areNew) {
      // After a change of language, the words here are whole already.
      this.words = { ...this.panels.words, ...this.words };
      this.addLateStyles(this.panels.css);
    }
    return areNew;
  }

  /**
   * Switches the language. Resolves to the new words, or to nothing if the language is unchanged or a later call has
   * asked for another.
   * @param {string} choice a language tag, or "" for the browser's language
   */
  async translate(choice) {
    const language = chooseLanguage(choice);
    this.#wantedLanguage = language;
    if (language === this.#language) return undefined;
    const words = Object.assign({}, ...(await Promise.all([loadWords(language), loadPanelWords(language)])));
    if (language !== this.#wantedLanguage) return undefined;

    this.#language = language;
    this.words = words;
    this.#showWords();
    return words;
  }

  get #playButton() {
    return find(this.root, ".offer .primary");
  }

  #noteEarlyPress = () => {
    this.#hasEarlyPress = true;
    this.#playButton.setAttribute("aria-busy", "true");
  };

  #guessIsDark() {
    const theme = String(this.#element.getAttribute("theme") ?? guessSettings().theme).toLowerCase();
    if (theme.includes("light")) return false;
    return theme.includes("dark") || matchMedia("(prefers-color-scheme: dark)").matches;
  }

  #showWords() {
    this.root.lang = this.#language;
    if (this.#element.dataset.host) document.documentElement.lang = this.#language;
    translateMarkup(this.root, this.words);
    this.#pointLinks();
  }

  /**
   * Points the links at the builder and the guide, with the language and the theme in the URL. Those pages may be on
   * another origin, where they cannot read the player's settings.
   */
  #pointLinks() {
    const isDark = this.root.matches("[data-flags~=dark]");
    for (const link of this.root.querySelectorAll("a")) {
      if (!this.#folder) {
        link.parentElement?.remove();
      } else if (link.dataset.t !== "menu.guide") {
        // The language goes after the #, since some hosts drop the query as they redirect.
        link.href = `${this.#folder}builder.html#lang=${this.#language}${isDark ? "&shade=dark" : ""}`;
        if (link.dataset.query) link.href += `&puzzle${link.dataset.query}`;
      } else {
        link.href = `${this.#folder}guide-${this.#language}.html${isDark ? "#shade=dark" : ""}`;
      }
    }
  }
}
