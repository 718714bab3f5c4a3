import { markHandled } from "./mark-handled.js";

/** This is the promise behind `ready`. It is pending again from each change of attributes until storage has answered. */
export class Readiness {
  promise = Promise.resolve();
  /** @type {{ resolve: () => void, reject: (error: Error) => void } | undefined} */
  #pending;

  constructor() {
    this.reopen();
  }

  /** Whoever is waiting already goes on waiting for the same promise. */
  reopen() {
    if (this.#pending) return;
    this.promise = new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
    });
    markHandled(this.promise);
  }

  /** @param {string} [refusal] the sentence about a bad attribute, if there is one */
  settle(refusal) {
    if (refusal) {
      this.#pending?.reject(new Error(refusal));
    } else {
      this.#pending?.resolve();
    }
    this.#pending = undefined;
  }
}
