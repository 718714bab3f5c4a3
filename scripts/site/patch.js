/**
 * Replaces part of a file that a tool or a person wrote. Finding nothing means that the file has changed under the build.
 * @param {string} text
 * @param {string | RegExp} part
 * @param {string | ((found: string) => string)} replacement
 */
export function patched(text, part, replacement) {
  const result = text.replace(part, typeof replacement === "string" ? () => replacement : replacement);
  if (result === text) throw new Error(`The build expected to change ${part}, and found nothing to change.`);
  return result;
}
