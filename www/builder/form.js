// The form holds all of the author's choices but the painting. This module reads and writes its fields.

/**
 * Each kind of embed starts with this height, in CSS pixels.
 * @type {Record<string, number>}
 */
export const DEFAULT_HEIGHTS = { game: 600, puzzle: 380, code: 600, diagram: 600 };

export const form = document.forms[0];

/** @param {string} name */
export function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** @param {string} name */
export function valueOf(name) {
  return field(name).value.trim();
}

/**
 * Returns the field's whole number, brought into the range.
 * @param {string} name
 * @param {number} min
 * @param {number} max
 */
export function numberOf(name, min, max) {
  const number = Math.floor(Number(valueOf(name))) || min;
  return Math.min(max, Math.max(min, number));
}

/** The brushes are left out, because the painter makes new ones for each rule set. */
function storedFields() {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([name=brush])")]);
}

/** @returns {Record<string, string>} */
export function readForm() {
  /** @type {Record<string, string>} */
  const values = {};
  for (const input of storedFields()) {
    const isCheckable = input.type === "radio" || input.type === "checkbox";
    if (input.checked || !isCheckable) values[input.name] = input.value;
  }
  return values;
}

/**
 * A field that is not among the values goes back to its default.
 * @param {Record<string, string>} values
 */
export function writeForm(values) {
  form.reset();
  for (const input of storedFields()) {
    const value = values[input.name];
    if (value !== undefined) writeField(input, value);
  }
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {string} value
 */
function writeField(input, value) {
  if (input instanceof HTMLSelectElement) {
    selectIfListed(input, value.toLowerCase());
  } else if (input.type === "checkbox") {
    input.checked = value !== "off";
  } else if (input.type === "radio") {
    if (input.value === value) input.checked = true;
  } else {
    input.value = value;
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function selectIfListed(select, value) {
  const previous = select.value;
  select.value = value;
  // A value that no option has would leave nothing selected.
  if (select.selectedIndex === -1) select.value = previous;
}
