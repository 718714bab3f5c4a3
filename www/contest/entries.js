// Follows a contest's comments, on the page and at `entries-url`, and passes their codes to the wasm.

import { Harvest, byDate } from "./codes.js";
import { PageComments } from "./comments.js";
import { readFeed } from "./feed.js";
import { nextTask } from "../platform/next-task.js";

/**
 * How far the comments have been read. crates/chagok-net/src/standings.rs has the same names.
 * @typedef {"begun" | "whole" | "partial" | "missing" | "failed"} Reading
 */
/** @typedef {{ postings: import("./codes.js").Posting[], reading: Reading }} Source */

/**
 * @typedef {object} Tools What the runtime passes in, since this module is bundled separately and cannot share its
 *   state.
 * @property {import("./codes.js").IsCode} isCode
 * @property {(words: string, reading: Reading) => void} onFound
 * @property {(selector: string) => void} onBadSelector
 * @property {(address: string) => Promise<string[]>} recall gives the codes from the last successful read of the
 *   address
 * @property {(address: string, words: string[]) => void} remember
 */

/** The time before a feed counts as stale. GitHub allows only 60 requests an hour. */
const FRESH_MS = 120_000;

export default class Entries {
  #element;
  #tools;
  #selector;
  #address;
  #isNewestFirst;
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
   * @param {{ selector: string, address: string, isNewestFirst: boolean }} where the selector or the address may be empty
   * @param {Tools} tools
   */
  constructor(element, { selector, address, isNewestFirst }, tools) {
    this.#element = element;
    this.#tools = tools;
    this.#selector = selector;
    this.#address = address;
    this.#isNewestFirst = isNewestFirst;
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
    /** @type {PageComments} */
    let comments;
    try {
      comments = new PageComments(this.#element.ownerDocument, this.#selector, this.#tools.isCode);
    } catch {
      this.#sources.page = { postings: [], reading: "failed" };
      this.#tools.onBadSelector(this.#selector);
      return;
    }
    this.#sources.page = { postings: [], reading: "begun" };
    this.#observer = comments.watch(() => this.#readPageSoon(comments));
    this.#readPageSoon(comments);
  }

  /**
   * Schedules a read of the page. Any number of changes during one read lead to just one more.
   * @param {PageComments} comments
   */
  #readPageSoon(comments) {
    if (this.#isPageReadingDue) return;
    this.#isPageReadingDue = true;
    this.#pageReading = this.#pageReading.then(nextTask).then(async () => {
      this.#isPageReadingDue = false;
      const harvest = await comments.read();
      await nextTask();
      this.#sources.page = harvest ? this.#sourceOf(harvest) : { postings: [], reading: "missing" };
      this.#publish();
    });
  }

  #followFeed() {
    const { signal } = this.#stop;
    this.#sources.feed = { postings: [], reading: "begun" };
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
      const harvest = new Harvest(this.#tools.isCode);
      const { postings: earlier = [], reading = "begun" } = this.#sources.feed ?? {};
      const soFar = () => [...earlier, ...harvest.oldestFirst(this.#isNewestFirst)];
      const isWhole = await readFeed(this.#address, harvest, {
        base: this.#element.baseURI,
        // In index.html the address comes from the page's URL, which anyone can write.
        isSameOriginOnly: "host" in this.#element.dataset,
        signal: this.#stop.signal,
        onPage: () => {
          this.#sources.feed = { postings: soFar(), reading };
          this.#publish();
        },
      });
      if (isWhole) {
        this.#sources.feed = this.#sourceOf(harvest);
        this.#tools.remember(this.#address, byDate(this.#sources.feed.postings));
      } else {
        // What the last whole read found is older than anything that it did not.
        const recalled = (await this.#tools.recall(this.#address)).map((code) => ({ code, date: -Infinity }));
        this.#sources.feed = { postings: [...recalled, ...soFar()], reading: "failed" };
      }
      this.#publish();
    });
  }

  /**
   * @param {Harvest} harvest
   * @returns {Source}
   */
  #sourceOf(harvest) {
    return { postings: harvest.oldestFirst(this.#isNewestFirst), reading: harvest.isPartial ? "partial" : "whole" };
  }

  #publish() {
    if (this.#stop.signal.aborted) return;
    const sources = Object.values(this.#sources);
    const readings = sources.map(({ reading }) => reading);
    // A feed holds all the comments, so what the page lacks matters only without one.
    const reading = readings.includes("failed") ? "failed" : (this.#sources.feed?.reading ?? readings[0]);
    this.#tools.onFound(byDate(sources.flatMap(({ postings }) => postings)).join(" "), reading);
  }
}
