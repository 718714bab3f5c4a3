// Warns an author of an attribute that an element does not have, which is most likely misspelt.

/** Frameworks and `data-` attributes have a hyphen or another sign in their names. */
const PLAIN_NAME = /^[a-z]+$/;
/** Attributes of every HTML element that have no property of the same name. */
const GLOBAL_WITHOUT_PROPERTY = /^(class|is|exportparts|item\w+|on\w+|xmlns)$/;

/** @type {Set<string> | undefined} */
let globalProperties;
/** @type {Set<string>} */
const warned = new Set();

/** @param {string} name */
function isGlobal(name) {
  globalProperties ??= new Set(
    [Element, HTMLElement].flatMap(({ prototype }) => Object.keys(prototype)).map((key) => key.toLowerCase()),
  );
  return globalProperties.has(name) || GLOBAL_WITHOUT_PROPERTY.test(name);
}

/**
 * Writes to the console, and not to the page, since a published post may have such an attribute and must still work.
 * @param {HTMLElement} element
 * @param {string[]} known
 */
export function warnOfUnknownAttributes(element, known) {
  for (const name of element.getAttributeNames()) {
    if (known.includes(name) || !PLAIN_NAME.test(name) || isGlobal(name)) continue;
    const warning = `<${element.localName}> has no attribute "${name}". It has: ${known.join(", ")}.`;
    if (!warned.has(warning)) console.warn(warning);
    warned.add(warning);
  }
}
