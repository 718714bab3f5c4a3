/** A style sheet belongs to one document. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/**
 * Adds styles to an element's shadow root, in a way that a strict CSP allows.
 * @param {HTMLElement} element
 * @param {string} css
 */
export function addStyles({ ownerDocument, shadowRoot }, css) {
  const view = ownerDocument.defaultView;
  if (!view || !shadowRoot) return;
  const known = sheets.get(ownerDocument) ?? new Map();
  if (!known.has(css)) {
    sheets.set(ownerDocument, known.set(css, new view.CSSStyleSheet()));
    known.get(css).replaceSync(css);
  }
  shadowRoot.adoptedStyleSheets = [...new Set([...shadowRoot.adoptedStyleSheets, known.get(css)])];
}
