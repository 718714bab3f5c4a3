// Reads the comments at an address, through all their pages.

import { Harvest } from "./codes.js";
import { nextTask } from "../platform/next-task.js";

const MAX_PAGES = 100;
const TIMEOUT_MS = 20_000;
const NEXT_PAGE = /<([^>]*)>[^<]*\brel="?next\b/i;
/** A piece of a page is cut after one of these, so that no code and no escape in it is split. */
const SAFE_CUTS = [...'"\n,'];
/** A text without any is cut at a space, or at last anywhere, once it is this long. */
const LONGEST_PIECE = 500_000;

/**
 * Resolves to what it could read, and says whether a request failed.
 * @param {string} address
 * @param {{ base: string, isSameOriginOnly: boolean, signal: AbortSignal }} options
 */
export async function readFeed(address, { base, isSameOriginOnly, signal }) {
  const harvest = new Harvest();
  try {
    const first = new URL(address, base);
    /** @type {URL | undefined} */
    let page = first;
    for (let count = 0; page && !harvest.isPartial; count++) {
      signal.throwIfAborted();
      if (count === MAX_PAGES || page.origin !== first.origin) {
        harvest.isPartial = true;
      } else {
        page = await readPage(page, harvest, isSameOriginOnly ? "same-origin" : "cors");
      }
    }
    return { harvest, hasFailed: false };
  } catch {
    // A browser does not tell a script why a fetch failed. The table says that it did.
    return { harvest, hasFailed: true };
  }
}

/**
 * Resolves to the address of the next page, if there is one.
 * @param {URL} address
 * @param {Harvest} harvest
 * @param {RequestMode} mode
 */
async function readPage(address, harvest, mode) {
  const response = await fetch(address, {
    mode,
    credentials: "omit",
    cache: "no-cache",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok || !response.body) throw new Error(`The answer was ${response.status}.`);

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    rest += piece.value;
    const end = safeEndOf(rest);
    harvest.add(rest.slice(0, end));
    rest = rest.slice(end);
    if (harvest.isPartial) return reader.cancel().then(() => undefined);
    await nextTask();
  }
  harvest.add(rest);

  const next = NEXT_PAGE.exec(response.headers.get("Link") ?? "");
  return next ? new URL(next[1], response.url) : undefined;
}

/** @param {string} text */
function safeEndOf(text) {
  const end = 1 + Math.max(...SAFE_CUTS.map((mark) => text.lastIndexOf(mark)));
  if (text.length - end < LONGEST_PIECE) return end;
  const afterSpace = 1 + text.lastIndexOf(" ");
  return text.length - afterSpace < LONGEST_PIECE ? afterSpace : text.length;
}
