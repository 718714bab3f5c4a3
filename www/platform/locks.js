// Uses Web Locks to tell a saved game that another tab is playing from an abandoned one. Not every page has Web Locks.

/** The time to allow a closing page to release its lock. */
const HANDOVER_MS = 700;

export class Locks {
  /**
   * The release function of each lock that is held or requested.
   * @type {Map<string, () => void>}
   */
  #releases = new Map();

  /**
   * Requests a game's lock, and resolves to whether the game was free. Without Web Locks, every game counts as free.
   * @param {string} name
   * @param {boolean} patient whether to wait for a page that is closing
   * @returns {Promise<boolean>}
   */
  take(name, patient) {
    const options = patient ? { signal: AbortSignal.timeout(HANDOVER_MS) } : { ifAvailable: true };
    return this.#request(name, options);
  }

  /**
   * Keeps this lock, and releases every other.
   * @param {string | undefined} name
   */
  hold(name) {
    for (const [other, release] of this.#releases) {
      if (other !== name) release();
    }
    if (name && !this.#releases.has(name)) this.#request(name, {});
  }

  /**
   * @param {string} name
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  #request(name, options) {
    const released = this.#untilReleased(name);
    if (!navigator.locks) return Promise.resolve(true);

    return new Promise((resolve) => {
      const request = navigator.locks.request(name, options, (lock) => {
        resolve(Boolean(lock));
        // The browser holds the lock until the promise that this callback returns has settled.
        return lock ? released : undefined;
      });
      // A SecurityError means that this page may not use locks, so the game counts as free. After any other error, such
      // as a timeout, it counts as taken.
      request.catch((error) => resolve(error.name === "SecurityError"));
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<void>}
   */
  #untilReleased(name) {
    return new Promise((resolve) => {
      this.#releases.set(name, () => {
        this.#releases.delete(name);
        resolve();
      });
    });
  }
}
