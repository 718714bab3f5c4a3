// Shows why an element cannot run. Its words may be what failed to load, so the loader carries these few.

import { LANGUAGES } from "../generated/languages.js";
import { chooseLanguage } from "../locales/language.js";

/** @typedef {"browser" | "wasm" | "offline" | "load" | "crash"} Failure These are keys of loader.json. */

export const FAILURE_STYLE = `.failure{all:initial;display:block;padding:1em;font:15px/1.5 system-ui;background:#f3ede0;overflow-wrap:anywhere}.failure button{display:block;margin-top:1em;padding:1em}`;

/** @type {[Failure | undefined] | undefined} */
let missing;

export const whatIsMissing = () => (missing ??= [findMissing()])[0];

/** @returns {Failure | undefined} */
function findMissing() {
  try {
    new CSSStyleSheet();
  } catch {
    return "browser";
  }
  const styles = ["selector(:has(a))", "color:color-mix(in srgb,red,red)"].every((test) => CSS.supports(test));
  if (!styles || !document.adoptedStyleSheets) return "browser";
  return typeof WebAssembly === "object" ? undefined : "wasm";
}

/**
 * @param {HTMLElement} element
 * @param {string} message
 */
export function report(element, message) {
  element.dispatchEvent(new CustomEvent("chagok-error", { bubbles: true, composed: true, detail: { message } }));
}

/**
 * Returns the sentence.
 * @param {HTMLElement} element
 * @param {Failure} failure
 * @param {unknown} [cause]
 * @param {() => void} [retry]
 */
export function showFailure(element, failure, cause, retry) {
  const words = LANGUAGES[chooseLanguage(element.lang)];
  const message = `${words[failure]} ${/** @type {Error | undefined} */ (cause)?.message ?? ""}`.trim();
  const box = Object.assign(document.createElement("p"), { className: "failure", textContent: message });
  box.setAttribute("role", "alert");
  if (retry) box.append(Object.assign(document.createElement("button"), { textContent: words.retry, onclick: retry }));
  element.shadowRoot?.prepend(box);
  report(element, message);
  return message;
}
