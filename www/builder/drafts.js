// Keeps what the author has entered for each kind of embed, so that a look at another kind changes nothing.

import { readForm, valueOf, writeForm } from "./form.js";
import { STARTER_PAINTING } from "./painting.js";
import { knownPlatform } from "./platforms.js";
import { PAINTER, ruleSetOnShow, shownFields } from "./shown-fields.js";

/** @typedef {{ values: Record<string, string>, paint: string }} Draft */

/** What a kind that is opened for the first time takes from the last one, since it describes the blog. */
const CARRIED_FIELDS = ["platform", "look", "theme", "lang", "height", "page-url"];

export class Drafts {
  /** @type {Record<string, Draft | undefined>} */
  byKind = {};
  #painting;
  #exampleTitle;
  /** The last kind's fields, and the rules that its board was painted for, if it had one. */
  #last = { values: /** @type {Draft["values"]} */ ({}), paintedRules: "" };

  /**
   * @param {import("./painting.js").Painting} painting
   * @param {string} exampleTitle of a new contest
   */
  constructor(painting, exampleTitle) {
    this.#painting = painting;
    this.#exampleTitle = exampleTitle;
  }

  /** Notes the form and the painting as the draft of the chosen kind. */
  remember() {
    const values = readForm();
    this.byKind[valueOf("kind")] = { values, paint: this.#painting.text };
    this.#last = { values, paintedRules: (shownFields().has(PAINTER) && ruleSetOnShow()?.name) || "" };
  }

  /** @param {string} kind */
  open(kind) {
    const { values, paint } = this.byKind[kind] ?? this.#newDraft(kind);
    writeForm(values);
    this.#painting.startFrom(paint);
  }

  /**
   * @param {string} kind
   * @returns {Draft}
   */
  #newDraft(kind) {
    const { values: last, paintedRules } = this.#last;
    /** @type {Draft["values"]} */
    const values = { ...Object.fromEntries(CARRIED_FIELDS.map((name) => [name, last[name] ?? ""])), kind };
    // The starter painting is made for the width of a Modern board.
    if (kind !== "game") values.rules = "modern";
    if (kind === "diagram") Object.assign(values, { queue: "", level: "" });
    if (kind === "contest") {
      Object.assign(values, {
        contest: this.#exampleTitle,
        mode: "sprint",
        entries: knownPlatform(last.platform).entries,
      });
    } else if (paintedRules && (kind === "puzzle" || kind === "diagram")) {
      return { values: { ...values, rules: paintedRules }, paint: this.#painting.text };
    }
    return { values, paint: STARTER_PAINTING };
  }
}
