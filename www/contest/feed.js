// Reads the comments at an `entries-url`, following its links to further pages.

import { MAX_LENGTH } from "./codes.js";
import { takeApart } from "./feed-page.js";
import { decode } from "../platform/files.js";
import { nextTask } from "../platform/next-task.js";

/** @import { Harvest } from "./codes.js" */

const MAX_PAGES = 100;
const TIMEOUT_MS = 20_000;
/** The entry `<address>; rel="next"` of a Link header. The group is the address. */
const NEXT_PAGE = /<([^>]*)>[^<]*\brel="?next\b/i;
const SLICE_MS = 10;

/**
 * Adds every page to the harvest, and resolves to whether all requests worked.
 * @param {string} address
 * @param {Harvest} harvest
 * @param {{ base: string, isSameOriginOnly: boolean, signal: AbortSignal, onPage: () => void }} options `onPage` is
 *   called after each page but the last
 */
export async function readFeed(address, harvest, { base, isSameOriginOnly, signal, onPage }) {
  try {
    const first = new URL(address, base);
    /** @type {URL | undefined} */
    let page = first;
    for (let count = 0; page && !harvest.isFull; count++) {
      signal.throwIfAborted();
      if (count === MAX_PAGES || page.origin !== first.origin) {
        harvest.isPartial = true;
        break;
      }
      if (count > 0) onPage();
      page = await readPage(page, harvest, isSameOriginOnly ? "same-origin" : "cors");
    }
    return true;
  } catch {
    // A browser does not tell a script why a fetch failed, so the table says only that it did.
    return false;
  }
}

/**
 * Reads one page into the harvest, and resolves to the address of the next, if there is one.
 * @param {URL} address
 * @param {Harvest} harvest
 * @param {RequestMode} mode
 */
async function readPage(address, harvest, mode) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { ok, status, body, headers, url } = await fetch(address, {
    mode,
    credentials: "omit",
    cache: "no-cache",
    signal,
  });
  if (!ok || !body) throw new Error(`The answer was ${status}.`);

  const bytes = await readUpTo(MAX_LENGTH, body);
  const { pieces, looksPartial, next: namedNext } = takeApart(await decode(bytes), address);
  let pauseAt = 0;
  for (const { text, date } of pieces) {
    if (performance.now() > pauseAt) {
      await nextTask();
      pauseAt = performance.now() + SLICE_MS;
    }
    harvest.add(text, () => date);
  }

  const links = headers.get("Link") ?? "";
  const next = NEXT_PAGE.exec(links);
  const pageCount = Number(headers.get("X-WP-TotalPages"));
  // A source that does link its pages has said so by now, and so has one that counts a single page.
  const mayHaveUnlinkedPages = !/\brel="?(next|prev|first|last)/i.test(links) && pageCount !== 1;
  harvest.isPartial ||= bytes.size > MAX_LENGTH || (mayHaveUnlinkedPages && (looksPartial || pageCount > 1));
  return next ? new URL(next[1], url) : namedNext;
}

/**
 * Stops downloading at the first chunk that passes the limit.
 * @param {number} maxBytes
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 */
async function readUpTo(maxBytes, stream) {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0; size <= maxBytes;) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(chunks);
}
