// Starts and stops reading a contest's comments as the attributes change. Only a contest fetches the code that reads
// them.

import { report } from "./failure.js";
import { loadPart } from "./parts.js";
import { isShortCode } from "../chagok.js";
import { fill } from "../locales/translate.js";
import * as database from "../platform/database.js";

/** @import { Instance } from "../chagok.js" */
/** @import Entries from "../contest/entries.js" */

const KEY_PREFIX = "chagok:entries:";

export class ContestSources {
  #element;
  #view;
  /** @type {Instance | undefined} */
  #instance;
  #followed = "";
  /** @type {Promise<Entries | undefined>} */
  #entries = Promise.resolve(undefined);

  /**
   * @param {HTMLElement} element
   * @param {import("../game/shadow-view.js").ShadowView} view
   */
  constructor(element, view) {
    this.#element = element;
    this.#view = view;
  }

  /** @param {Instance} instance */
  follow(instance) {
    const [title, selector, address] = ["contest", "entries", "entries-url"].map((name) => this.#attribute(name));
    const isNewestFirst = this.#attribute("entries-order").toLowerCase() === "newest";
    // index.html has no comments, and in a frame it cannot see the post around it.
    const where = { selector: "host" in this.#element.dataset ? "" : selector, address, isNewestFirst };
    const wanted = title && (where.selector || address) ? JSON.stringify(where) : "";
    if (wanted === this.#followed && instance === this.#instance) return;
    this.close();
    this.#instance = instance;
    this.#followed = wanted;
    instance.setEntries("", wanted ? "begun" : "nothing");
    if (wanted) this.#entries = this.#begin(where, instance);
  }

  async settled() {
    await (await this.#entries)?.settled();
  }

  close() {
    this.#instance = undefined;
    this.#entries.then((entries) => entries?.close());
    this.#entries = Promise.resolve(undefined);
  }

  /** @param {string} name */
  #attribute(name) {
    return this.#element.getAttribute(name)?.trim() ?? "";
  }

  /**
   * @param {{ selector: string, address: string, isNewestFirst: boolean }} where
   * @param {Instance} instance
   */
  async #begin(where, instance) {
    const followed = this.#followed;
    /** @type {Instance["setEntries"]} */
    const onFound = (words, reading) => {
      if (instance === this.#instance && followed === this.#followed) instance.setEntries(words, reading);
    };
    const part = await loadPart("entries").catch(() => onFound("", "failed"));
    if (!part) return undefined;
    return new /** @type {typeof Entries} */ (part)(this.#element, where, {
      isCode: isShortCode,
      onFound,
      onBadSelector: (selector) => report(this.#element, fill(this.#view.words["error.contest.selector"], selector)),
      recall: (address) => recall(this.#keyOf(address)),
      remember: (address, words) => database.run([], undefined, [[this.#keyOf(address), words]], true),
    });
  }

  /**
   * Returns the storage key for an `entries-url`. The key includes the page's path, since the address may be relative.
   * Keys are looked up by prefix, so the final space keeps one from matching a longer one.
   * @param {string} address
   */
  #keyOf(address) {
    return `${KEY_PREFIX}${location.pathname} ${address} `;
  }
}

/**
 * @param {string} key
 * @returns {Promise<string[]>}
 */
async function recall(key) {
  const found = await database.run([key], undefined, [], false);
  const words = Array.isArray(found) ? found[0]?.[1] : undefined;
  return Array.isArray(words) ? words : [];
}
