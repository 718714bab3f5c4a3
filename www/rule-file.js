// Fetches the file that a `rules` attribute names.

const MAX_BYTES = 64 * 1024;
const TIMEOUT_MS = 20_000;

/** @param {HTMLElement} element */
export function ruleFileAddress(element) {
  const value = element.getAttribute("rules")?.trim();
  return value && /[./:]/.test(value) ? value : undefined;
}

/**
 * Resolves to its bytes, or to why there are none: an HTTP status, "origin", "size" or "network".
 * @param {string} address
 * @param {boolean} sameOriginOnly where anyone can write the address, as in a link to index.html
 * @returns {Promise<Uint8Array | string | number>}
 */
export async function fetchRuleFile(address, sameOriginOnly) {
  try {
    const url = new URL(address, document.baseURI);
    if (sameOriginOnly && url.origin !== location.origin) return "origin";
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
    return "network";
  }
}
