// Both elements extend this class. It fetches their code when they come near the viewport, and says so when that fails.

import { FAILURE_STYLE, showFailure, whatIsMissing } from "./failure.js";
import { markHandled } from "./mark-handled.js";
import { addStyles } from "../platform/style-sheets.js";

/**
 * @typedef {object} Mount A mount is what runs inside an element once its code has come.
 * @property {Promise<void>} loaded rejects when the element's own files fail
 * @property {Promise<void>} ready
 * @property {unknown} state
 * @property {() => void} attributesChanged
 * @property {() => void} moved
 * @property {() => unknown} close returns the last state
 */

/** An element starts to load when it is this close to the viewport. */
const LOAD_MARGIN = "400px";

/** This event goes to the window, so that one press on "Try again" mends every element of the page. */
const RETRY_EVENT = "chagok:retry";
const RETRY_TRIGGERS = ["online", RETRY_EVENT];

const HIDDEN_STYLE = `
:host([hidden]) {
  display: none;
}`;

/** Some site generators import the loader on a server, which has no `HTMLElement`. */
const BaseElement = globalThis.HTMLElement ?? Object;

function retryEveryElement() {
  dispatchEvent(new Event(RETRY_EVENT));
}

/** @template {Mount} M */
export class LazyElement extends BaseElement {
  #shadow = this.attachShadow({ mode: "open" });
  #viewportObserver = new IntersectionObserver((entries) => this.#loadIfNear(entries), { rootMargin: LOAD_MARGIN });
  #style;
  #loadCode;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {unknown} */
  #lastState = null;
  /** Each unmount begins a new generation, by which a load can tell that it is no longer wanted. */
  #generation = 0;
  /** @type {M | undefined} */
  mount;

  /**
   * @param {string} style
   * @param {(use: (createMount: () => M) => Promise<void>) => Promise<void>} loadCode fetches the element's code and
   *   hands it to `use`. If that fails, it may call `use` again with fresher code.
   */
  constructor(style, loadCode) {
    super();
    this.#style = style + HIDDEN_STYLE + FAILURE_STYLE;
    this.#loadCode = loadCode;
    this.#showFallback();
  }

  connectedCallback() {
    this.#addStyles();
    if (!this.#loading) this.#viewportObserver.observe(this);
  }

  disconnectedCallback() {
    this.#viewportObserver.disconnect();
    // An element that is only being moved is back in a document by the next microtask.
    queueMicrotask(() => {
      if (this.isConnected) {
        this.mount?.moved();
      } else {
        this.#unmount();
      }
    });
  }

  attributeChangedCallback() {
    this.mount?.attributesChanged();
  }

  /** @returns {Promise<void>} */
  get ready() {
    const generation = this.#generation;
    return this.#load().then(() => {
      if (generation === this.#generation) return this.mount?.ready;
      // The element was unmounted meanwhile. If it is in a document again, the caller waits for its new mount.
      return this.isConnected ? this.ready : undefined;
    });
  }

  get state() {
    return this.mount?.state ?? this.#lastState;
  }

  /**
   * Shows a failure in place of the game, until the reader or the returning network tries again.
   * @param {import("./failure.js").Failure} failure
   * @param {unknown} [cause] is absent when the browser lacks something, which no retry can mend
   * @returns {Promise<void>} rejects with the sentence that is shown
   */
  fail(failure, cause) {
    this.#unmount();
    const canRetry = Boolean(cause);
    const message = showFailure(this, failure, cause, canRetry ? retryEveryElement : undefined);
    if (canRetry) {
      for (const type of RETRY_TRIGGERS) addEventListener(type, this.#retry);
    }
    return this.#setLoading(Promise.reject(new Error(message, { cause })));
  }

  #retry = () => {
    this.#unmount();
    this.#load();
  };

  /** @param {IntersectionObserverEntry[]} entries */
  #loadIfNear(entries) {
    if (entries.some((entry) => entry.isIntersecting)) this.#load();
  }

  #load() {
    this.#viewportObserver.disconnect();
    return this.#loading ?? this.#setLoading(this.#loadAndMount());
  }

  /** @param {Promise<void>} loading */
  #setLoading(loading) {
    markHandled(loading);
    this.#loading = loading;
    return loading;
  }

  /** @returns {Promise<void>} */
  async #loadAndMount() {
    const missing = whatIsMissing();
    if (missing) return this.fail(missing);

    const generation = this.#generation;
    const isWanted = () => generation === this.#generation;
    try {
      await this.#loadCode(async (createMount) => {
        if (!isWanted()) return;
        this.mount?.close();
        this.mount = createMount();
        await this.mount.loaded;
      });
    } catch (cause) {
      // A load that is no longer wanted has no element to show its failure in.
      if (isWanted()) return this.fail(navigator.onLine ? "load" : "offline", cause);
    }
  }

  #unmount() {
    for (const type of RETRY_TRIGGERS) removeEventListener(type, this.#retry);
    this.#lastState = this.mount?.close() ?? this.#lastState;
    this.mount = undefined;
    this.#loading = undefined;
    this.#generation += 1;
    this.#showFallback();
  }

  /** The slot shows what the author put inside the tag, such as a link to the game. */
  #showFallback() {
    this.#addStyles();
    this.#shadow.replaceChildren(document.createElement("slot"));
  }

  #addStyles() {
    // A browser that is too old may not be able to adopt a style sheet.
    if (whatIsMissing() !== "browser") addStyles(this, this.#style);
  }
}
