// How the release fetches its parts. scripts/site/bundle.js writes the module that calls these.

/**
 * A browser remembers that an import failed, so another try takes another address.
 * @param {Promise<{ default: unknown }>} first
 * @param {string} file
 */
export async function imported(first, file) {
  const again = () => import(/* @vite-ignore */ /* webpackIgnore: true */ `${file}?${Date.now()}`);
  return (await first.catch(again)).default;
}

/**
 * Some bundlers leave the wasm behind, and their servers answer for it with a page. They do take a module along.
 * @param {URL} url
 * @param {() => Promise<{ default: () => Response }>} [importCopy]
 */
export async function wasmAt(url, importCopy) {
  const response = await fetch(url);
  if (response.ok && !response.headers.get("content-type")?.includes("html")) return response;
  if (importCopy) return (await importCopy()).default();
  throw new Error(`${url}: ${response.ok ? "text/html" : response.status}`);
}
