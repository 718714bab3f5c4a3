/**
 * Reads the stored settings for the first paint only. The wasm validates them later, and reports any problem.
 * @returns {{ lang?: unknown, theme?: unknown }}
 */
export function guessSettings() {
  try {
    return JSON.parse(localStorage.getItem("chagok:settings") ?? "{}").values ?? {};
  } catch {
    return {};
  }
}
