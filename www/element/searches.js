/**
 * @typedef {object} Search
 * @property {(answer: unknown) => void} onAnswer
 * @property {((share: number) => void) | undefined} onProgress
 * @property {unknown} answerSoFar the result if the game closes before the search ends
 */

/**
 * The pending calls of `solve()`, `survey()` and `standings()`. The wasm works on them in slices, and answers each by
 * its ticket number.
 */
export class Searches {
  /** @type {Map<number, Search>} */
  #waiting = new Map();
  #nextTicket = 0;

  /**
   * @param {(ticket: number) => void} begin
   * @param {Partial<Search>} [options]
   */
  start(begin, { onProgress, answerSoFar = { status: "gave-up", actions: [] } } = {}) {
    const ticket = this.#nextTicket;
    this.#nextTicket += 1;
    return new Promise((onAnswer) => {
      this.#waiting.set(ticket, { onAnswer, onProgress, answerSoFar });
      begin(ticket);
    });
  }

  /**
   * @param {number} ticket
   * @param {unknown} answerSoFar
   * @param {number} percent
   */
  noteProgress(ticket, answerSoFar, percent) {
    const search = this.#waiting.get(ticket);
    if (!search) return;
    search.answerSoFar = answerSoFar;
    // Deferred, so that an exception in the page's callback cannot unwind through the wasm.
    queueMicrotask(() => search.onProgress?.(percent / 100));
  }

  /**
   * @param {number} ticket
   * @param {unknown} answer
   */
  finish(ticket, answer) {
    this.#waiting.get(ticket)?.onAnswer(answer);
    this.#waiting.delete(ticket);
  }

  giveUpAll() {
    for (const [ticket, { answerSoFar }] of this.#waiting) this.finish(ticket, answerSoFar);
  }
}
