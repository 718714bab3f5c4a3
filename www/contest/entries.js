// Follows a contest's comments, on the page and at `entries-url`, and passes the candidate codes to the wasm.

import { readComments, watchComments } from "./comments.js";
import { readFeed } from "./feed.js";
import { nextTask } from "../platform/next-task.js";

/**
 * How far the comments have been read. crates/chagok-net/src/standings.rs has the same names.
 * @typedef {"begun" | "whole" | "partial" | "failed"} Reading
 */
/** @typedef {{ words: Iterable<string>, reading: Reading }} Source */

/**
 * @typedef {object} Tools What the runtime passes in, since this module is bundled separately and cannot share its
 *   state.
 * @property {(words: string, reading: Reading) => void} onFound
 * @property {(selector: string) => void} onBadSelector
 * @property {(address: string) => Promise<string[]>} recall gives the codes from the last successful read of the
 *   address
 * @property {(address: string, words: string[]) => void} remember
 */

/** The time before a feed counts as stale. GitHub allows only 60 requests an hour. */
const FRESH_MS = 120_000;
const WORST_FIRST = /** @type {const} */ (["failed", "partial", "begun"]);

export default class Entries {
  #element;
  #tools;
  #selector;
  #address;
  #stop = new AbortController();
  /** @type {{ page?: Source, feed?: Source }} */
  #sources = {};
  /** @type {MutationObserver | undefined} */
  #observer;
  #pageReading = Promise.resolve();
  #isPageReadingDue = false;
  #feedReading = Promise.resolve();
  #feedReadAt = -Infinity;

  /**
   * @param {HTMLElement} element
   * @param {{ selector: string, address: string }} where either may be empty
   * @param {Tools} tools
   */
  constructor(element, { selector, address }, tools) {
    this.#element = element;
    this.#tools = tools;
    this.#selector = selector;
    this.#address = address;
    if (selector) this.#followPage();
    if (address) this.#followFeed();
    this.#publish();
  }

  /** Resolves once the wasm has been given all the comments that are there now. */
  async settled() {
    this.#readFeedIfStale();
    await nextTask();
    await Promise.all([this.#pageReading, this.#feedReading]);
  }

  close() {
    this.#stop.abort();
    this.#observer?.disconnect();
  }

  #followPage() {
    const page = this.#element.ownerDocument;
    try {
      page.querySelector(this.#selector);
    } catch {
      this.#sources.page = { words: [], reading: "failed" };
      this.#tools.onBadSelector(this.#selector);
      return;
    }
    this.#sources.page = { words: [], reading: "begun" };
    this.#observer = watchComments(page, this.#selector, () => this.#readPageSoon());
    this.#readPageSoon();
  }

  /** Schedules a read of the page. Any number of changes during one read lead to just one more. */
  #readPageSoon() {
    if (this.#isPageReadingDue) return;
    this.#isPageReadingDue = true;
    this.#pageReading = this.#pageReading.then(nextTask).then(async () => {
      this.#isPageReadingDue = false;
      const { words, isPartial } = await readComments(this.#element.ownerDocument, this.#selector);
      await nextTask();
      this.#sources.page = { words, reading: isPartial ? "partial" : "whole" };
      this.#publish();
    });
  }

  #followFeed() {
    const { signal } = this.#stop;
    this.#sources.feed = { words: [], reading: "begun" };
    this.#readFeedIfStale();
    this.#element.addEventListener("focusin", () => this.#readFeedIfStale(), { signal });
    addEventListener("online", () => this.#readFeed(), { signal });
  }

  #readFeedIfStale() {
    if (this.#address && performance.now() - this.#feedReadAt > FRESH_MS) this.#readFeed();
  }

  #readFeed() {
    this.#feedReadAt = performance.now();
    this.#feedReading = this.#feedReading.then(async () => {
      const { harvest, hasFailed } = await readFeed(this.#address, {
        base: this.#element.baseURI,
        // In index.html the address comes from the page's URL, which anyone can write.
        isSameOriginOnly: "host" in this.#element.dataset,
        signal: this.#stop.signal,
      });
      if (hasFailed) {
        const earlier = [...(await this.#tools.recall(this.#address)), ...(this.#sources.feed?.words ?? [])];
        this.#sources.feed = { words: new Set([...earlier, ...harvest.words]), reading: "failed" };
      } else {
        this.#sources.feed = { words: harvest.words, reading: harvest.isPartial ? "partial" : "whole" };
        this.#tools.remember(this.#address, [...harvest.words]);
      }
      this.#publish();
    });
  }

  #publish() {
    if (this.#stop.signal.aborted) return;
    const sources = Object.values(this.#sources);
    const words = new Set(sources.flatMap((source) => [...source.words]));
    const reading = WORST_FIRST.find((bad) => sources.some((source) => source.reading === bad)) ?? "whole";
    this.#tools.onFound([...words].join(" "), reading);
  }
}
