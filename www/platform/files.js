// Reads the files that a player chooses or drops, and saves files as downloads.

import { createElement } from "./dom.js";

/**
 * A file's text, or the reason why it could not be read. src/exports.rs passes the reason on to the app.
 * @typedef {"origin" | "size" | "unreadable" | "encoding" | "cors" | "network"} FileFailure
 * @typedef {{ text: string } | { failure: FileFailure } | { status: number }} FileText
 */

/** The size limit of a backup, which is the largest kind of file. */
export const MAX_BYTES = 64 * 1024 * 1024;

/** The lifetime of a download's URL. Safari reads it only after the player answers a prompt, which may take a while. */
const DOWNLOAD_LIFE_MS = 10 * 60_000;

/** Characters that old editors and some transfers leave at the end of a text. */
const END_PADDING = ["\0", "\x1a"];

/**
 * Decodes UTF-8, or UTF-16 that begins with a byte-order mark.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function decode(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

/**
 * Decodes a file, and refuses one in another encoding.
 * @param {Blob} blob
 * @returns {Promise<FileText>}
 */
export function readText(blob) {
  return decode(blob).then(
    (text) => checkEncoding(text, blob),
    () => ({ failure: "unreadable" }),
  );
}

/**
 * @param {string} decoded
 * @param {Blob} blob
 * @returns {FileText}
 */
function checkEncoding(decoded, blob) {
  let end = decoded.length;
  while (END_PADDING.includes(decoded[end - 1])) end -= 1;
  const text = decoded.slice(0, end);

  // A backup may hold a U+FFFD that a player typed, and then the text encodes back to the size of the file.
  const hasLostBytes = text.includes("\ufffd") && new Blob([decoded]).size !== blob.size;
  const isUnmarkedUtf16 = text.includes("\0");
  return hasLostBytes || isUnmarkedUtf16 ? { failure: "encoding" } : { text };
}

/**
 * @param {File} file
 * @returns {Promise<FileText>}
 */
export async function readFile(file) {
  return file.size > MAX_BYTES ? { failure: "size" } : readText(file);
}

/**
 * Passes on each file that is dropped on the root or chosen in the picker.
 * @param {HTMLElement} root
 * @param {HTMLInputElement} picker
 * @param {(file: File) => void} open
 */
export function acceptFiles(root, picker, open) {
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) open(file);
    // Otherwise choosing the same file again, after fixing it, would fire no `change`.
    picker.value = "";
  });
}

/**
 * Starts a download, and returns whether it is likely to have worked. A sandbox blocks downloads silently, and a frame
 * cannot tell whether it is sandboxed.
 * @param {BlobPart} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(new Blob([content]));
  createElement("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  return window.top === window;
}
