// Paints the start screen while the wasm is on its way, and loads what the game asks for later.

import * as assets from "./assets.js";
import { once } from "./once.js";

/** With any of these, the first screen is not the start card. */
const OTHER_SCREENS = ["board", "fumen", "goal", "replay", "demo"];

/** An element keeps its number when it is moved, and so keeps its saved game. @type {WeakMap<Element, number>} */
const numbers = new WeakMap();

async function loadParts() {
  const [markup, styles] = await Promise.all([assets.markup(), assets.styles()]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  return /** @type {[HTMLTemplateElement, CSSStyleSheet]} */ ([
    Object.assign(document.createElement("template"), { innerHTML: markup }),
    sheet,
  ]);
}

/** @param {string} language */
function loadTexts(language) {
  return /** @type {Promise<Record<string, string>>} */ (once(language, () => assets.data(`locales/${language}.json`)));
}

/** A first guess, to paint with. The game reads the settings with more care. @returns {{ lang?: unknown, theme?: unknown }} */
function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("chagok:settings") ?? "").values ?? {};
  } catch {
    return {};
  }
}

/** @param {unknown} tag */
const languageOf = (tag) => /^\s*(en|ko)(?![a-z])/i.exec(String(tag))?.[1].toLowerCase();

export class Shell {
  /** @type {HTMLElement} */
  root = document.createElement("div");

  /**
   * The game reads these fields.
   * @param {HTMLElement} element
   * @param {string[]} names of its attributes
   */
  constructor(element, names) {
    this.element = element;
    this.host = element.dataset.host ?? "embed";
    this.browserLanguage = navigator.languages.find(languageOf) ?? navigator.language;
    this.language =
      languageOf(element.lang.trim() || storedSettings().lang) ?? languageOf(this.browserLanguage) ?? "en";

    const home = element.getAttribute("home")?.trim() ?? "";
    this.folder = /^https?:\/\//i.test(home) ? home.replace(/index\.html$/, "").replace(/\/?$/, "/") : assets.folder;
    const ownPage =
      this.host !== "embed" && location.protocol.startsWith("http") ? location.origin + location.pathname : "";
    this.home = this.folder ? `${this.folder}index.html` : ownPage;

    /** @param {Element} other */
    const isTwin = (other) => names.every((name) => other.getAttribute(name) === element.getAttribute(name));
    const number =
      numbers.get(element) ??
      Math.max(
        0,
        [...document.querySelectorAll("chagok-game")].filter(isTwin).findIndex((twin) => twin === element),
      );
    numbers.set(element, number);
    // Some blogs tell their posts apart by the query alone. That of index.html is the attributes.
    const post = { embed: location.search, frame: document.referrer }[this.host] ?? "";
    const query = post.replace(/[?&](utm_\w+|fbclid|gclid)=[^&]*/g, "");
    this.place = `${location.pathname.replace(/index\.html$/, "")}${query} ${this.host} ${element.id || number}`;
  }

  /**
   * Resolves to the texts.
   * @param {() => boolean} isUnwanted
   */
  async paint(isUnwanted) {
    const english = () => loadTexts((this.language = "en"));
    const [[template, sheet], texts] = await Promise.all([
      once("parts", loadParts),
      loadTexts(this.language).catch(english),
    ]);
    const shadow = this.element.shadowRoot;
    if (isUnwanted() || !shadow) return texts;
    const root = (this.root = /** @type {HTMLElement} */ (
      document.importNode(template.content, true).firstElementChild
    ));
    const theme = /light|dark/i
      .exec(String(this.element.getAttribute("theme") ?? storedSettings().theme))?.[0]
      .toLowerCase();
    root.dataset.flags = theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "");
    root.querySelector(".start")?.toggleAttribute(
      "hidden",
      OTHER_SCREENS.some((name) => this.element.hasAttribute(name)),
    );
    this.#write(texts);
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
    shadow.replaceChildren(root);
    return texts;
  }

  /**
   * Resolves to the texts of the language that was asked for last.
   * @param {string} language
   * @returns {Promise<Record<string, string>>}
   */
  async translate(language) {
    this.language = language;
    const texts = await loadTexts(language);
    if (language !== this.language) return this.translate(this.language);
    this.#write(texts);
    return texts;
  }

  puzzles() {
    return assets.data("puzzles.json");
  }

  /** @param {Record<string, string>} texts */
  #write(texts) {
    this.root.lang = this.language;
    if (this.host !== "embed") document.documentElement.lang = this.language;
    const builder = this.root.querySelector("a");
    if (builder && this.folder) builder.href = `${this.folder}builder.html?lang=${this.language}`;
    else builder?.parentElement?.remove();
    for (const scope of [
      this.root,
      ...[...this.root.querySelectorAll("template")].map((template) => template.content),
    ]) {
      for (const node of /** @type {NodeListOf<HTMLElement>} */ (
        scope.querySelectorAll("[data-t], [data-label], [data-title]")
      )) {
        const { t, label, title = node.matches(".icon") ? label : undefined } = node.dataset;
        if (t) node.replaceChildren(...node.children, texts[t]);
        if (label) node.setAttribute("aria-label", texts[label]);
        if (title) node.title = texts[title];
      }
    }
  }
}
