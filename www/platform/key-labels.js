/**
 * Resolves to what is printed on each key, by its code. Only Chromium supports this, and not in every frame.
 * @returns {Promise<Record<string, string>>}
 */
export async function readKeyLabels() {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  try {
    return Object.fromEntries((await keyboard?.getLayoutMap()) ?? []);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return {};
  }
}
