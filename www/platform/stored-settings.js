/**
 * This first guess is only to paint with. The wasm reads the settings with more care, and says what is wrong.
 * @returns {{ lang?: unknown, theme?: unknown }}
 */
export function guessSettings() {
  try {
    return JSON.parse(localStorage.getItem("chagok:settings") ?? "{}").values ?? {};
  } catch {
    return {};
  }
}
