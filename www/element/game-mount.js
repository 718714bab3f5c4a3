// Keeps one element's game in step with its attributes, and brings it back after a crash.

import { Instance } from "../chagok.js";
import { report } from "./failure.js";
import { RuleFile } from "./rule-file.js";
import { Shell } from "../game/shell.js";
import { loadWasm } from "./wasm.js";

/** A second crash this soon after the first would only be followed by a third. */
const RELAPSE_MS = 5000;

/** A promise that nobody may be waiting on, with what resolves it. */
function pending() {
  /** @type {(value?: Promise<void>) => void} */
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((settle) => (resolve = settle));
  promise.catch(() => {});
  return { promise, resolve };
}

export class GameMount {
  #element;
  #names;
  #shell;
  #rules;
  /** @type {Instance | undefined} */
  #instance;
  /** @type {"loading" | "running" | "closed"} */
  #stage = "loading";
  #isStale = false;
  /** Until storage has answered for the present attributes. @type {ReturnType<typeof pending> | undefined} */
  #settling = pending();
  #ready = this.#settling?.promise ?? Promise.resolve();
  /** The sentence about a bad attribute that the host has heard. @type {unknown} */
  #refusal;
  /** Who waits for each `solve()`, by ticket. @type {((verdict: unknown) => void)[]} */
  #solvers = [];
  #crashedAt = -Infinity;
  /** @type {unknown} */
  #lastState;

  /**
   * @param {import("./lazy-element.js").LazyElement<GameMount>} element
   * @param {string[]} names of its attributes
   */
  constructor(element, names) {
    this.#element = element;
    this.#names = names;
    this.#shell = new Shell(element, names, this);
    this.#rules = new RuleFile(element, () => this.attributesChanged());
    this.loaded = this.#load();
  }

  get ready() {
    this.#catchUp();
    return this.#ready;
  }

  /** @returns {GameMount | undefined} */
  get game() {
    this.#catchUp();
    const refusal = this.call("refusal");
    if (refusal) throw new Error(String(refusal));
    return this.#stage === "running" ? this : undefined;
  }

  /** The same, for what begins from the attributes and so must wait for a rule file. @returns {GameMount | undefined} */
  get gameToStart() {
    const { game } = this;
    return this.#rules.isOnItsWay ? undefined : game;
  }

  get state() {
    this.#catchUp();
    return this.#stage === "running" ? (this.call("state") ?? this.#lastState) : this.#lastState;
  }

  /** @type {Instance["call"]} */
  call(name, first, second) {
    return this.#instance?.call(name, first, second);
  }

  /** @param {(verdict: unknown) => void} resolve */
  ticketFor(resolve) {
    return this.#solvers.push(resolve) - 1;
  }

  /** @type {(ticket: number, verdict: unknown) => void} */
  solved(ticket, verdict) {
    this.#solvers[ticket]?.(verdict);
    delete this.#solvers[ticket];
  }

  /** Attributes that are set one after another are read together, so that no half of a change is refused. */
  attributesChanged() {
    this.#isStale = true;
    queueMicrotask(() => this.#catchUp());
  }

  refetchRules() {
    if (this.#rules.forgetFailure()) this.attributesChanged();
  }

  moved() {
    this.#shell.face.restyle();
    this.call("moved");
  }

  settled() {
    if (this.#stage === "loading") this.#stage = "running";
    this.#settleReady();
  }

  /** @param {unknown} error */
  crashed(error) {
    const instance = this.#instance;
    // The wasm that failed is still on the stack.
    queueMicrotask(() => {
      if (instance !== this.#instance) return;
      const isRelapse = performance.now() - this.#crashedAt < RELAPSE_MS || this.#stage === "loading";
      this.#crashedAt = performance.now();
      if (isRelapse) return void this.#element.fail("crash", error);
      this.#shutDown();
      this.#stage = "loading";
      this.#unsettle();
      this.#begin();
      this.call("recovered");
      report(this.#element, `${this.#shell.face.texts["notice.recovered"]} (${error})`);
    });
  }

  /** Returns the last state. */
  close() {
    this.#shutDown();
    this.#stage = "closed";
    this.#settling?.resolve();
    return this.#lastState;
  }

  #shutDown() {
    const instance = this.#instance;
    instance?.close();
    if (this.#stage === "running") this.#lastState = this.call("state") ?? this.#lastState;
    this.#instance = undefined;
    this.#shell.hold(null);
    this.#solvers.splice(0).forEach((resolve) => resolve({ status: "gave-up", actions: [] }));
    try {
      instance?.free();
    } catch {
      // One that trapped in the middle of a call counts as borrowed for ever.
    }
  }

  async #load() {
    this.#rules.follow();
    const { face } = this.#shell;
    let wantsToPlay = false;
    const painted = face.paint(() => this.#stage === "closed").then(() => face.onEarlyPlay(() => (wantsToPlay = true)));
    const [stopListening] = await Promise.all([painted, loadWasm()]);
    while (this.#rules.isOnItsWay) await this.#rules.arrival;
    if (this.#stage === "closed") return;
    const settling = this.#settling;
    this.#begin();
    await settling?.promise.catch(() => {});
    stopListening();
    // A saved game that has taken the start screen's place comes first.
    if (wantsToPlay && Object(this.state).phase === "ready") this.call("play");
  }

  #begin() {
    this.#instance = Instance.create(this.#shell, this.#shell.face.texts);
    if (!this.#instance) throw new Error("chagok_bg.wasm");
    this.#shell.listen();
    this.#isStale = true;
    this.#catchUp();
  }

  #catchUp() {
    if (!this.#isStale || !this.#instance) return;
    this.#isStale = false;
    this.#unsettle();
    this.#rules.follow();
    if (this.#rules.isOnItsWay) return;
    const given = this.#names
      .filter((name) => this.#element.hasAttribute(name))
      .map((name) => [name, this.#element.getAttribute(name)]);
    const heard = this.#refusal;
    this.#refusal = this.call("configure", Object.fromEntries(given), this.#rules.file);
    if (this.#refusal && this.#refusal !== heard) report(this.#element, String(this.#refusal));
  }

  #unsettle() {
    this.#ready = (this.#settling ??= pending()).promise;
  }

  #settleReady() {
    if (this.#isStale || this.#rules.isOnItsWay) return;
    const refusal = this.call("refusal");
    this.#settling?.resolve(refusal ? Promise.reject(new Error(String(refusal))) : undefined);
    this.#settling = undefined;
  }
}
