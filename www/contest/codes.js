// Picks out the words of a text that look like short codes. The wasm decides which of them are valid.

const CODE_WORD = /Sgk[0-9A-Za-z]{12,}/g;
/** Line-break hints that comment systems insert into long words. In a feed they may be escaped for XML or JSON. */
const BREAK_HINTS =
  /[\u00AD\u200B]|(?:<|&lt;|\\u003c)wbr ?\\?\/?(?:>|&gt;|\\u003e)|&(?:amp;)?(?:shy|#173|#8203);|\\u(?:00ad|200b)/gi;
/** The length of the longest code that the wasm reads. */
const LONGEST_WORD = 240_000;

/** The limits for each source, as stated in docs/contests.md. */
const MAX_CODES = 10_000;
const MAX_LENGTH = 16 * 1024 * 1024;

/** The distinct candidate codes of one source, in order of appearance. */
export class Harvest {
  /** @type {Set<string>} */
  words = new Set();
  isPartial = false;
  #length = 0;

  /** @param {string} text must not end in the middle of a word */
  add(text) {
    const room = MAX_LENGTH - this.#length;
    this.#length += Math.min(room, text.length);
    this.isPartial ||= text.length > room;
    for (const [word] of text.slice(0, room).replace(BREAK_HINTS, "").matchAll(CODE_WORD)) {
      if (this.words.size === MAX_CODES && !this.words.has(word)) {
        this.isPartial = true;
        return;
      }
      this.words.add(word.slice(0, LONGEST_WORD));
    }
  }
}
