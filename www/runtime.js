// Loads the wasm once for the page, and keeps one element's game in step with its attributes.

import { wasm } from "./assets.js";
import init, { Instance } from "./chagok.js";
import { once } from "./once.js";
import { fetchRuleFile, ruleFileAddress } from "./rule-file.js";
import { Shell } from "./shell.js";

async function compile() {
  const response = await wasm();
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Compiling while it downloads takes the right media type, which not every host sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return init({ module_or_path: streams ? response : await response.arrayBuffer() });
}

/** @type {(instance: Instance, isFirst: boolean) => Promise<void>} */
const restore = (instance, isFirst) => new Promise((resolve) => instance.restore(isFirst, resolve));

export class Mount {
  #element;
  #names;
  /** @type {Instance | undefined} */
  #instance;
  /** The instance, once it is configured and restored. @type {Instance | undefined} */
  #game;
  /** @type {Promise<void>} */
  #ready = Promise.resolve();
  /** The sentence about a bad attribute. @type {string | undefined} */
  #error;
  /** @type {{ address: string, file?: Uint8Array | string | number, fetched: Promise<void> } | undefined} */
  #rules;
  #stale = false;
  #closed = false;

  /**
   * @param {HTMLElement} element
   * @param {string[]} names of its attributes
   */
  constructor(element, names) {
    this.#element = element;
    this.#names = names;
    /** Rejects only when the game's own files fail. */
    this.loaded = this.#load();
  }

  get ready() {
    this.#catchUp();
    return this.#ready;
  }

  get game() {
    this.#catchUp();
    if (this.#error) throw new Error(this.#error);
    return this.#game;
  }

  /** The same, for what begins from the attributes and so must wait for a rule file. */
  get gameToStart() {
    const game = this.game;
    return this.#isFetchingRules ? undefined : game;
  }

  get state() {
    this.#catchUp();
    return this.#game?.state();
  }

  /** Attributes that are set one after another are read together, so that no half of a change is refused. */
  attributesChanged() {
    this.#stale = true;
    queueMicrotask(() => this.#catchUp());
  }

  moved() {
    this.#game?.moved();
  }

  /** Returns the last state. */
  close() {
    this.#game?.pause();
    const state = this.#game?.state();
    this.#instance?.close();
    this.#instance = this.#game = undefined;
    this.#closed = true;
    return state;
  }

  get #isFetchingRules() {
    return this.#rules !== undefined && this.#rules.file === undefined;
  }

  async #load() {
    const shell = new Shell(this.#element, this.#names);
    this.#followRules();
    const [texts] = await Promise.all([shell.paint(() => this.#closed), once("wasm", compile)]);
    while (this.#isFetchingRules) await this.#rules?.fetched;
    if (this.#closed) return;
    const instance = (this.#instance = Instance.create(shell, texts));
    if (!instance) throw new Error("chagok_bg.wasm");
    this.#configure(instance);
    await restore(instance, true);
    this.#game = this.#instance;
    this.#catchUp();
  }

  #catchUp() {
    const game = this.#game;
    if (!this.#stale || !game) return;
    this.#stale = false;
    this.#followRules();
    const rules = this.#rules;
    if (!this.#isFetchingRules) return this.#configure(game);
    this.#error = undefined;
    this.#setReady(
      rules?.fetched.then(() => {
        this.#stale ||= this.#rules === rules;
        return this.ready;
      }),
    );
  }

  #followRules() {
    const address = ruleFileAddress(this.#element);
    if (address === this.#rules?.address) return;
    this.#rules = undefined;
    if (!address) return;
    const fetched = fetchRuleFile(address, "host" in this.#element.dataset).then((file) => {
      if (this.#rules?.fetched === fetched) this.#rules.file = file;
    });
    this.#rules = { address, fetched };
  }

  /** @param {Instance} instance */
  #configure(instance) {
    const given = this.#names
      .filter((name) => this.#element.hasAttribute(name))
      .map((name) => [name, this.#element.getAttribute(name)]);
    const previous = this.#error;
    const message = (this.#error = instance.configure(Object.fromEntries(given), this.#rules?.file));
    this.#setReady(message ? Promise.reject(new Error(message)) : this.#game && restore(instance, false));
    if (message && message !== previous) {
      this.#element.dispatchEvent(
        new CustomEvent("chagok-error", { bubbles: true, composed: true, detail: { message } }),
      );
    }
  }

  /** @param {Promise<void> | undefined} promise */
  #setReady(promise) {
    this.#ready = promise ?? Promise.resolve();
    // Nobody may be waiting on it, and the element shows the sentence itself.
    this.#ready.catch(() => {});
  }
}
