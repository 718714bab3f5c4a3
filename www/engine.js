// The game's rules for scripts, with no DOM. engine.d.ts has the public types.

import { loadLight } from "./engine/load.js";
import { optionTexts } from "./engine/options.js";
import { withRefusalInWords } from "./engine/refusal.js";
import words from "./generated/engine-words.js";

/** @import { Sandbox } from "./chagok-light.js" */

const USUAL_CANDIDATES = 3;

class Game {
  #options;
  #sandbox;
  /**
   * The actions so far. The bot is in a wasm of its own, and the game moves there by playing them again.
   * @type {string[] | undefined}
   */
  #actionsBeforeBot = [];

  /**
   * @param {string[]} options
   * @param {Sandbox} sandbox
   */
  constructor(options, sandbox) {
    this.#options = options;
    this.#sandbox = sandbox;
  }

  get state() {
    return this.#sandbox.state();
  }

  /** @param {string} name */
  act(name) {
    const step = withRefusalInWords(words, () => this.#sandbox.act(String(name)));
    if (step.changed) this.#actionsBeforeBot?.push(step.action);
    return step;
  }

  hint() {
    return this.#askBot((sandbox) => sandbox.hint());
  }

  candidates(count = USUAL_CANDIDATES) {
    return this.#askBot((sandbox) => sandbox.candidates(String(count)));
  }

  /**
   * Answers for the position at the time of the call, even if the game is played on while the bot is fetched.
   * @template T
   * @param {(sandbox: Sandbox) => T} ask
   */
  async #askBot(ask) {
    const actions = this.#actionsBeforeBot;
    if (!actions) return withRefusalInWords(words, () => ask(this.#sandbox));
    const played = actions.length;
    const sandbox = new (await loadLight({ withBot: true })).Sandbox(this.#options);
    for (const action of actions.slice(0, played)) sandbox.act(action);
    const answer = withRefusalInWords(words, () => ask(sandbox));
    if (this.#actionsBeforeBot) {
      for (const action of actions.slice(played)) sandbox.act(action);
      this.#sandbox.free();
      this.#sandbox = sandbox;
      this.#actionsBeforeBot = undefined;
    }
    return answer;
  }
}

/** @param {unknown} options */
export async function createGame(options = {}) {
  const texts = optionTexts(options, ["rules", "seed", "board", "queue", "hold", "level"]);
  const { Sandbox } = await loadLight({ withBot: false });
  return new Game(
    texts,
    withRefusalInWords(words, () => new Sandbox(texts)),
  );
}

/** @param {unknown} options */
export async function deal(options = {}) {
  const texts = optionTexts(options, ["rules", "seed", "queue", "count"]);
  const light = await loadLight({ withBot: false });
  return withRefusalInWords(words, () => light.deal(texts));
}
