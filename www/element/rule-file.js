// Fetches the file that a `rules` attribute names.

import { readText } from "../platform/files.js";

/** @import { FileText } from "../platform/files.js" */

/** The 64 kB limit of a rule file, doubled for UTF-16, plus a byte-order mark. */
const MAX_BYTES = 2 * 64 * 1024 + 2;
const TIMEOUT_MS = 20_000;
/** Marks a URL. No built-in rule set has one of these characters in its name, and a file's own JSON begins with `{`. */
const ADDRESS_SIGNS = /^(?!\{).*[./:]/s;

export class RuleFile {
  #element;
  #onArrival;
  /** @type {string | undefined} */
  #address;
  /** @type {FileText | undefined} */
  #file;
  /** @type {Promise<void> | undefined} */
  #arrival;

  /**
   * @param {HTMLElement} element
   * @param {() => void} [onArrival]
   */
  constructor(element, onArrival) {
    this.#element = element;
    this.#onArrival = onArrival;
  }

  /** The result of the fetch. `undefined` while the file is loading, or if the attribute names no file. */
  get file() {
    return this.#file;
  }

  get arrival() {
    return this.#arrival;
  }

  get isOnItsWay() {
    return this.#address !== undefined && this.#file === undefined;
  }

  /** Fetches the file if the attribute names a new one. */
  follow() {
    const value = this.#element.getAttribute("rules")?.trim() ?? "";
    const address = ADDRESS_SIGNS.test(value) ? value : undefined;
    if (address === this.#address) return;
    this.#address = address;
    this.#file = undefined;
    if (address) this.#arrival = this.#fetch(address);
  }

  /** Makes the next `follow` try again. Returns whether there was a failure. */
  forgetFailure() {
    if (this.#file === undefined || "text" in this.#file) return false;
    this.#address = undefined;
    this.#file = undefined;
    return true;
  }

  /** @param {string} address */
  async #fetch(address) {
    // In index.html the address comes from the page's URL, which anyone can write.
    const isSameOriginOnly = "host" in this.#element.dataset;
    const file = await fetchText(address, isSameOriginOnly);
    if (address !== this.#address) return;
    this.#file = file;
    this.#onArrival?.();
  }
}

/**
 * @param {string} address
 * @param {boolean} isSameOriginOnly
 * @returns {Promise<FileText>}
 */
async function fetchText(address, isSameOriginOnly) {
  let isOtherOrigin = false;
  try {
    const url = new URL(address, document.baseURI);
    isOtherOrigin = url.origin !== location.origin;
    if (isOtherOrigin && isSameOriginOnly) return { failure: "origin" };

    const mode = isSameOriginOnly ? "same-origin" : "cors";
    const response = await fetch(url, { mode, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok || !response.body) return { status: response.status };
    const blob = await readWithinLimit(response.body);
    return blob ? await readText(blob) : { failure: "size" };
  } catch {
    // A browser does not tell a script why a fetch failed, so the likeliest cause is named.
    return { failure: isOtherOrigin && navigator.onLine ? "cors" : "network" };
  }
}

/**
 * Reads a body, or returns nothing as soon as it is too large, since it may never end.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function readWithinLimit(body) {
  const reader = body.getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_BYTES) {
      await reader.cancel();
      return undefined;
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}
