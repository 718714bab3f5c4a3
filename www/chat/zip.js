// Takes the texts out of a zip file, which is how WhatsApp, Slack and Discord export a chat.

import { Unzip, UnzipInflate } from "fflate";
import { nextTask } from "../platform/next-task.js";

const TEXT_FILE = /\.(txt|json|csv|html?|eml|mbox)$/i;
const CHUNK_BYTES = 64 * 1024;

/**
 * Resolves to the texts as one, or to as much of them as first passes the limit. Rejects if the file is damaged.
 * @param {Blob} file
 * @param {number} maxBytes
 */
export default async function textsInZip(file, maxBytes) {
  /** @type {Blob[]} */
  const parts = [];
  let [size, unfinished] = [0, 0];
  const unzip = new Unzip((entry) => {
    if (!TEXT_FILE.test(entry.name)) return;
    unfinished += 1;
    entry.ondata = (error, data, isLast) => {
      if (error) throw error;
      parts.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (data), isLast ? "\n,\n" : ""]));
      size += data.length;
      unfinished -= Number(isLast);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  const bytes = new Uint8Array(await file.arrayBuffer());
  for (let start = 0; start < bytes.length && size <= maxBytes; start += CHUNK_BYTES) {
    unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
    await nextTask();
  }
  if (unfinished > 0 && size <= maxBytes) throw new Error("The zip file ends in the middle of a text.");
  return new Blob(parts);
}
