// Picks the short codes out of comments, and puts them in the order in which they were posted.

/** The start of every short code. */
export const PREFIX = "Sgk";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** A code is its prefix, a digit for its version and three for its body's length, the body, and five of checksum. */
const HEAD = /Sgk[0-9A-Za-z]([0-9A-Za-z]{3})/g;
const FRAME_LENGTH = 12;
/** A code may hold its own prefix by chance, but not this often. The limit keeps a text of prefixes from taking long. */
const MAX_PREFIXES_INSIDE = 8;

/** Line-break hints that comment systems insert into long words. In a feed they may be escaped for XML. */
const BREAK_HINTS = /[\u00AD\u200B]|(?:<|&lt;)wbr ?\/?(?:>|&gt;)|&(?:amp;)?(?:shy|#173|#8203);/gi;
/** Where a mail program has wrapped a line, with any marks of quoting that follow. */
const LINE_BREAKS = /(?:=?[ \t]{0,3}[\r\n]|(?:<|&lt;)br ?\/?(?:>|&gt;))(?:[\s>]|&gt;)*/gi;

/** A long text is searched in pieces of about this length, so that the page is never held. */
const PIECE_LENGTH = 200_000;

/** The limits for each source, as stated in docs/contests.md. */
const MAX_CODES = 10_000;
export const MAX_LENGTH = 16 * 1024 * 1024;

/** @typedef {(text: string) => boolean} IsCode checks a whole code's checksum */
/** @typedef {{ code: string, date: number }} Posting `date` is `Infinity` for a comment that has none */

/**
 * @param {string} text
 * @param {IsCode} isCode
 */
export function codesIn(text, isCode) {
  if (!text.includes(PREFIX[0])) return [];
  const unwrapped = unwrap(text);
  const heads = [...unwrapped.matchAll(HEAD)];
  const candidates = heads.map(({ index, 1: digits }, number) => {
    const length = [...digits].reduce((sum, digit) => sum * DIGITS.length + DIGITS.indexOf(digit), 0) + FRAME_LENGTH;
    const furthestEnd = heads[number + MAX_PREFIXES_INSIDE]?.index ?? unwrapped.length;
    return index + length <= furthestEnd ? unwrapped.slice(index, index + length) : "";
  });
  return candidates.filter((candidate) => candidate && isCode(candidate));
}

/**
 * Joins up the words that a comment system or a mail program has broken.
 * @param {string} text
 */
export function unwrap(text) {
  return text.replace(BREAK_HINTS, "").replace(LINE_BREAKS, "");
}

/**
 * Cuts only where no code can go on: at punctuation or a space in the middle of a line, or before a line that begins a code.
 * @param {string} text
 */
export function* piecesOf(text) {
  const cut = /\w (?=\w)|[,:\]]|\n(?=Sgk1)/g;
  let start = 0;
  while (text.length - start > PIECE_LENGTH) {
    cut.lastIndex = start + PIECE_LENGTH;
    if (!cut.test(text)) break;
    yield text.slice(start, cut.lastIndex);
    start = cut.lastIndex;
  }
  yield text.slice(start);
}

/** The codes of one source, with their comments' dates. */
export class Harvest {
  isPartial = false;
  /** Whether a limit has been reached, so that nothing more is taken. */
  isFull = false;
  /** @type {Posting[]} */
  #postings = [];
  /** @type {Set<string>} */
  #distinct = new Set();
  #length = 0;
  #isCode;

  /** @param {IsCode} isCode */
  constructor(isCode) {
    this.#isCode = isCode;
  }

  /**
   * Adds the codes in one piece of a comment, and returns them.
   * @param {string} text
   * @param {() => number} [findDate] returns the comment's date, or `NaN`
   */
  add(text, findDate = () => NaN) {
    const room = MAX_LENGTH - this.#length;
    this.#length += Math.min(room, text.length);
    const codes = codesIn(text.slice(0, room), this.#isCode);
    const date = codes.length > 0 ? findDate() : NaN;
    for (const code of codes) {
      this.isFull ||= this.#distinct.size === MAX_CODES && !this.#distinct.has(code);
      if (this.isFull) break;
      this.#distinct.add(code);
      this.#postings.push({ code, date: Number.isNaN(date) ? Infinity : date });
    }
    this.isFull ||= text.length > room;
    this.isPartial ||= this.isFull;
    return codes;
  }

  /**
   * Returns the postings in the source's own order, turned round if it lists the newest first. Its dates decide which
   * way it runs, if they can.
   * @param {boolean} isSaidToBeNewestFirst
   */
  oldestFirst(isSaidToBeNewestFirst) {
    const dates = this.#postings.map(({ date }) => date).filter(Number.isFinite);
    const trend = dates[dates.length - 1] - dates[0];
    return (trend ? trend < 0 : isSaidToBeNewestFirst) ? this.#postings.toReversed() : this.#postings;
  }
}

/**
 * Returns each code once, where it was first posted. Those without a date keep their order, after the others.
 * @param {Posting[]} postings
 */
export function byDate(postings) {
  const sorted = postings.toSorted(
    (first, second) => Number(first.date > second.date) - Number(first.date < second.date),
  );
  return [...new Set(sorted.map(({ code }) => code))];
}
