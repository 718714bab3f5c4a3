// Finds the attributes in what an author pastes: a snippet, a link, a code, or rows of letters.
// The paste is matched as text, and never parsed as HTML, since it may be a stranger's.

/** @import { Attributes } from "./attributes.js" */
/**
 * @typedef {object} Pasted
 * @property {"game" | "diagram" | "bare" | "address"} form "bare" is a code or rows alone, and "address" is a link to
 *   the builder
 * @property {Attributes} attributes
 * @property {"script" | "iframe" | "markdown"} [snippet] the form of snippet that it came in
 * @property {boolean} [hasMore] whether further tags follow, which are not opened
 */

/** A fumen's version, such as `115@`, whose `@` a link may have escaped. */
export const FUMEN_VERSION = /\d{3}(@|%40)/;
const BUILDER_ADDRESS = /^https?:\/\/\S*\/builder(?:\.html)?[?#](\S*)$/;
/** A whole replay code, which begins with `C`, or a short one, which begins with `Sgk`. */
const REPLAY_CODE = /^(C[\w-]{30,}|Sgk[\da-zA-Z]{20,})$/;

/** An opening tag. The groups are the element's kind, and everything between its name and the `>`. */
const OPENING_TAG = /<chagok-(game|diagram)((?:"[^"]*"|'[^']*'|[^>"'])*)/i;
/** An attribute. The groups are the name, and the value in double quotes, in single quotes or in none. */
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
/** A value in the curly quotes that blog editors put in place of straight ones. Those inside a value are kept. */
const CURLY_QUOTED_VALUE = /=\s*[“”]([^“”″"]*)[“”″]/g;
const FRAME_HEIGHT = /<iframe[^>]*[;"]\s*(height: *\d+px)/;

/** A link that has one of the game's parameters. The group is its query and fragment. */
const GAME_LINK =
  /https?:\/\/[^\s"'?#)]*[?#]([^\s")]*\b(?:contest|rules|board|replay|fumen|target|mode|queue|seed|level|demo|theme|lang)\b[^\s")]*)/;
const FRAME = /<iframe/i;
/** The start of Markdown's `[![text](picture)](link)`. */
const LINKED_PICTURE = /^\s*\[!\[/;
/** A player's result: its link, or a short code after other text. */
const RESULT_LINE = /[#?]chagok=|\S\s+Sgk[\da-zA-Z]{20,}/;
/** Rows of letters have no address, no markup, and no space between two words. */
const NOT_ROWS = /:\/\/|<\w|!\[|\p{L}{2} \p{L}{2}/u;
const FUMEN_PARAMETER = /fumen=[^&]*/;

const ENTITY = /&(?:(amp|quot|apos|lt|gt)|#(\d{1,5})|#x([\da-f]{1,5}));/g;
/** @type {Record<string, string>} */
const CHARACTER_BY_ENTITY = { amp: "&", quot: '"', lt: "<", gt: ">", apos: "'" };

/**
 * Throws a message for the author if the text is none of these.
 * @param {string} text
 * @param {import("../locales/translate.js").Words} words
 * @returns {Pasted}
 */
export function parsePasted(text, words) {
  const address = BUILDER_ADDRESS.exec(text.trim())?.[1];
  if (address !== undefined) return { form: "address", attributes: Object.fromEntries(new URLSearchParams(address)) };
  // A result's link is not one that embeds a game, unless it has a replay to show.
  const isOnlyResult = RESULT_LINE.test(text) && !text.includes("replay=");
  const embed = parseTag(text) ?? (isOnlyResult ? undefined : parseLink(text));
  if (embed) return embed;
  const name = attributeNameFor(text.trim());
  if (name === "board" && RESULT_LINE.test(text)) throw new Error(words["paste.result"]);
  if (name === "board" && NOT_ROWS.test(text))
    throw new Error(words[text.includes("://") ? "paste.address" : "paste.unknown"]);
  return { form: "bare", attributes: { [name]: text.trim() } };
}

/**
 * @param {string} text
 * @returns {Pasted | undefined}
 */
function parseTag(text) {
  // A post's source may show the whole tag escaped.
  const html = OPENING_TAG.test(text) ? text : unescapeHtml(text);
  const tag = OPENING_TAG.exec(html.replace(CURLY_QUOTED_VALUE, '="$1"'));
  if (!tag) return undefined;
  const [, kind, attributeText] = tag;
  const entries = [...attributeText.matchAll(ATTRIBUTE)].map(([, name, doubleQuoted, singleQuoted, unquoted]) => {
    const value = doubleQuoted ?? singleQuoted ?? unquoted ?? "";
    return [name.toLowerCase(), unescapeHtml(value)];
  });
  return {
    form: kind.toLowerCase() === "diagram" ? "diagram" : "game",
    attributes: Object.fromEntries(entries),
    snippet: "script",
    hasMore: html.split(/<chagok-/i).length > 2,
  };
}

/**
 * Parses a link to the game, which may stand alone, or be in an iframe or in Markdown.
 * @param {string} text
 * @returns {Pasted | undefined}
 */
function parseLink(text) {
  const snippet = FRAME.test(text) ? "iframe" : LINKED_PICTURE.test(text) ? "markdown" : undefined;
  const isOurs = text.includes('title="Chagok"') || text.includes("(chagok.png)");
  // An apostrophe ends a link only if one began it.
  const link = unescapeHtml(text.replace(/='(http[^']*)'/g, '="$1"'));
  const queryAndFragment = GAME_LINK.exec(link)?.[1] ?? (snippet && isOurs ? "" : undefined);
  if (queryAndFragment === undefined) return undefined;
  const query = queryAndFragment.replace("#", "&");
  // URLSearchParams would read a `+` in a fumen code as a space.
  const escaped = query.replace(FUMEN_PARAMETER, (parameter) => parameter.replaceAll("+", "%2B"));
  const attributes = Object.fromEntries(new URLSearchParams(escaped));
  // The game's page takes neither `home` nor `style` from a link.
  delete attributes.home;
  attributes.style = FRAME_HEIGHT.exec(text)?.[1] ?? "";
  return { form: "game", attributes, snippet };
}

/** @param {string} text */
function attributeNameFor(text) {
  if (FUMEN_VERSION.test(text)) return "fumen";
  if (REPLAY_CODE.test(text)) return "replay";
  return "board";
}

/** @param {string} text */
function unescapeHtml(text) {
  return text.replace(
    ENTITY,
    (_, name, decimal, hex) => CHARACTER_BY_ENTITY[name] ?? String.fromCodePoint(decimal ?? parseInt(hex, 16)),
  );
}
