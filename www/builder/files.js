// Saves a diagram as SVG or PNG, or the game as one HTML file, for platforms that take no script.

import { queryOf } from "./snippets.js";
import { withUnseenDiagram } from "./unseen-diagram.js";
import { createElement, setAttributes } from "../platform/dom.js";
import { download } from "../platform/files.js";
import { pngOf } from "../platform/png.js";

/** @import { Attributes } from "./attributes.js" */

/** A scale that is sharp on screens with two or three pixels to a CSS pixel. */
const PNG_SCALE = 3;
const WELL_COLORS = { light: "#fcf9f2", dark: "#0f1119" };
const INK_COLORS = { light: "#2a2620", dark: "#f0ebdf" };
const ONE_FILE_BUILD = "chagok.html";

/**
 * Returns the diagram's picture as a file that needs no style sheet, with its size in CSS pixels.
 * @param {HTMLElement} diagram
 */
function standaloneSvg(diagram) {
  const shown = /** @type {SVGSVGElement} */ (diagram.shadowRoot?.querySelector("svg"));
  const viewBox = shown.viewBox.baseVal;
  const width = parseInt(shown.style.maxWidth);
  const height = (width * viewBox.height) / viewBox.width;

  const svg = /** @type {SVGSVGElement} */ (shown.cloneNode(true));
  svg.removeAttribute("tabindex");
  svg.removeAttribute("style");
  setAttributes(svg, { width, height });
  const theme = diagram.getAttribute("theme") === "dark" ? "dark" : "light";
  svg.querySelector(".well")?.setAttribute("fill", WELL_COLORS[theme]);
  if (svg.matches(".explains")) {
    setAttributes(svg, { color: INK_COLORS[theme], "font-family": "sans-serif" });
    // Numbers and walls lie outside the well, and need its ground too.
    const well = /** @type {Element} */ (svg.querySelector(".well"));
    const ground = /** @type {Element} */ (well.cloneNode());
    setAttributes(ground, { x: viewBox.x, y: viewBox.y, width: viewBox.width, height: viewBox.height });
    setAttributes(well, { fill: INK_COLORS[theme], "fill-opacity": 0.08 });
    well.before(ground);
  }
  return { source: new XMLSerializer().serializeToString(svg), width, height };
}

/** @param {HTMLElement} diagram */
export async function imageOf(diagram) {
  const { source, width, height } = standaloneSvg(diagram);
  const image = new Image(width, height);
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  return image;
}

/** @param {Attributes} attributes */
export async function saveDiagramAsSvg(attributes) {
  const { source } = await withUnseenDiagram(attributes, standaloneSvg);
  download(source, "diagram.svg");
}

/** @param {Attributes} attributes */
export async function saveDiagramAsPng(attributes) {
  const image = await withUnseenDiagram(attributes, imageOf);
  const canvas = createElement("canvas", { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const picture = pngOf(canvas, "diagram.png");
  download(picture, picture.name);
}

/**
 * Saves a copy of the one-file build with these attributes built in, where page/page.js looks for them.
 * @param {Attributes} attributes
 */
export async function savePage(attributes) {
  const response = await fetch(ONE_FILE_BUILD);
  if (!response.ok) throw new Error(`${ONE_FILE_BUILD}: ${response.status}`);
  const html = await response.text();
  const meta = `<meta name="chagok-options" content="${queryOf(attributes).replaceAll("&", "&amp;")}" />`;
  const configured = html.replace("<title>", (title) => meta + title);
  download(configured, ONE_FILE_BUILD);
}
