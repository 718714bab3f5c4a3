// Reads the comments at an `entries-url`, following its links to further pages.

import { Harvest } from "./codes.js";
import { nextTask } from "../platform/next-task.js";

const MAX_PAGES = 100;
const TIMEOUT_MS = 20_000;
const NEXT_PAGE = /<([^>]*)>[^<]*\brel="?next\b/i;
/** Characters after which a streamed response can be cut without splitting a code or an escape. */
const SAFE_CUTS = [...'"\n,'];
/** The length at which a text with no safe cut is cut at a space, or failing that anywhere. */
const LONGEST_PIECE = 500_000;

/**
 * Resolves to the candidate codes that could be read, and to whether a request failed.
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
    // A browser does not tell a script why a fetch failed, so the table says only that it did.
    return { harvest, hasFailed: true };
  }
}

/**
 * Reads one page into the harvest, and resolves to the address of the next, if there is one.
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
