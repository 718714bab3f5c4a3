// Connects this browser to the others that opened the same invitation. Fetched only when a player invites or joins.

import { joinRoom } from "@trystero-p2p/nostr";
import { Channel } from "./channel.js";
import drawQrCode from "./qr-code.js";
import { DEFAULT_RELAYS, useRelays } from "./relays.js";

/** @typedef {"policy" | "insecure" | "configuration" | "unloaded" | "no-direct-link"} Obstacle */
/** @typedef {import("./relay-socket.js").RelayState | Obstacle | "seen" | "joined" | "parted"} RoomNews */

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
/** The limit for Trystero's own channel, which carries only its handshake. The game's packets use channel.js. */
const MAX_RECEIVE_BYTES = 65_536;
/** The wait after `beforeunload` before a page that is still there joins again. */
const REJOIN_MS = 500;
/** The longest link to show as a QR code. A longer one would be too fine for a camera. */
const LONGEST_QR_LINK = 1000;

export default class Room {
  #listener;
  #closing = new AbortController();
  /** @type {ReturnType<typeof joinRoom> | undefined} */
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
    const { signal } = this.#closing;
    useRelays((news) => this.#tell(news), signal);
    document.addEventListener(
      "securitypolicyviolation",
      ({ blockedURI }) => blockedURI.startsWith("ws") && this.#tell("policy"),
      { signal },
    );
    // Browsers throw for an insecure socket on a secure page, and that must not cost the other relays.
    const urls = (relays.length > 0 ? relays : DEFAULT_RELAYS).filter(isAllowed);
    if (urls.length === 0) {
      this.#tell("policy");
      return;
    }
    const join = () => signal.aborted || this.#join(secret, urls, rtcConfig);
    join();
    // Trystero leaves on this event, which a mailto: link or a download also fires.
    addEventListener("beforeunload", () => setTimeout(join, REJOIN_MS), { signal });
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
    const connections = Object.values(this.#trystero?.getPeers() ?? {});
    await this.#trystero?.leave();
    // Trystero would keep them for another room.
    for (const connection of connections) connection.close();
  }

  /** @type {(secret: string, urls: string[], rtcConfig: RTCConfiguration | undefined) => void} */
  #join(secret, urls, rtcConfig) {
    for (const id of this.#peers.keys()) this.#remove(id);
    const config = {
      appId: "chagok",
      password: secret,
      rtcConfig,
      maxReceiveBytes: MAX_RECEIVE_BYTES,
      relayConfig: { urls, manualReconnection: true },
      // One event for the whole offer. One for each candidate would use up a strict relay's allowance.
      trickleIce: false,
    };
    this.#trystero = joinRoom(config, secret, {
      onJoinError: ({ error }) => error.startsWith("could not connect") && this.#tell("no-direct-link"),
    });
    this.#trystero.onPeerJoin = (id) => this.#add(id);
    this.#trystero.onPeerLeave = (id) => this.#remove(id);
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

/** @param {string} address */
function isAllowed(address) {
  try {
    const { protocol, hostname, hash } = new URL(address);
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
    return !hash && (protocol === "wss:" || location.protocol !== "https:" || isLocal);
  } catch {
    return false;
  }
}
