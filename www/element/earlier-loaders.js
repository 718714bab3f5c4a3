// A browser may have cached the loader of an earlier release, which then fetches this runtime. These mounts answer to
// the names that such a loader calls.

import { GameMount } from "./game-mount.js";

/** @import { Instance } from "../chagok.js" */

/** The loader of the first release calls each method by its name, and hands `solve` a callback. */
export class FirstReleaseMount extends GameMount {
  get game() {
    return this.runningGame();
  }

  get gameToStart() {
    const game = this.runningGame({ needsRuleFile: true });
    if (!game) return undefined;
    return {
      start: () => game.start(),
      /** @param {(verdict: unknown) => void} resolve */
      solve: (resolve) => game.solve(this.searches.ticketFor(resolve)),
    };
  }
}

/** The loader of the second release makes every call through `call`. */
export class SecondReleaseMount extends GameMount {
  get game() {
    return this.runningGame() && this;
  }

  get gameToStart() {
    return this.runningGame({ needsRuleFile: true }) && this;
  }

  /** @param {(verdict: unknown) => void} resolve */
  ticketFor(resolve) {
    return this.searches.ticketFor(resolve);
  }

  /**
   * @param {keyof Instance} name
   * @param {unknown[]} values
   */
  call(name, ...values) {
    return (this.instance && Reflect.apply(this.instance[name], this.instance, values)) ?? null;
  }
}
