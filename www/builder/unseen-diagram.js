import { createElement, setAttributes } from "../platform/dom.js";

/**
 * Draws a hidden diagram, and resolves to what `use` returns for it. Rejects if an attribute is bad.
 * @template T
 * @param {import("./attributes.js").Attributes} attributes
 * @param {(diagram: import("../embed.js").ChagokDiagram) => T} use
 */
export async function withUnseenDiagram(attributes, use) {
  const diagram = createElement("chagok-diagram", { hidden: true });
  setAttributes(diagram, attributes);
  document.body.append(diagram);
  try {
    await diagram.ready;
    return await use(diagram);
  } finally {
    diagram.remove();
  }
}
