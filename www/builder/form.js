// Reads and writes the form, which holds all of the author's choices except the painting.

import { isSwitchedOn } from "../element/attributes.js";
import { createElement } from "../platform/dom.js";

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

/** Returns the fields to store. Leaves out the brushes, which the painter makes anew for each rule set. */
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
 * Fills the form. A field that is not among the values goes back to its default.
 * @param {Record<string, string>} values
 */
export function writeForm(values) {
  for (const option of form.querySelectorAll("option.brought")) option.remove();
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
    choose(input, value.trim());
  } else if (input.type === "checkbox") {
    input.checked = isSwitchedOn(value);
  } else if (input.type === "radio") {
    if (input.value === value) input.checked = true;
  } else if (input.type === "number") {
    // The elements also accept "16px" and full-width digits.
    input.value = /\d+/.exec(value.normalize("NFKC"))?.[0] ?? "";
  } else {
    input.value = value;
  }
}

/**
 * Selects a value, and first adds it if the list lacks it, as with the address of a rule file.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function choose(select, value) {
  select.value = value.toLowerCase();
  if (select.selectedIndex !== -1) return;
  select.append(createElement("option", { className: "brought", value }, value));
  select.value = value;
}
