// Turns the form and the painting into the attributes of an element.

import { field, numberOf, valueOf } from "./form.js";
import { FUMEN_VERSION } from "./pasted.js";
import { feedAddress } from "./platforms.js";
import { PAINTER, ruleSetOnShow, shownFields } from "./shown-fields.js";

/** @import { Painting } from "./painting.js" */
/** @typedef {Record<string, string>} Attributes An empty value stands for an attribute without one. */

export const FLAGS = ["demo", "play", "muted", "online", "live", "bare"];

/** The attributes that have a form field of the same name, in the order in which a snippet lists them. */
export const FIELD_ATTRIBUTES = `
  contest rules mode lines level seed rival fumen page columns board target block queue hold moves show live goal gravity
  entries entries-url entries-order rows cell alt demo play look theme bare accent background lang muted home page-url online relays rtc`
  .trim()
  .split(/\s+/);

export const HEIGHT_PX = { least: 340, most: 1200, game: 600, puzzle: 380 };

/** @type {Record<string, string | undefined>} */
const DEFAULT_VALUES = { page: "1", lines: "40" };
const WHITESPACE = /\s+/g;
const LINK_BEFORE_REPLAY = /^.*replay=/s;
/**
 * Attribute names that are safe to copy. Excludes event handlers, which would run a stranger's script, and attributes
 * that could lead players to a stranger's site.
 */
const HARMLESS_NAME = /^(?!on|home$|page-url$|style$|entries-url$|relays$|rtc$)[a-z][a-z\d-]*$/;

/**
 * @param {Painting} painting
 * @returns {Attributes}
 */
export function chosenAttributes(painting) {
  const shown = shownFields();
  const ruleSet = ruleSetOnShow();
  /** @type {Attributes} */
  const painted = ruleSet && shown.has(PAINTER) ? painting.toAttributes(ruleSet) : {};
  /** @type {Attributes} */
  const attributes = {};
  for (const name of FIELD_ATTRIBUTES) {
    const value = painted[name] || (shown.has(name) ? writtenValue(name) : undefined);
    if (value !== undefined) attributes[name] = value;
  }
  // A diagram defaults to Modern rules. For a game, `rows` only sizes the painter.
  if (valueOf("kind") !== "diagram") delete attributes.rows;
  else if (attributes.rules === "modern") delete attributes.rules;

  /** @param {string} name */
  const isDecided = (name) => (shown.has(name) && FIELD_ATTRIBUTES.includes(name)) || name in painted;
  const others = otherAttributes().filter(([name]) => !isDecided(name));
  return { ...attributes, ...Object.fromEntries(others), ...(shown.has("code") ? codeAttribute() : {}) };
}

/**
 * Returns the height of a game, and the author's own CSS declarations.
 * @param {Attributes} attributes
 * @returns {import("./snippets.js").Frame}
 */
export function chosenFrame(attributes) {
  const usual = "goal" in attributes || "target" in attributes ? HEIGHT_PX.puzzle : HEIGHT_PX.game;
  const height = valueOf("height") ? numberOf("height", HEIGHT_PX.least, HEIGHT_PX.most) : usual;
  return { height, style: shownFields().has("style") ? valueOf("style") : "" };
}

/**
 * Returns a field's value for the snippet, or nothing if the field is empty or has the element's default.
 * @param {string} name
 */
function writtenValue(name) {
  if (FLAGS.includes(name)) return field(name).checked ? "" : undefined;
  if (valueOf(name) === "" || valueOf(name) === DEFAULT_VALUES[name]) return undefined;
  if (name === "entries-url") return feedAddress(valueOf(name));
  // The spaces around a seed are part of it.
  return name === "seed" ? field(name).value : valueOf(name);
}

/** Returns the harmless attributes of the `other` field, into which a URL or a paste can put any name. */
function otherAttributes() {
  return [...new URLSearchParams(valueOf("other"))].filter(([name]) => HARMLESS_NAME.test(name));
}

/**
 * Turns the `code` field into `fumen` or `replay`. A fumen keeps its spaces, which the element needs to find the code
 * among other words.
 * @returns {Attributes}
 */
function codeAttribute() {
  const text = valueOf("code");
  if (FUMEN_VERSION.test(text)) return { fumen: text.replace(WHITESPACE, " ") };
  return { replay: text.replace(LINK_BEFORE_REPLAY, "").replace(WHITESPACE, "") };
}
