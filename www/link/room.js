// Connects this browser to the others that opened the same invitation. Fetched only when a player invites or joins.

import { Channel } from "./channel.js";
import { defaultRelays, introduce } from "./introduction.js";
import { drawQrCode } from "./qr-code.js";
import { Relay } from "./relay.js";

/** @typedef {"relay" | "seen" | "joined" | "parted" | "policy" | "insecure" | "configuration" | "unloaded"} RoomNews */

/**
 * @typedef {object} Terms
 * @property {string} secret
 * @property {string} link
 * @property {string[]} relays empty for the default ones
 * @property {string | undefined} rtc
 */

/**
 * @typedef {object} Listener
 * @property {(news: RoomNews, peer: number) => void} hearOfRoom
 * @property {(peer: number, packet: Uint8Array) => void} hearPacket
 * @property {(path: string) => void} showQrCode
 */

const MAX_PEERS = 8;
/** The longest link to show as a QR code. A longer one would be too fine for a camera. */
const LONGEST_QR_LINK = 1000;

export default class Room {
  #listener;
  #closing = new AbortController();
  /** @type {Relay[]} */
  #relays = [];
  /** @type {ReturnType<typeof introduce> | undefined} */
  #trystero;
  /**
   * The peers, by Trystero's id. The wasm knows each by a number that is never reused.
   * @type {Map<string, { number: number, channel: Channel }>}
   */
  #peers = new Map();
  #lastNumber = 0;

  /**
   * @param {Terms} terms
   * @param {Listener} listener
   */
  constructor({ secret, link, relays, rtc }, listener) {
    this.#listener = listener;
    if (link.length <= LONGEST_QR_LINK) listener.showQrCode(drawQrCode(link));
    // The page's `rtc` replaces the public STUN servers, even if it names no server.
    const rtcConfig = rtc === undefined ? undefined : { iceServers: [], ...JSON.parse(rtc) };
    const obstacle = findObstacle(rtcConfig);
    if (obstacle) {
      this.#tell(obstacle);
      return;
    }
    this.#openRelays(relays.length > 0 ? relays : defaultRelays());
    this.#trystero = introduce({ secret, relays: this.#relays, rtcConfig }, () => this.#tell("seen"));
    this.#trystero.onPeerJoin = (id) => this.#add(id);
    this.#trystero.onPeerLeave = (id) => this.#remove(id);
  }

  /** @type {(peer: number, packet: Uint8Array<ArrayBuffer>) => void} */
  send(peer, packet) {
    for (const { number, channel } of this.#peers.values()) {
      if (number === peer) channel.send(packet);
    }
  }

  /** @param {number} peer */
  disconnect(peer) {
    for (const [id, { number }] of this.#peers) {
      if (number !== peer) continue;
      this.#trystero?.getPeers()[id]?.close();
      this.#remove(id);
    }
  }

  async close() {
    this.#closing.abort();
    for (const relay of this.#relays) relay.close();
    const connections = Object.values(this.#trystero?.getPeers() ?? {});
    await this.#trystero?.leave();
    // Trystero would keep them for another room.
    for (const connection of connections) connection.close();
  }

  /** @param {string[]} addresses */
  #openRelays(addresses) {
    const { signal } = this.#closing;
    let hasRelay = false;
    const noteRefusal = () => hasRelay || this.#tell("policy");
    const noteOpen = () => {
      hasRelay = true;
      this.#tell("relay");
    };
    document.addEventListener(
      "securitypolicyviolation",
      ({ blockedURI }) => blockedURI.startsWith("ws") && noteRefusal(),
      { signal },
    );
    for (const address of addresses) {
      try {
        this.#relays.push(new Relay(address, noteOpen));
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        noteRefusal();
      }
    }

    const reconnect = () => {
      if (!document.hidden) for (const relay of this.#relays) relay.connect();
    };
    document.addEventListener("visibilitychange", reconnect, { signal });
    addEventListener("online", reconnect, { signal });
  }

  /** @param {string} id */
  #add(id) {
    this.#remove(id);
    const connection = this.#trystero?.getPeers()[id];
    if (!connection) return;
    if (this.#peers.size === MAX_PEERS) {
      connection.close();
      return;
    }
    this.#lastNumber += 1;
    const number = this.#lastNumber;
    const onPacket = (/** @type {Uint8Array} */ packet) =>
      this.#closing.signal.aborted || this.#listener.hearPacket(number, packet);
    this.#peers.set(id, { number, channel: new Channel(connection, onPacket) });
    this.#tell("joined", number);
  }

  /** @param {string} id */
  #remove(id) {
    const peer = this.#peers.get(id);
    if (!peer) return;
    peer.channel.close();
    this.#peers.delete(id);
    this.#tell("parted", peer.number);
  }

  /**
   * @param {RoomNews} news
   * @param {number} [peer]
   */
  #tell(news, peer = 0) {
    if (!this.#closing.signal.aborted) this.#listener.hearOfRoom(news, peer);
  }
}

/**
 * @param {RTCConfiguration | undefined} rtcConfig
 * @returns {RoomNews | undefined}
 */
function findObstacle(rtcConfig) {
  if (!isSecureContext) return "insecure";
  if (typeof RTCPeerConnection !== "function") return "policy";
  try {
    new RTCPeerConnection(rtcConfig).close();
    return undefined;
  } catch {
    return rtcConfig ? "configuration" : "policy";
  }
}
