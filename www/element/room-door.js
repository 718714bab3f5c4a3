// Fetches the network's code when the wasm first asks for a room, and keeps at most one room open.

import { loadPart } from "./parts.js";

/** @import Room, { Listener, Terms } from "../link/room.js" */

export class RoomDoor {
  /** @type {Room | undefined} */
  #room;
  /** Each opening and closing counts, so that an opening can tell that it is no longer wanted. */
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
