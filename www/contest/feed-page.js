// Takes one page of an `entries-url` apart into comments with their dates: JSON, RSS, Atom or plain text.

import { piecesOf } from "./codes.js";
import { commentsOfKnownSystem } from "./systems.js";

/** Where the JSON of WordPress, GitHub, Isso and others has a comment's date. */
const DATE_KEYS = ["date_gmt", "created_at", "createdAt", "created", "date"];
/** The point before each item of an RSS or Atom feed. */
const XML_ITEM = /(?=<(?:item|entry)[\s>])/;
const XML_DATE = /<(?:pubDate|published|updated|dc:date)>([^<]+)/;
/** WordPress cuts its comment feed off at this many, unless its owner has raised the limit. */
const USUAL_FEED_LENGTH = 10;
/** Keys with which JSON says that there is more. */
const MORE_KEY = /^(next(_?page(_?token)?|_?cursor)?|has_?(more|next_?page)|hidden_replies)$/i;
const MAX_DEPTH = 200;

/** @typedef {{ text: string, date: number }} Piece `date` is `NaN` if there is none */

/**
 * @typedef {object} FeedPage
 * @property {Piece[]} pieces
 * @property {boolean} looksPartial whether it looks like only a part of the comments
 * @property {URL} [next] the next page, where the text itself names it
 */

/**
 * @param {string} body
 * @param {URL} address
 * @returns {FeedPage}
 */
export function takeApart(body, address) {
  const json = parseJson(body);
  const known = commentsOfKnownSystem(json, address);
  if (known) return { ...fromJson(known.comments, address), looksPartial: known.isPartial, next: known.next };
  if (json) return fromJson(json, address);
  const items = body.split(XML_ITEM);
  const pieces = items.flatMap((item) => {
    const date = Date.parse(XML_DATE.exec(item)?.[1] ?? "");
    return [...piecesOf(item)].map((text) => ({ text, date }));
  });
  return { pieces, looksPartial: items.length - 1 === USUAL_FEED_LENGTH };
}

/** @param {string} body */
function parseJson(body) {
  try {
    return /^\s*[[{]/.test(body) ? JSON.parse(body) : undefined;
  } catch {
    // A text file may begin with a bracket.
    return undefined;
  }
}

/** @type {(json: object, address: URL) => FeedPage} */
function fromJson(json, address) {
  /** @type {Piece[]} */
  const pieces = [];
  const pageSize = address.searchParams.get("per_page") ?? address.searchParams.get("limit");
  let looksPartial = Array.isArray(json) && String(json.length) === pageSize;
  /** @type {(value: unknown, date: number, depth: number) => void} */
  const visit = (value, date, depth) => {
    if (typeof value === "string") for (const text of piecesOf(value)) pieces.push({ text, date });
    if (typeof value !== "object" || !value || depth > MAX_DEPTH) return;
    const ownDate = DATE_KEYS.map((key) => dateOf(key, Reflect.get(value, key))).find(Number.isFinite);
    for (const [key, child] of Object.entries(value)) {
      looksPartial ||= MORE_KEY.test(key) && Boolean(child);
      visit(child, ownDate ?? date, depth + 1);
    }
  };
  visit(json, NaN, 0);
  return { pieces, looksPartial };
}

/** @type {(key: string, value: unknown) => number} */
function dateOf(key, value) {
  // Isso counts seconds, and WordPress leaves the zone off a date that is in UTC.
  if (typeof value === "number") return value * 1000;
  return typeof value === "string" ? Date.parse(key === "date_gmt" ? `${value}Z` : value) : NaN;
}
