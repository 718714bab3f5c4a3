// Saves a diagram's pages or steps as a GIF, with the words that the reader would see under each.

import { imageOf } from "./files.js";
import { withUnseenDiagram } from "./unseen-diagram.js";
import { loadPart } from "../element/parts.js";
import { createElement } from "../platform/dom.js";
import { download } from "../platform/files.js";

/** @typedef {{ picture: HTMLImageElement, lines: string[][] }} Page Each line has a label, and perhaps a value. */

const MAX_PAGES = 201;
const SCALE = 2;
const MARGIN = 10;
const LINE_HEIGHT = 22;
const MIN_TEXT_WIDTH = 288;
const DELAY_MS = { plain: 700, withTable: 2000, last: 2500 };
const PALETTES = { light: { page: "#fcf9f2", ink: "#2a2620" }, dark: { page: "#0f1119", ink: "#f0ebdf" } };

/**
 * @param {import("./attributes.js").Attributes} attributes
 * @param {import("../locales/translate.js").Words} words
 */
export async function saveDiagramAsGif(attributes, words) {
  const [encode, pages] = await Promise.all([
    /** @type {Promise<typeof import("./gif-encoder.js").default>} */ (loadPart("gif")),
    withUnseenDiagram(
      { ...attributes, live: "off", ...(attributes.moves && attributes.fumen ? {} : { page: "1" }) },
      (diagram) => {
        if (diagram.state.pages > MAX_PAGES) throw new Error(words["image.gif.long"]);
        return readPages(diagram);
      },
    ),
  ]);
  download(await encode(framesOf(pages, PALETTES[attributes.theme === "dark" ? "dark" : "light"])), "diagram.gif");
}

/** @param {import("../embed.js").ChagokDiagram} diagram */
async function readPages(diagram) {
  const figure = /** @type {ShadowRoot} */ (diagram.shadowRoot);
  /** @type {(selector: string, scope?: ParentNode) => string[]} */
  const texts = (selector, scope = figure) =>
    [...scope.querySelectorAll(selector)].map((part) => part.textContent ?? "");
  const pages = [];
  while (pages.length < diagram.state.pages) {
    const captions = texts(".said span:not(.unseen), .comment > :first-child").filter(Boolean);
    // A line's number has no badge in the GIF to set it off from an offset.
    for (const number of figure.querySelectorAll(".line b")) number.append(".");
    const tables = [...figure.querySelectorAll(".line")].map((line) => texts("span", line));
    pages.push({ picture: await imageOf(diagram), lines: [...captions.map((caption) => [caption]), ...tables] });
    /** @type {HTMLElement | undefined} */ (figure.querySelectorAll(".turn")[1])?.click();
  }
  return pages;
}

/** @type {(pages: Page[], palette: typeof PALETTES.light) => AsyncIterable<{ image: ImageData, delay: number }>} */
async function* framesOf(pages, palette) {
  const mostLines = Math.max(...pages.map(({ lines }) => lines.length));
  const width = Math.max(pages[0].picture.width, mostLines > 0 ? MIN_TEXT_WIDTH : 0);
  const height = pages[0].picture.height + mostLines * LINE_HEIGHT;
  const size = { width: Math.round((width + 2 * MARGIN) * SCALE), height: Math.round((height + 2 * MARGIN) * SCALE) };
  const context = /** @type {CanvasRenderingContext2D} */ (
    createElement("canvas", size).getContext("2d", { willReadFrequently: true })
  );
  context.scale(SCALE, SCALE);
  context.translate(MARGIN, MARGIN);
  context.font = "14px system-ui, sans-serif";

  for (const [index, { picture, lines }] of pages.entries()) {
    context.fillStyle = palette.page;
    context.fillRect(-MARGIN, -MARGIN, size.width, size.height);
    context.drawImage(picture, 0, 0, picture.width, picture.height);
    context.fillStyle = palette.ink;
    for (const [row, [label, value = ""]] of lines.entries()) {
      const y = picture.height + (row + 1) * LINE_HEIGHT;
      const valueWidth = context.measureText(value).width;
      context.fillText(label, 0, y, width - valueWidth);
      context.fillText(value, width - valueWidth, y);
    }
    const delay = index === pages.length - 1 ? DELAY_MS.last : DELAY_MS[lines.length > 1 ? "withTable" : "plain"];
    yield { image: context.getImageData(0, 0, size.width, size.height), delay };
    // Lets the page answer the author during a long one.
    await picture.decode();
  }
}
