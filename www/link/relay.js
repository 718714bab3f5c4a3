// A client for one Nostr relay, through which two browsers find each other. No game data passes through a relay.

import { createEvent, subscribe } from "@trystero-p2p/nostr";

/** How far back a subscription starts. Trystero's would start now, and miss a friend whose clock is behind. */
const CLOCK_ALLOWANCE_S = 600;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A size limit far above any WebRTC offer. */
const LONGEST_MESSAGE = 65_536;

export class Relay {
  #address;
  #onOpen;
  /** @type {WebSocket | undefined} */
  #socket;
  /**
   * The listener for each topic. A topic is also the id of its subscription.
   * @type {Map<string, (content: string) => void>}
   */
  #listeners = new Map();
  #retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  /** @type {[topic: string, content: string] | undefined} */
  #announcement;

  /**
   * Connects to the relay. Throws if the browser refuses the address outright.
   * @param {string} address
   * @param {() => void} onOpen
   */
  constructor(address, onOpen) {
    this.#address = address;
    this.#onOpen = onOpen;
    this.connect();
  }

  /** Opens a new socket even if the old one seems open, since iOS silently drops the sockets of a hidden page. */
  connect() {
    this.close();
    const socket = new WebSocket(this.#address);
    socket.onopen = () => this.#begin();
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => {
      this.#retry = setTimeout(() => this.connect(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    };
    this.#socket = socket;
  }

  close() {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
  }

  /**
   * Subscribes to a topic, and returns a function that removes the listener.
   * @param {string} topic
   * @param {(content: string) => void} listener
   */
  listen(topic, listener) {
    this.#listeners.set(topic, listener);
    this.#subscribe(topic);
    return () => void this.#listeners.delete(topic);
  }

  /**
   * Publishes an announcement now, and again whenever the socket opens.
   * @param {string} topic
   * @param {string} content
   */
  announce(topic, content) {
    this.#announcement = [topic, content];
    // The nonce makes each event new, since a relay drops one that it has seen before.
    return this.publish(topic, JSON.stringify({ ...JSON.parse(content), nonce: crypto.randomUUID() }));
  }

  /**
   * @param {string} topic
   * @param {string} content
   */
  async publish(topic, content) {
    if (this.#isOpen) this.#send(await createEvent(topic, content));
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #begin() {
    this.#onOpen();
    for (const topic of this.#listeners.keys()) this.#subscribe(topic);
    if (this.#announcement) this.announce(...this.#announcement);
  }

  /** @param {string} topic */
  #subscribe(topic) {
    const [kind, id, filter] = JSON.parse(subscribe(topic, topic));
    this.#send(JSON.stringify([kind, id, { ...filter, since: filter.since - CLOCK_ALLOWANCE_S }]));
  }

  /** @param {string} text */
  #send(text) {
    if (this.#isOpen) this.#socket?.send(text);
  }

  /** @param {unknown} data */
  #hear(data) {
    const [kind, topic, event] = parseList(data);
    if (kind === "EOSE") this.#retryMs = FIRST_RETRY_MS;
    if (kind === "EVENT" && typeof event?.content === "string") this.#listeners.get(topic)?.(event.content);
  }
}

/**
 * Parses a relay's message. A relay is not trusted, so anything malformed gives an empty list.
 * @param {unknown} data
 */
function parseList(data) {
  try {
    const message = typeof data === "string" && data.length <= LONGEST_MESSAGE ? JSON.parse(data) : [];
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
