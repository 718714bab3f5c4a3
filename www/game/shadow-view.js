// The game's markup in an element's shadow root. It is painted, with its words, while the wasm is on its way.

import game from "../generated/game.js";
import { chooseLanguage } from "../locales/language.js";
import { listLanguages, loadWords, translateMarkup } from "../locales/translate.js";
import { addStyles } from "../platform/style-sheets.js";
import { trusted } from "../platform/trusted-types.js";

/** With any of these, the first screen is not the start card. */
const OTHER_SCREENS = ["board", "fumen", "goal", "target", "replay", "demo"];

/** A first guess, to paint with. The game reads the settings with more care. @returns {{ lang?: unknown, theme?: unknown }} */
function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("chagok:settings") ?? "").values ?? {};
  } catch {
    return {};
  }
}

export class ShadowView {
  /** @type {HTMLElement} */
  root = document.createElement("div");
  /** @type {Record<string, string>} */
  texts = {};
  browserLanguage = chooseLanguage("");
  #element;
  #folder;
  #wanted;

  /**
   * @param {HTMLElement} element
   * @param {string} folder of the hosted copy, if there is one
   */
  constructor(element, folder) {
    this.#element = element;
    this.#folder = folder;
    this.language = this.#wanted = chooseLanguage(element.lang.trim() || String(storedSettings().lang));
  }

  /** @param {() => boolean} isUnwanted */
  async paint(isUnwanted) {
    const english = () => loadWords((this.language = "en"));
    const texts = await loadWords(this.language).catch(english);
    const template = document.createElement("template");
    template.innerHTML = trusted().createHTML(game.markup);
    if (isUnwanted()) return;
    const element = this.#element;
    const root = (this.root = /** @type {HTMLElement} */ (
      document.importNode(template.content, true).firstElementChild
    ));
    const theme = /light|dark/i
      .exec(String(element.getAttribute("theme") ?? storedSettings().theme))?.[0]
      .toLowerCase();
    root.dataset.flags = theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "");
    if (element.dataset.host !== "page") root.dataset.flags += " guest";
    root.querySelector(".send")?.toggleAttribute("data-unsupported", !navigator.share);
    root.querySelector(".start")?.toggleAttribute(
      "hidden",
      OTHER_SCREENS.some((name) => element.hasAttribute(name)),
    );
    this.#write(texts);
    listLanguages(root);
    this.restyle();
    element.shadowRoot?.replaceChildren(root);
  }

  /**
   * For a press on Play before the game can hear it. Returns what ends the listening.
   * @param {() => void} pressed
   */
  onEarlyPlay(pressed) {
    const listening = new AbortController();
    const button = /** @type {HTMLElement | null} */ (this.root.querySelector(".offer .primary"));
    const onClick = () => {
      button?.setAttribute("aria-busy", "true");
      pressed();
    };
    button?.addEventListener("click", onClick, { signal: listening.signal });
    if (this.#element.dataset.host === "page") button?.focus();
    return () => {
      listening.abort();
      button?.removeAttribute("aria-busy");
    };
  }

  /** Again after a move, since another document drops the styles of this one. */
  restyle() {
    addStyles(this.#element, game.css);
  }

  /** @param {string} language */
  async translate(language) {
    this.#wanted = language;
    const texts = await loadWords(language);
    if (language === this.#wanted) {
      this.language = language;
      this.#write(texts);
    }
    return texts;
  }

  /** @param {Record<string, string>} texts */
  #write(texts) {
    this.texts = texts;
    this.root.lang = this.language;
    if (this.#element.dataset.host) document.documentElement.lang = this.language;
    for (const link of this.root.querySelectorAll("a")) {
      // The language goes after the #, since some hosts drop the query as they redirect.
      const page =
        link.dataset.t === "menu.embed" ? `builder.html#lang=${this.language}` : `guide-${this.language}.html`;
      if (this.#folder) link.href = this.#folder + page;
      else link.parentElement?.remove();
    }
    translateMarkup(this.root, texts);
  }
}
