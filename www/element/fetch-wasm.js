/**
 * Some bundlers leave the wasm behind, and their servers answer for it with a page. They do take a module along, so
 * the release also has a copy of the wasm inside one.
 * @param {URL} url
 * @param {() => Promise<{ default: () => Response }>} [importCopy]
 */
export async function fetchWasmAt(url, importCopy) {
  const response = await fetch(url);
  const isPage = response.headers.get("content-type")?.includes("html");
  if (response.ok && !isPage) return response;
  if (!importCopy) throw new Error(`${url}: ${response.ok ? "text/html" : response.status}`);
  const copy = await importCopy();
  return copy.default();
}
