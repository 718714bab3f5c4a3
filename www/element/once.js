/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * Loads something once, however many elements on the page ask for it.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export function once(name, load) {
  const earlier = loads.get(name);
  if (earlier) return /** @type {Promise<T>} */ (earlier);

  const loading = load();
  loads.set(name, loading);
  // Callers still get the failure. Forgetting the load lets a later element try again.
  loading.catch(() => loads.delete(name));
  return loading;
}
