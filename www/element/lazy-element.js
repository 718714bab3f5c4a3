// The base class of both elements. Fetches an element's code when it nears the viewport, and shows any failure.

import { FAILURE_STYLE, showFailure, whatIsMissing } from "./failure.js";
import { markHandled } from "./mark-handled.js";
import { addStyles } from "../platform/style-sheets.js";

/**
 * @typedef {object} Mount The game or diagram that runs inside an element once its code has loaded.
 * @property {Promise<void>} loaded rejects when the element's own files fail
 * @property {Promise<void>} ready settles later, once it shows what the attributes ask for
 * @property {unknown} state
 * @property {() => void} attributesChanged
 * @property {() => void} moved
 * @property {() => unknown} close returns the last state
 */

/**
 * @template {Mount} M
 * @typedef {(createMount: () => M) => Promise<void>} Mounter Creates a mount in the element, and waits for its files.
 */

/** The distance from the viewport at which an element starts to load. */
const LOAD_MARGIN = "400px";

/** An event on the window, so that one press on "Try again" retries every element of the page. */
const RETRY_EVENT = "chagok:retry";
const RETRY_TRIGGERS = ["online", RETRY_EVENT];

const HIDDEN_STYLE = `
:host([hidden]) {
  display: none;
}`;

/** `HTMLElement`, or a stand-in for site generators that import the loader on a server. */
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
  /** The number of unmounts so far, by which a pending load can tell that it is no longer wanted. */
  #generation = 0;
  /** @type {M | undefined} */
  mount;

  /**
   * @param {string} style
   * @param {(use: Mounter<M>) => Promise<void>} loadCode fetches the element's code and hands it to `use`. If that
   *   fails, it may call `use` again with fresher code.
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
   * Shows a failure in place of the game, until the reader retries or the network comes back.
   * @param {import("./failure.js").Failure} failure
   * @param {unknown} [cause] absent when the browser lacks a feature, which no retry can fix
   * @returns {Promise<void>} rejects with the message that is shown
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

  /** Shows what the author put inside the tag, such as a link to the game. */
  #showFallback() {
    this.#addStyles();
    this.#shadow.replaceChildren(document.createElement("slot"));
  }

  #addStyles() {
    // A browser that is too old may not be able to adopt a style sheet.
    if (whatIsMissing() !== "browser") addStyles(this, this.#style);
  }
}
