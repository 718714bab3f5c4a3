/**
 * Fetches the wasm, or else imports the copy of it that the release keeps inside a module. Some bundlers copy modules
 * but not the .wasm file, and their servers then answer with an HTML page.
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
