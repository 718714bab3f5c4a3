// This module turns the form and the painting into the attributes of an element. A snippet lists them in this order.

import { field, valueOf } from "./form.js";
import { FUMEN_VERSION } from "./pasted.js";
import { RULE_SETS } from "./rule-sets.js";

/** @import { Painting } from "./painting.js" */
/** @typedef {Record<string, string>} Attributes An empty value stands for an attribute without one. */

const WHITESPACE = /\s/g;
const LINK_BEFORE_REPLAY = /^.*replay=/s;
/** An event handler would run a stranger's script, and `home` would lead players to a stranger's site. */
const HARMLESS_NAME = /^(?!on|home$)[a-z-]+$/;

/**
 * @param {Painting} painting
 * @returns {Attributes}
 */
export function chosenAttributes(painting) {
  return { ...otherAttributes(), ...attributesOfKind(valueOf("kind"), painting) };
}

/**
 * An address or a paste can put any name into this field, and a snippet must hold only harmless ones.
 * @returns {Attributes}
 */
function otherAttributes() {
  const parameters = [...new URLSearchParams(valueOf("other"))];
  return Object.fromEntries(parameters.filter(([name]) => HARMLESS_NAME.test(name)));
}

/**
 * @param {string} kind
 * @param {Painting} painting
 * @returns {Attributes}
 */
function attributesOfKind(kind, painting) {
  switch (kind) {
    case "game":
      return gameAttributes();
    case "diagram":
      return diagramAttributes(painting);
    case "code":
      return codeAttributes();
    default:
      return puzzleAttributes(painting);
  }
}

/**
 * The rules, the mode and the level are written even at their defaults, or the reader's stored choices would win.
 * @returns {Attributes}
 */
function gameAttributes() {
  const mode = valueOf("mode");
  // The Daily has the same level and seed for everyone.
  const start = mode === "daily" ? {} : { level: valueOf("level") || "1", ...optional("seed") };
  const rival = mode === "versus" ? optional("rival") : {};
  return { rules: valueOf("rules"), mode, ...start, ...rival, ...flag("demo"), ...appearance(), ...flag("muted") };
}

/**
 * @param {Painting} painting
 * @returns {Attributes}
 */
function puzzleAttributes(painting) {
  /** @type {Attributes} */
  const gravity = field("gravity").checked ? {} : { gravity: "off" };
  return {
    rules: valueOf("rules"),
    ...position(painting),
    ...optional("queue"),
    ...optional("hold"),
    ...optional("goal"),
    ...gravity,
    ...appearance(),
    ...flag("muted"),
  };
}

/**
 * @param {Painting} painting
 * @returns {Attributes}
 */
function diagramAttributes(painting) {
  const fumen = valueOf("fumen").replace(WHITESPACE, "");
  const content = fumen
    ? { fumen, ...optional("page", "1") }
    : { ...optional("rules", "modern"), ...position(painting) };
  return { ...content, ...optional("cell", "16"), ...optional("alt"), ...flag("play"), ...appearance() };
}

/** @returns {Attributes} */
function codeAttributes() {
  const text = valueOf("code");
  const name = FUMEN_VERSION.test(text) ? "fumen" : "replay";
  const code = text.replace(LINK_BEFORE_REPLAY, "").replace(WHITESPACE, "");
  return { [name]: code, ...appearance(), ...flag("muted") };
}

/**
 * @param {Painting} painting
 * @returns {Attributes}
 */
function position(painting) {
  const layers = painting.toAttributes(RULE_SETS[valueOf("rules")]);
  return Object.fromEntries(Object.entries(layers).filter(([, rows]) => rows !== ""));
}

/** @returns {Attributes} */
function appearance() {
  return { ...optional("look"), ...optional("theme"), ...optional("lang") };
}

/**
 * Returns the field as an attribute, unless it is empty or has the element's default.
 * @param {string} name
 * @param {string} [defaultValue]
 * @returns {Attributes}
 */
function optional(name, defaultValue) {
  const value = valueOf(name);
  return value === "" || value === defaultValue ? {} : { [name]: value };
}

/**
 * Returns the checkbox as an attribute without a value, if it is checked.
 * @param {string} name
 * @returns {Attributes}
 */
function flag(name) {
  return field(name).checked ? { [name]: "" } : {};
}
