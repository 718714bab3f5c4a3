// This module finds the attributes in what an author pastes: a snippet, a link, a code, or rows of letters.
// The paste is matched as text, and never parsed as HTML, since it may be a stranger's.

/** @import { Attributes } from "./attributes.js" */
/** @typedef {{ isDiagram: boolean, attributes: Attributes }} Pasted */

/** Every fumen has a version such as `115@`, whose `@` a link may have escaped. */
export const FUMEN_VERSION = /\d{3}(@|%40)/;
const REPLAY_CODE = /^C[\w-]{30,}$/;

/** The groups are the element's kind, and all that stands between its name and the `>`. */
const OPENING_TAG = /<chagok-(game|diagram)((?:"[^"]*"|'[^']*'|[^>"'])*)/i;
/** The groups are the name, and the value in double quotes, in single quotes or in none. */
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
/** Blog editors put these in place of straight quotes. */
const CURLY_QUOTES = /[“”]/g;
const HEIGHT_IN_STYLE = /[;"]\s*height: *(\d+)px/;

/** The group is the query and the fragment of a link that has one of the game's parameters. */
const GAME_LINK = /https?:\/\/[^\s"'?#)]*[?#]([^\s"')]*\b(?:rules|board|replay|fumen|target|mode)=[^\s"')]*)/;
const FUMEN_PARAMETER = /fumen=[^&]*/;

const ENTITY = /&(amp|quot|lt|gt|#39);/g;
/** @type {Record<string, string>} */
const CHARACTER_BY_ENTITY = { amp: "&", quot: '"', lt: "<", gt: ">", "#39": "'" };

/**
 * @param {string} text
 * @returns {Pasted}
 */
export function parsePasted(text) {
  const pasted = parseTag(text) ?? parseLink(text) ?? parseBareText(text.trim());
  const height = HEIGHT_IN_STYLE.exec(text)?.[1];
  if (height) pasted.attributes.height = height;
  return pasted;
}

/**
 * @param {string} text
 * @returns {Pasted | undefined}
 */
function parseTag(text) {
  const tag = OPENING_TAG.exec(text.replace(CURLY_QUOTES, '"'));
  if (!tag) return undefined;
  const [, kind, attributeText] = tag;
  const entries = [...attributeText.matchAll(ATTRIBUTE)].map(([, name, doubleQuoted, singleQuoted, unquoted]) => {
    const value = doubleQuoted ?? singleQuoted ?? unquoted ?? "";
    return [name.toLowerCase(), unescapeHtml(value)];
  });
  return { isDiagram: kind.toLowerCase() === "diagram", attributes: Object.fromEntries(entries) };
}

/**
 * The link may stand alone, or in an iframe or in Markdown.
 * @param {string} text
 * @returns {Pasted | undefined}
 */
function parseLink(text) {
  const queryAndFragment = GAME_LINK.exec(unescapeHtml(text))?.[1];
  if (!queryAndFragment) return undefined;
  const query = queryAndFragment.replace("#", "&");
  // A plus in a fumen code is a plus, which URLSearchParams would read as a space.
  const escaped = query.replace(FUMEN_PARAMETER, (parameter) => parameter.replaceAll("+", "%2B"));
  return { isDiagram: false, attributes: Object.fromEntries(new URLSearchParams(escaped)) };
}

/**
 * @param {string} text
 * @returns {Pasted}
 */
function parseBareText(text) {
  return { isDiagram: false, attributes: { [attributeNameFor(text)]: text } };
}

/** @param {string} text */
function attributeNameFor(text) {
  if (FUMEN_VERSION.test(text)) return "fumen";
  if (REPLAY_CODE.test(text)) return "replay";
  return "board";
}

/** @param {string} text */
function unescapeHtml(text) {
  return text.replace(ENTITY, (_, name) => CHARACTER_BY_ENTITY[name]);
}
