import { createElement, setAttributes } from "../platform/dom.js";

/**
 * Draws a diagram out of sight, and returns what `use` makes of it. It rejects with the sentence about a bad attribute.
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
    return use(diagram);
  } finally {
    diagram.remove();
  }
}
