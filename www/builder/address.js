// The page's address holds the author's work, so that a reload or a shared link brings it back.
// In it `lang` is the builder's own language, so the form's field of that name is stored as `speaks`.

import { readForm, writeForm } from "./form.js";
import { STARTER_PAINTING } from "./painting.js";

const REWRITE_DELAY_MS = 2000;

/** @returns {Record<string, string>} */
export function addressParameters() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1) || location.search));
}

export class Address {
  #language;
  #painting;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rewriteTimer;

  /**
   * @param {string} language of the builder
   * @param {import("./painting.js").Painting} painting
   */
  constructor(language, painting) {
    this.#language = language;
    this.#painting = painting;
  }

  /** Fills the form and the painting from the address. */
  load() {
    const { speaks = "", paint = STARTER_PAINTING, ...values } = addressParameters();
    writeForm({ ...values, lang: speaks });
    this.#painting.text = paint;
  }

  /** Browsers limit how often an address may change, some without a word, so the last change is written twice. */
  save() {
    this.#tryToWrite();
    this.#scheduleRewrite();
  }

  #scheduleRewrite() {
    clearTimeout(this.#rewriteTimer);
    this.#rewriteTimer = setTimeout(() => {
      const isWritten = this.#tryToWrite();
      if (!isWritten) this.#scheduleRewrite();
    }, REWRITE_DELAY_MS);
  }

  /** Returns false if the browser refused. */
  #tryToWrite() {
    const { lang: speaks, ...values } = readForm();
    const parameters = new URLSearchParams({ lang: this.#language, ...values, speaks, paint: this.#painting.text });
    try {
      history.replaceState(null, "", `#${parameters}`);
      return true;
    } catch (error) {
      const isOverLimit = error instanceof DOMException && error.name === "SecurityError";
      if (!isOverLimit) throw error;
      return false;
    }
  }
}
