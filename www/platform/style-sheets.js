// Shadow roots get their styles as constructed style sheets, because a strict CSP refuses a <style> element.

/**
 * Each document's sheets, by their CSS text. A constructed sheet cannot be shared between documents.
 * @type {WeakMap<Document, Map<string, CSSStyleSheet>>}
 */
const sheetsByDocument = new WeakMap();

/**
 * Adds styles to an element's shadow root, unless it has them already.
 * @param {HTMLElement} element
 * @param {string} css
 */
export function addStyles({ ownerDocument, shadowRoot }, css) {
  const view = ownerDocument.defaultView;
  if (!view || !shadowRoot) return;
  const sheet = sheetFor(view, css);
  if (!shadowRoot.adoptedStyleSheets.includes(sheet)) {
    shadowRoot.adoptedStyleSheets = [...shadowRoot.adoptedStyleSheets, sheet];
  }
}

/**
 * @param {Window & typeof globalThis} view
 * @param {string} css
 */
function sheetFor(view, css) {
  let sheets = sheetsByDocument.get(view.document);
  if (!sheets) {
    sheets = new Map();
    sheetsByDocument.set(view.document, sheets);
  }
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}
