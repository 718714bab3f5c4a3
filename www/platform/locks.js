// Web Locks tell a saved game that another tab is playing from one that was left. Not every page has them.

/** A page that is closing lets go of its lock within this time. */
const PATIENCE_MS = 700;

export class Locks {
  /** What releases each lock that is held or asked for. @type {Map<string, () => void>} */
  #releases = new Map();

  /**
   * Resolves to whether the game is free. Where there are no locks, every game is.
   * @param {string} name
   * @param {boolean} patient
   * @returns {Promise<boolean>}
   */
  take(name, patient) {
    return this.#request(name, patient ? { signal: AbortSignal.timeout(PATIENCE_MS) } : { ifAvailable: true });
  }

  /** Keeps this lock, and no other. @param {string | null} name */
  hold(name) {
    for (const [other, release] of this.#releases) if (other !== name) release();
    if (name && !this.#releases.has(name)) this.#request(name, {});
  }

  /**
   * @param {string} name
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  #request(name, options) {
    const released = new Promise((resolve) => this.#releases.set(name, () => resolve(this.#releases.delete(name))));
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(true);
      navigator.locks
        .request(name, options, (lock) => (resolve(Boolean(lock)), lock && released))
        .catch((error) => resolve(error.name === "SecurityError"));
    });
  }
}
