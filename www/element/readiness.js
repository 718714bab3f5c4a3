import { markHandled } from "./mark-handled.js";

/** The promise behind `ready`. Each change of attributes makes it pending again until storage has answered. */
export class Readiness {
  promise = Promise.resolve();
  /** @type {{ resolve: () => void, reject: (error: Error) => void } | undefined} */
  #pending;

  constructor() {
    this.reopen();
  }

  /** Makes the promise pending. One that is still pending is kept, so that its callers go on waiting. */
  reopen() {
    if (this.#pending) return;
    this.promise = new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
    });
    markHandled(this.promise);
  }

  /** @param {string} [refusal] the message about a bad attribute, if there is one */
  settle(refusal) {
    if (refusal) {
      this.#pending?.reject(new Error(refusal));
    } else {
      this.#pending?.resolve();
    }
    this.#pending = undefined;
  }
}
