// Keeps the author's work in the page's URL, so that a reload or a shared link brings it back.
// In the URL, `lang` is the builder's own language, so the form's `lang` field is stored as `speaks`.
// Anyone can write a URL, so values that could point at a stranger's site are kept in `history.state` instead.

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
function splitByTrust(values) {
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
  const inHistory = { home, style, "entries-url": feed, "page-url": page, relays, rtc };
  if (rules === "" || RULE_SETS.has(rules.toLowerCase())) return { inUrl: others, inHistory };
  return { inUrl: withoutRules, inHistory: { ...inHistory, rules } };
}

export class Address {
  #language;
  #painting;
  #drafts;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rewriteTimer;

  /**
   * @param {string} language of the builder
   * @param {import("./painting.js").Painting} painting
   * @param {import("./drafts.js").Drafts} drafts kept in `history.state`, for a reload
   */
  constructor(language, painting, drafts) {
    this.#drafts = drafts;
    this.#language = language;
    this.#painting = painting;
  }

  /**
   * Fills the form and the painting from an address.
   * @param {Record<string, string>} parameters
   * @param {{ drafts?: import("./drafts.js").Drafts["byKind"] } | null} [state] the page's `history.state`
   */
  load({ speaks = "", paint = STARTER_PAINTING, ...values }, state) {
    const { drafts = this.#drafts.byKind, ...historyValues } = state ?? {};
    this.#drafts.byKind = drafts;
    // Links from earlier releases have `gravity=on`, the value of what was then a checkbox.
    if (values.gravity === "on") values.gravity = "";
    writeForm({ ...splitByTrust(values).inUrl, lang: speaks, ...historyValues });
    this.#painting.text = paint;
  }

  /** Writes the URL now and again after a delay, since browsers limit how often it may change, some silently. */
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

  /** Writes the URL, and returns false if the browser refused. */
  #tryToWrite() {
    const { lang: speaks, ...values } = readForm();
    const { inUrl, inHistory } = splitByTrust(values);
    const parameters = new URLSearchParams({ lang: this.#language, ...inUrl, speaks, paint: this.#painting.text });
    if (shade) parameters.set("shade", shade);
    try {
      history.replaceState({ ...inHistory, drafts: this.#drafts.byKind }, "", `#${parameters}`);
      return true;
    } catch (error) {
      const isOverLimit = error instanceof DOMException && error.name === "SecurityError";
      if (!isOverLimit) throw error;
      return false;
    }
  }
}
