// The text that an author pastes. docs/embedding.md shows the same three forms.

const FRAME_PERMISSIONS = "fullscreen; gamepad; clipboard-write; web-share; keyboard-map; autoplay";

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/**
 * Parentheses would end a Markdown link. Slashes and colons are safe in a query, and easier to read.
 * @param {string} text
 */
const encoded = (text) =>
  encodeURIComponent(text)
    .replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
    .replaceAll("%2F", "/")
    .replaceAll("%3A", ":");

/** @param {Record<string, string>} attributes */
export const queryOf = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}=${encoded(value)}` : name))
    .join("&");

/** @param {Record<string, string>} attributes */
const inTag = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`))
    .join("");

/** @param {string} folder */
const loader = (folder) => `<script type="module" src="${folder}embed.js"></script>`;

/** @type {(folder: string, attributes: Record<string, string>) => Record<string, string>} */
export const diagramSnippets = (folder, attributes) => ({
  script: `${loader(folder)}\n<chagok-diagram${inTag(attributes)}></chagok-diagram>`,
});

/**
 * @param {string} folder the address of the game's files
 * @param {Record<string, string>} attributes
 * @param {number} height
 * @param {string} words of the link
 */
export function snippets(folder, attributes, height, words) {
  const { replay, ...others } = attributes;
  const query = queryOf(others);
  // After the #, a long code never reaches the server.
  // A host that has dropped this page's ".html" would drop the query of index.html too.
  const page = location.pathname.endsWith(".html") ? "index.html" : "";
  const link = `${folder}${page}${query && `?${query}`}${replay ? `#replay=${encoded(replay)}` : ""}`;
  return {
    script: `${loader(folder)}
<chagok-game${inTag(attributes)} style="display:block;height:${height}px;max-height:100svh">
  <a href="${escaped(link)}">${words}</a>
</chagok-game>`,
    iframe: `<iframe src="${escaped(link)}" title="Chagok" loading="lazy" referrerpolicy="no-referrer-when-downgrade"
  allow="${FRAME_PERMISSIONS}" style="width:100%;height:${height}px;max-height:100svh;border:0"></iframe>`,
    markdown: `[![${words}](chagok.png)](${link})`,
    link,
  };
}
