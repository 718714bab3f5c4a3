// What the elements share: they fetch their code when they come near the viewport, and say so when that fails.

import { FAILURE_STYLE, showFailure, whatIsMissing } from "./failure.js";
import { addStyles } from "../platform/style-sheets.js";

/** One press on Try again mends every element of the page. */
const RETRY = ["online", "chagok:retry"];

/**
 * @typedef {object} Mount What runs inside an element.
 * @property {Promise<void>} loaded rejects when the element's own files fail
 * @property {Promise<void>} ready
 * @property {unknown} state
 * @property {() => void} attributesChanged
 * @property {() => void} moved
 * @property {() => unknown} close returns the last state
 */

/**
 * Imported on a server, as some site generators do, this is an empty class.
 * @template {Mount} M
 */
export class LazyElement extends (globalThis.HTMLElement ?? Object) {
  #shadow = this.attachShadow({ mode: "open" });
  #nearby = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), {
    rootMargin: "400px",
  });
  #style;
  #create;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {unknown} */
  #lastState = null;
  /** Counts fresh starts, so that a load can tell that it is no longer wanted. */
  #life = 0;
  /** @type {M | undefined} */
  mount;

  /**
   * @param {string} style
   * @param {(use: (mount: () => M) => Promise<void>) => Promise<void>} create may call `use` again if it fails
   */
  constructor(style, create) {
    super();
    this.#style = `${style}:host([hidden]){display:none}${FAILURE_STYLE}`;
    this.#create = create;
    this.#showFallback();
  }

  connectedCallback() {
    this.#addStyles();
    if (!this.#loading) this.#nearby.observe(this);
  }

  disconnectedCallback() {
    this.#nearby.disconnect();
    // An element that is only being moved is back by then.
    queueMicrotask(() => (this.isConnected ? this.mount?.moved() : this.#unmount()));
  }

  attributeChangedCallback() {
    this.mount?.attributesChanged();
  }

  /** @returns {Promise<void>} */
  get ready() {
    const life = this.#life;
    return this.#load().then(() =>
      life === this.#life ? this.mount?.ready : this.isConnected ? this.ready : undefined,
    );
  }

  get state() {
    return this.mount?.state ?? this.#lastState;
  }

  /**
   * Shows a failure in place of the game, until the reader or the returning network tries again.
   * @param {import("./failure.js").Failure} failure
   * @param {unknown} [cause]
   */
  fail(failure, cause) {
    this.#unmount();
    const message = showFailure(this, failure, cause, cause ? () => dispatchEvent(new Event(RETRY[1])) : undefined);
    for (const type of cause ? RETRY : []) addEventListener(type, this.#retry);
    return this.#setLoading(Promise.reject(new Error(message, { cause })));
  }

  #retry = () => {
    this.#unmount();
    this.#load();
  };

  #load() {
    this.#nearby.disconnect();
    return this.#loading ?? this.#setLoading(this.#mountNow(this.#life));
  }

  /** @param {Promise<void>} loading */
  #setLoading(loading) {
    // Nobody may be waiting on it, and the element shows the failure itself.
    loading.catch(() => {});
    return (this.#loading = loading);
  }

  /** @param {number} life */
  async #mountNow(life) {
    const missing = whatIsMissing();
    if (missing) return this.fail(missing);
    try {
      await this.#create(async (mount) => {
        if (life !== this.#life) return;
        this.mount?.close();
        await (this.mount = mount()).loaded;
      });
    } catch (cause) {
      if (life === this.#life) return this.fail(navigator.onLine ? "load" : "offline", cause);
    }
  }

  #unmount() {
    for (const type of RETRY) removeEventListener(type, this.#retry);
    this.#lastState = this.mount?.close() ?? this.#lastState;
    this.#loading = this.mount = undefined;
    this.#life++;
    this.#showFallback();
  }

  #showFallback() {
    this.#addStyles();
    this.#shadow.replaceChildren(document.createElement("slot"));
  }

  #addStyles() {
    if (whatIsMissing() !== "browser") addStyles(this, this.#style);
  }
}
