/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * Loads something once for every element on the page. A failure is not remembered, so a later element tries again.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 */
export function once(name, load) {
  const loading = loads.get(name) ?? load();
  loads.set(name, loading);
  loading.catch(() => loads.get(name) === loading && loads.delete(name));
  return /** @type {Promise<T>} */ (loading);
}
