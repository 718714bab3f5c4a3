/**
 * Replaces part of a text. Throws if nothing changes, since the file then no longer has what the build expects.
 * @param {string} text
 * @param {string | RegExp} part
 * @param {string | ((found: string) => string)} replacement
 */
export function patched(text, part, replacement) {
  // `replace` would give a meaning to `$&` and the like in a string, and a minified script may hold those.
  const replacer = typeof replacement === "string" ? () => replacement : replacement;
  const result = text.replace(part, replacer);
  if (result === text) throw new Error(`The build expected to change ${part}, and found nothing to change.`);
  return result;
}
