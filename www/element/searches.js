/** `solve()` and `survey()` run in the wasm in slices. Each has a ticket, by which its answer finds its promise. */
export class Searches {
  /** @type {Map<number, (answer: unknown) => void>} */
  #waiting = new Map();
  #nextTicket = 0;

  /** @param {(ticket: number) => void} begin */
  start(begin) {
    return new Promise((resolve) => begin(this.ticketFor(resolve)));
  }

  /** @param {(answer: unknown) => void} onAnswer */
  ticketFor(onAnswer) {
    const ticket = this.#nextTicket;
    this.#nextTicket += 1;
    this.#waiting.set(ticket, onAnswer);
    return ticket;
  }

  /**
   * @param {number} ticket
   * @param {unknown} answer
   */
  finish(ticket, answer) {
    this.#waiting.get(ticket)?.(answer);
    this.#waiting.delete(ticket);
  }

  giveUpAll() {
    for (const ticket of this.#waiting.keys()) this.finish(ticket, { status: "gave-up", actions: [] });
  }
}
