// Writes the snippets that an author pastes into a post. docs/embedding.md shows the same forms.

/** @import { Attributes } from "./attributes.js" */
/** @typedef {Record<string, string>} Snippets Snippets, each under the id of the box that shows it. */
/** @typedef {{ height: number, style: string }} Frame A game's height, and the author's own CSS declarations. */

const FRAME_PERMISSIONS = "fullscreen; gamepad; clipboard-write; web-share; keyboard-map; autoplay";
/** Attributes left out of URLs. A frame or a link cannot see the post's comments, or choose a match's servers. */
const ONLY_IN_TAG = ["page-url", "entries", "online", "relays", "rtc"];

/**
 * @param {string} folder the address of the game's files
 * @param {Attributes} attributes
 * @param {Frame} frame
 * @returns {Snippets}
 */
export function diagramSnippets(folder, attributes, { style }) {
  const styled = style ? { ...attributes, style } : attributes;
  const image = `![${(attributes.alt ?? "").replace(/[[\]\\]/g, "\\$&")}](diagram.${attributes.moves ? "gif" : "png"})`;
  const script = `${loaderTag(folder)}\n<chagok-diagram${attributesInTag(styled)}></chagok-diagram>`;
  return { script, iframe: image, markdown: image };
}

/**
 * @param {string} folder the address of the game's files
 * @param {Attributes} attributes
 * @param {Frame} frame
 * @param {string} linkText
 * @returns {Snippets}
 */
export function gameSnippets(folder, attributes, frame, linkText) {
  const link = linkTo(folder, attributes);
  return {
    script: `${loaderTag(folder)}
<chagok-game${attributesInTag({ ...attributes, style: gameStyle(frame) })}>
  <a href="${escapeHtml(link)}">${linkText}</a>
</chagok-game>`,
    iframe: `<iframe src="${escapeHtml(link)}" title="Chagok" loading="lazy" referrerpolicy="no-referrer-when-downgrade"
  allow="${FRAME_PERMISSIONS}" style="width:100%;height:${frame.height}px;max-height:100svh;border:0"></iframe>`,
    markdown: `[![${linkText}](chagok.png)](${link})`,
    link,
  };
}

/** @param {Frame} frame */
export function gameStyle({ height, style }) {
  return ["display:block", `height:${height}px`, "max-height:100svh", style].filter(Boolean).join(";");
}

/** @param {Attributes} attributes */
export function queryOf(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}=${encodeParameter(value)}` : name))
    .join("&");
}

/**
 * @param {string} folder
 * @param {Attributes} attributes
 */
function linkTo(folder, { replay, ...others }) {
  let link = folder;
  // A host that has dropped this page's ".html" would redirect index.html too, and lose its query.
  if (location.pathname.endsWith(".html")) link += "index.html";
  for (const name of ONLY_IN_TAG) delete others[name];
  const query = queryOf(others);
  if (query) link += `?${query}`;
  // After the #, a long code never reaches the server.
  if (replay) link += `#replay=${encodeParameter(replay)}`;
  return link;
}

/** @param {string} folder */
function loaderTag(folder) {
  return `<script type="module" src="${folder}embed.js"></script>`;
}

/** @param {Attributes} attributes */
function attributesInTag(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join("");
}

/**
 * Escapes an attribute's value, including line breaks, which Markdown could misread inside a tag.
 * @param {string} text
 */
function escapeHtml(text) {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll("\n", "&#10;");
}

/**
 * Encodes a query value. Escapes apostrophes and parentheses, which could end an attribute or a Markdown link. Leaves slashes and colons, which are
 * safe in a query and easier to read.
 * @param {string} text
 */
function encodeParameter(text) {
  return encodeURIComponent(text)
    .replaceAll("'", "%27")
    .replaceAll("(", "%28")
    .replaceAll(")", "%29")
    .replaceAll("%2F", "/")
    .replaceAll("%3A", ":");
}
