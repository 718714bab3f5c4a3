// Keeps one element's game in step with its attributes, and restarts it after a crash.

import { readAttributes, withKnownLanguage } from "./attributes.js";
import { ContestSources } from "./contest-sources.js";
import { report } from "./failure.js";
import { Readiness } from "./readiness.js";
import { RuleFile } from "./rule-file.js";
import { Searches } from "./searches.js";
import { warnOfUnknownAttributes } from "./unknown-attributes.js";
import { loadWasm } from "./wasm.js";
import { Instance } from "../chagok.js";
import { dress } from "../game/dress.js";
import { ShadowView } from "../game/shadow-view.js";
import { Shell } from "../game/shell.js";
import { acceptFiles, readFile } from "../platform/files.js";
import { readKeyLabels } from "../platform/key-labels.js";

/** @import { State } from "../embed.js" */

/** The time within which a second crash shows a failure instead of restarting, which would only crash again. */
const RELAPSE_MS = 5000;

export class GameMount {
  #element;
  #attributeNames;
  #view;
  #shell;
  #ruleFile;
  #contestSources;
  #readiness = new Readiness();
  /** @type {Instance | undefined} */
  #instance;
  /** @type {"loading" | "running" | "closed"} */
  #stage = "loading";
  #hasUnreadAttributes = false;
  /** @type {string | undefined} */
  #reportedRefusal;
  #crashedAt = -Infinity;
  /** @type {WeakSet<Instance>} */
  #crashedInstances = new WeakSet();
  /** @type {State | undefined} */
  #lastState;
  searches = new Searches();

  /**
   * @param {import("./lazy-element.js").LazyElement<GameMount>} element
   * @param {string[]} attributeNames
   */
  constructor(element, attributeNames) {
    this.#element = element;
    this.#attributeNames = attributeNames;
    warnOfUnknownAttributes(element, attributeNames);
    this.#view = new ShadowView(element);
    this.#shell = new Shell(element, attributeNames, this.#view, this);
    this.#ruleFile = new RuleFile(element, () => this.attributesChanged());
    this.#contestSources = new ContestSources(element, this.#view);
    this.loaded = this.#load();
  }

  get ready() {
    this.#readNewAttributes();
    return this.#readiness.promise;
  }

  get state() {
    this.#readNewAttributes();
    return this.#currentState();
  }

  get instance() {
    return this.#instance;
  }

  /**
   * Returns the game for a script to call, or nothing until it runs. Throws if an attribute is bad.
   * @param {{ needsRuleFile?: boolean }} [needs] `needsRuleFile` also returns nothing while the rule file is loading
   */
  runningGame({ needsRuleFile = false } = {}) {
    this.#readNewAttributes();
    const refusal = this.#instance?.refusal();
    if (refusal) throw new Error(refusal);
    const isWaiting = this.#stage !== "running" || (needsRuleFile && this.#ruleFile.isOnItsWay);
    return isWaiting ? undefined : this.#instance;
  }

  /** Schedules a read of the attributes. Changes made in a row are read together, so a half-made one is not refused. */
  attributesChanged() {
    this.#hasUnreadAttributes = true;
    queueMicrotask(() => this.#readNewAttributes());
  }

  async standings() {
    await this.#contestSources.settled();
    const instance = this.#instance;
    return instance ? this.searches.start((ticket) => instance.standings(ticket), { answerSoFar: [] }) : [];
  }

  refetchRules() {
    if (this.#ruleFile.forgetFailure()) this.attributesChanged();
  }

  moved() {
    this.#view.addStyles();
    this.#instance?.moved();
  }

  /** Settles `ready`. The wasm calls this once it has read the attributes and storage has answered. */
  becameReady() {
    if (this.#stage === "loading") this.#stage = "running";
    if (this.#hasUnreadAttributes || this.#ruleFile.isOnItsWay) return;
    this.#readiness.settle(this.#instance?.refusal());
  }

  /** @param {unknown} error */
  crashed(error) {
    const crashedInstance = this.#instance;
    if (crashedInstance) this.#crashedInstances.add(crashedInstance);
    // Recovery must wait, because the wasm call that failed is still on the stack.
    queueMicrotask(() => {
      if (crashedInstance === this.#instance) this.#recover(error);
    });
  }

  /** Ends the game, and returns its last state. */
  close() {
    this.#endInstance();
    this.#stage = "closed";
    this.#readiness.settle();
    return this.#lastState;
  }

  get #isClosed() {
    return this.#stage === "closed";
  }

  async #load() {
    this.#ruleFile.follow();
    await Promise.all([this.#paint(), loadWasm()]);
    while (this.#ruleFile.isOnItsWay) await this.#ruleFile.arrival;
    if (this.#isClosed) return;

    const firstReadiness = this.#readiness.promise;
    acceptFiles(this.#view.root, this.#view.filePicker, (file) => this.#openFile(file));
    this.#beginInstance();
    // A bad attribute is not a load failure: the game shows it itself.
    await Promise.allSettled([firstReadiness]);

    const hasPressedPlay = this.#view.takeEarlyPress();
    // A restored game has replaced the start screen, so the early press must not start a new one.
    if (hasPressedPlay && this.state?.phase === "ready") this.#instance?.pressPlay();
    // Prefetch the panels and the feel, since the reader may be offline by the time a game needs them.
    this.#shell.fetchPanels();
  }

  /** @param {File} file */
  async #openFile(file) {
    if (this.#view.root.matches("[data-flags~=adds-results]")) return this.#shell.readChat(file);
    const text = await readFile(file);
    this.#instance?.openFile(file.name, text);
  }

  async #paint() {
    await this.#view.loadFirstWords();
    if (this.#isClosed) return;
    this.#dress();
    this.#view.paint();
  }

  #dress() {
    return dress(this.#view.root, readAttributes(this.#element, this.#attributeNames));
  }

  #beginInstance() {
    const instance = new Instance(this.#shell);
    this.#instance = instance;
    readKeyLabels().then((labels) => {
      if (instance === this.#instance) instance.setKeyLabels(labels);
    });
    this.#hasUnreadAttributes = true;
    this.#readNewAttributes();
  }

  #endInstance() {
    const instance = this.#instance;
    this.#contestSources.close();
    this.#shell.room.close();
    instance?.close();
    this.#shell.feel.close();
    this.#lastState = this.#currentState();
    this.#instance = undefined;
    // An instance that trapped in the middle of a call stays borrowed for ever, and cannot be freed.
    if (instance && !this.#crashedInstances.has(instance)) instance.free();
    this.#shell.holdLock(undefined);
    this.searches.giveUpAll();
  }

  /** @param {unknown} error */
  #recover(error) {
    const isRelapse = performance.now() - this.#crashedAt < RELAPSE_MS || this.#stage === "loading";
    this.#crashedAt = performance.now();
    if (isRelapse) {
      this.#element.fail("crash", error);
      return;
    }
    this.#endInstance();
    this.#stage = "loading";
    this.#readiness.reopen();
    this.#beginInstance();
    this.#instance?.noteRecovery();
    report(this.#element, `${this.#view.words["notice.recovered"]} (${error})`);
  }

  #currentState() {
    const state = this.#stage === "running" ? this.#instance?.state() : undefined;
    return state ?? this.#lastState;
  }

  #readNewAttributes() {
    if (!this.#hasUnreadAttributes || !this.#instance) return;
    this.#hasUnreadAttributes = false;
    this.#readiness.reopen();
    this.#ruleFile.follow();
    if (this.#ruleFile.isOnItsWay) return;

    const attributes = withKnownLanguage(this.#dress());
    this.#instance.configure(attributes, this.#ruleFile.file);
    this.#contestSources.follow(this.#instance);
    this.#reportNewRefusal();
  }

  #reportNewRefusal() {
    const refusal = this.#instance?.refusal();
    if (refusal === this.#reportedRefusal) return;
    this.#reportedRefusal = refusal;
    if (refusal) report(this.#element, refusal);
  }
}
