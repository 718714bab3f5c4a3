// Fetches the file that a `rules` attribute names.

const MAX_BYTES = 64 * 1024;
const TIMEOUT_MS = 20_000;

export class RuleFile {
  /** Its bytes, or why there are none. @type {Uint8Array | string | number | undefined} */
  file;
  /** @type {Promise<void> | undefined} */
  arrival;
  /** @type {string | undefined} */
  #address;
  #element;
  #arrived;

  /**
   * @param {HTMLElement} element
   * @param {() => void} arrived
   */
  constructor(element, arrived) {
    this.#element = element;
    this.#arrived = arrived;
  }

  get isOnItsWay() {
    return this.#address !== undefined && this.file === undefined;
  }

  /** Fetches the file if the attribute names a new one. */
  follow() {
    const value = this.#element.getAttribute("rules")?.trim();
    const address = value && /[./:]/.test(value) ? value : undefined;
    if (address === this.#address) return;
    [this.#address, this.file] = [address, undefined];
    if (!address) return;
    this.arrival = fetchRuleFile(address, "host" in this.#element.dataset).then((file) => {
      if (address !== this.#address) return;
      this.file = file;
      this.#arrived();
    });
  }

  /** Returns whether there was one. */
  forgetFailure() {
    const hasFailed = this.file !== undefined && typeof this.file !== "object";
    if (hasFailed) this.#address = this.file = undefined;
    return hasFailed;
  }
}

/**
 * Resolves to its bytes, or to why there are none: an HTTP status, "origin", "size", "network" or "cors".
 * @param {string} address
 * @param {boolean} sameOriginOnly where anyone can write the address, as in a link to index.html
 * @returns {Promise<Uint8Array | string | number>}
 */
async function fetchRuleFile(address, sameOriginOnly) {
  let failure = "network";
  try {
    const url = new URL(address, document.baseURI);
    if (sameOriginOnly && url.origin !== location.origin) return "origin";
    if (url.origin !== location.origin && navigator.onLine) failure = "cors";
    const response = await fetch(url, {
      mode: sameOriginOnly ? "same-origin" : "cors",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok || !response.body) return response.status;
    const reader = response.body.getReader();
    // UTF-16 takes twice the bytes for the same text.
    const bytes = new Uint8Array(2 * MAX_BYTES + 2);
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (length + part.value.length > bytes.length) return reader.cancel().then(() => "size");
      bytes.set(part.value, length);
      length += part.value.length;
    }
    return bytes.subarray(0, length);
  } catch {
    return failure;
  }
}
