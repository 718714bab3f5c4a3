// The page's address holds the author's work, so that a reload or a shared link brings it back.
// In it `lang` is the builder's own language, so the form's field of that name is stored as `speaks`.
// Anyone can write an address, so what could reach a stranger's site is kept in the history's state instead.

import { readForm, writeForm } from "./form.js";
import { STARTER_PAINTING } from "./painting.js";
import { RULE_SETS } from "./rule-sets.js";
import { shade } from "../page/shade.js";

const REWRITE_DELAY_MS = 2000;

/** @returns {Record<string, string>} */
export function addressParameters() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1) || location.search));
}

/** @param {Record<string, string>} values */
function splitByPrivacy(values) {
  const {
    home = "",
    style = "",
    "entries-url": feed = "",
    "page-url": page = "",
    relays = "",
    rtc = "",
    ...others
  } = values;
  const { rules = "", ...withoutRules } = others;
  const kept = { home, style, "entries-url": feed, "page-url": page, relays, rtc };
  if (rules === "" || RULE_SETS.has(rules.toLowerCase())) return { open: others, kept };
  return { open: withoutRules, kept: { ...kept, rules } };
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

  /**
   * Fills the form and the painting from an address.
   * @param {Record<string, string>} parameters
   * @param {Record<string, string> | null} [privateValues]
   */
  load({ speaks = "", paint = STARTER_PAINTING, ...values }, privateValues) {
    // Earlier addresses have a checkbox's value for gravity.
    if (values.gravity === "on") values.gravity = "";
    writeForm({ ...splitByPrivacy(values).open, lang: speaks, ...privateValues });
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
    const { open, kept } = splitByPrivacy(values);
    const parameters = new URLSearchParams({ lang: this.#language, ...open, speaks, paint: this.#painting.text });
    if (shade) parameters.set("shade", shade);
    try {
      history.replaceState(kept, "", `#${parameters}`);
      return true;
    } catch (error) {
      const isOverLimit = error instanceof DOMException && error.name === "SecurityError";
      if (!isOverLimit) throw error;
      return false;
    }
  }
}
