// Notices when the author changes the terms of a contest that may have been posted, which makes it another contest.

import { field, readForm, valueOf, writeForm } from "./form.js";

/** @import { Attributes } from "./attributes.js" */

const TERMS = ["contest", "rules", "mode", "lines", "level", "seed"];

/**
 * Notes the terms in the hidden field `posted`. Call it when a contest is pasted or copied.
 * @param {Attributes} attributes
 */
export function notePosted(attributes) {
  const terms = TERMS.map((name) => [name, attributes[name] ?? ""]);
  field("posted").value = attributes.contest ? String(new URLSearchParams(terms)) : "";
}

/** @param {Attributes} attributes */
export function differsFromPosted(attributes) {
  return valueOf("posted") !== "" && identityOf(attributes) !== identityOf(postedTerms());
}

export function putBackPosted() {
  writeForm({ ...readForm(), ...postedTerms() });
}

function postedTerms() {
  const posted = new URLSearchParams(valueOf("posted"));
  return Object.fromEntries(TERMS.map((name) => [name, posted.get(name) ?? ""]));
}

/**
 * Returns a text that is equal for two sets of terms that make the same contest.
 * @param {Attributes} attributes
 */
function identityOf({ contest = "", rules, mode, lines, level, seed = "" }) {
  const [ruleSet, modeName] = [rules || "classic", mode || "marathon"].map((name) => name.trim().toLowerCase());
  const length = modeName === "sprint" ? Number(lines || 40) : 0;
  const startLevel = Number(level || (ruleSet === "retro" ? 0 : 1));
  return JSON.stringify([contest.trim().replace(/\s+/g, " "), ruleSet, modeName, length, startLevel, seed]);
}
