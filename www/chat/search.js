// Finds the short codes in a chat. A code has its own length and checksum, so the chat's form does not matter.

import { codesIn, piecesOf, unwrap } from "../contest/codes.js";
import { nextTask } from "../platform/next-task.js";

/** The header of a part of a mail that is in base64, with those after it. */
const BASE64_PART = /^Content-Transfer-Encoding: *base64\b.{0,2000}?\n\r?\n/gims;
const BASE64_END = /[^\w+/=\r\n]|\n\r?\n|$/g;
/** What is left of a short code, which begins `Sgk1`, and the ellipsis with which an app shows only the start of a link. */
const FRAGMENT = /(Sgk1[0-9A-Za-z]{4,})(…|\.\.\.|&hellip;|\\u2026|=E2=80=A6)?/g;
const SLICE_MS = 10;

/**
 * Passes on each code once, in the order of the chat. Resolves to the number of damaged ones.
 * @param {string[]} texts
 * @param {import("../contest/codes.js").IsCode} isCode
 * @param {(codes: string[]) => void} onCodes
 */
export async function searchChat(texts, isCode, onCodes) {
  /** @type {Set<string>} */
  const found = new Set();
  /** Whether each fragment ends in an ellipsis. */
  const fragments = new Map();
  let pauseAt = 0;
  for (const piece of piecesOfChat(texts)) {
    if (performance.now() > pauseAt) {
      await nextTask();
      pauseAt = performance.now() + SLICE_MS;
    }
    const codes = codesIn(piece, isCode);
    const unseen = codes.filter((code) => !found.has(code) && found.add(code));
    if (unseen.length > 0) onCodes(unseen);
    for (const [, fragment, ellipsis] of withoutCodes(unwrap(piece), codes).matchAll(FRAGMENT)) {
      fragments.set(fragment, Boolean(ellipsis));
    }
  }
  return countDamaged(fragments, found);
}

/** @param {string[]} texts */
function* piecesOfChat(texts) {
  for (const text of texts) {
    let start = 0;
    for (const { index, 0: header } of text.matchAll(BASE64_PART)) {
      if (index < start) continue;
      yield* piecesOf(text.slice(start, index));
      BASE64_END.lastIndex = index + header.length;
      start = BASE64_END.exec(text)?.index ?? text.length;
      yield* piecesOf(fromBase64(text.slice(index + header.length, start)));
    }
    yield* piecesOf(text.slice(start));
  }
}

/** @param {string} text */
function fromBase64(text) {
  try {
    return atob(text);
  } catch {
    // A chat may quote a mail's header with something else under it.
    return text;
  }
}

/** @type {(text: string, codesInOrder: string[]) => string} */
function withoutCodes(text, codesInOrder) {
  let [rest, start] = ["", 0];
  for (const code of codesInOrder) {
    const index = text.indexOf(code, start);
    if (index < 0) continue;
    rest += `${text.slice(start, index)} `;
    start = index + code.length;
  }
  return rest + text.slice(start);
}

/**
 * Leaves out the shortened texts of links whose whole addresses were found.
 * @type {(fragments: Map<string, boolean>, codes: Set<string>) => number}
 */
function countDamaged(fragments, codes) {
  // In sorted order, a fragment stands just before any text that it begins.
  const sorted = fragments.size > 0 ? [...fragments.keys(), ...codes].sort() : [];
  const isShortened = (/** @type {string} */ text, /** @type {number} */ index) =>
    fragments.get(text) && sorted[index + 1]?.startsWith(text);
  return sorted.filter((text, index) => fragments.has(text) && !isShortened(text, index)).length;
}
