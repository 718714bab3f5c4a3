// Files for platforms that take no script, or only one file.

import { download } from "../platform/files.js";
import { queryOf } from "./snippets.js";

/** For screens with two or three pixels to a CSS pixel. */
const PNG_SCALE = 3;

/**
 * @param {HTMLElement} diagram
 * @param {"svg" | "png"} type
 */
export async function saveDiagram(diagram, type) {
  const shown = /** @type {SVGSVGElement} */ (diagram.shadowRoot?.querySelector("svg"));
  const svg = /** @type {SVGSVGElement} */ (shown.cloneNode(true));
  const width = parseInt(shown.parentElement?.style.width ?? "");
  const height = (width * shown.viewBox.baseVal.height) / shown.viewBox.baseVal.width;
  svg.removeAttribute("tabindex");
  for (const [name, value] of Object.entries({ width, height })) svg.setAttribute(name, String(value));
  if (diagram.getAttribute("theme") === "dark") svg.querySelector(".well")?.setAttribute("fill", "#0f1119");
  const text = new XMLSerializer().serializeToString(svg);
  if (type === "svg") return void download(text, "diagram.svg");

  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * PNG_SCALE,
    height: height * PNG_SCALE,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && download(blob, "diagram.png"));
}

/**
 * The one-file build, with these options built in.
 * @param {Record<string, string>} attributes
 */
export async function savePage(attributes) {
  const response = await fetch("chagok.html");
  if (!response.ok) throw new Error(`chagok.html: ${response.status}`);
  const options = `<meta name="chagok-options" content="${queryOf(attributes).replaceAll("&", "&amp;")}" />`;
  download(
    (await response.text()).replace("<title>", () => `${options}<title>`),
    "chagok.html",
  );
}
