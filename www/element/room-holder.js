// Opens and closes the room for a match by link, at most one at a time. Fetches the network code on first use.

import { loadPart } from "./parts.js";

/** @import Room, { Listener, Terms } from "../link/room.js" */

export class RoomHolder {
  /** @type {Room | undefined} */
  #room;
  /** The number of opens and closes so far, by which a pending open can tell that it is no longer wanted. */
  #turn = 0;

  /**
   * @param {Terms} terms
   * @param {Listener} listener
   */
  async open(terms, listener) {
    const closing = this.close();
    const turn = this.#turn;
    const [part] = await Promise.all([loadPart("link").catch(() => undefined), closing]);
    if (turn !== this.#turn) return;
    if (part) {
      this.#room = new /** @type {typeof Room} */ (part)(terms, listener);
    } else {
      listener.hearOfRoom("unloaded", 0);
    }
  }

  /** @type {Room["send"]} */
  send(peer, packet) {
    this.#room?.send(peer, packet);
  }

  /** @param {number} peer */
  disconnect(peer) {
    this.#room?.disconnect(peer);
  }

  close() {
    this.#turn += 1;
    const closing = this.#room?.close();
    this.#room = undefined;
    return closing;
  }
}
