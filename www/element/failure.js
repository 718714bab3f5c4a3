// Shows why an element cannot run. Uses the loader's own texts, since the game's may be what failed to load.

import { LANGUAGES } from "../generated/languages.js";
import { chooseLanguage } from "../locales/language.js";
import { createElement } from "../platform/dom.js";

/** @typedef {"browser" | "wasm" | "offline" | "load" | "crash"} Failure A key of loader.json. */

export const FAILURE_STYLE = `
.failure {
  all: initial;
  display: block;
  padding: 1em;
  font: 15px/1.5 system-ui;
  background: #f3ede0;
  overflow-wrap: anywhere;
}

.failure button {
  display: block;
  margin-top: 1em;
  padding: 1em;
}`;

/** The newest CSS features that the game's styles depend on. */
const REQUIRED_CSS = ["selector(:has(a))", "color: color-mix(in srgb, red, red)"];

let hasCheckedBrowser = false;
/** @type {Failure | undefined} */
let missing;

/** Returns what this browser lacks, if anything. */
export function whatIsMissing() {
  if (!hasCheckedBrowser) {
    missing = checkBrowser();
    hasCheckedBrowser = true;
  }
  return missing;
}

/** @returns {Failure | undefined} */
function checkBrowser() {
  const canAdoptStyleSheets = typeof CSSStyleSheet === "function" && Boolean(document.adoptedStyleSheets);
  if (!canAdoptStyleSheets || !REQUIRED_CSS.every((feature) => CSS.supports(feature))) return "browser";
  if (typeof WebAssembly !== "object") return "wasm";
  return undefined;
}

/**
 * Tells the page's scripts of a failure.
 * @param {HTMLElement} element
 * @param {string} message
 */
export function report(element, message) {
  element.dispatchEvent(new CustomEvent("chagok-error", { bubbles: true, composed: true, detail: { message } }));
}

/**
 * Shows and reports a failure, and returns its message.
 * @param {HTMLElement} element
 * @param {Failure} failure
 * @param {unknown} [cause]
 * @param {() => void} [retry] the handler for "Try again"; without it there is no such button
 */
export function showFailure(element, failure, cause, retry) {
  const words = LANGUAGES[chooseLanguage(element.lang)];
  const detail = /** @type {Error | undefined} */ (cause)?.message ?? "";
  const message = `${words[failure]} ${detail}`.trim();

  const box = createElement("p", { className: "failure" }, message);
  box.setAttribute("role", "alert");
  if (retry) box.append(createElement("button", { onclick: retry }, words.retry));
  element.shadowRoot?.prepend(box);

  report(element, message);
  return message;
}
