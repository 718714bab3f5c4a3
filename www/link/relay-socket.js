// The WebSocket that Trystero's Nostr client gets. The build puts it in place of the browser's own.
//
// Trystero speaks to the relays, backs off and reconnects, but reports nothing. This socket listens in, so that the
// player can be told why nobody comes. It also corrects two things that Trystero sends.

/** @typedef {"relay" | "no-relay" | "slow-relay" | "refused" | "rate-limited" | "wrong-clock"} RelayState */

/** How far back a subscription starts. Trystero's starts now, and would miss a friend whose clock is behind ours. */
const CLOCK_ALLOWANCE_S = 600;
/** Trystero announces five times in a burst. With this gap three get through, which strict relays can bear. */
const ANNOUNCEMENT_GAP_MS = 2000;
/** A handshake crosses a relay four times, and fails if each answer takes much longer than this. */
const SLOW_MS = 4000;
/** A size limit far above any WebRTC offer. */
const LONGEST_MESSAGE = 65_536;

/** Receives `socket` for each new socket, `state` when one's state may have changed, and `seen` for a stranger's event. */
export const relayNews = new EventTarget();

export class RelaySocket extends globalThis.WebSocket {
  #hasAnswered = false;
  #isSlow = false;
  /** @type {RelayState | undefined} */
  #eventRefusal;
  /** @type {RelayState | undefined} */
  #subscriptionRefusal;
  /** When the oldest message that has had no answer was sent. @type {number | undefined} */
  #askedAt;
  #announcedAt = -Infinity;
  #ownKey = "";

  /** @param {string} address */
  constructor(address) {
    super(address);
    this.addEventListener("message", (event) => this.#hear(event));
    for (const type of ["open", "close"]) this.addEventListener(type, tellState);
    relayNews.dispatchEvent(new CustomEvent("socket", { detail: this }));
  }

  /** @returns {RelayState} */
  get state() {
    // A refusal outlasts the connection, since Trystero closes one that will never serve.
    const refusal = this.#eventRefusal ?? this.#subscriptionRefusal;
    if (refusal) return refusal;
    if (this.readyState !== this.OPEN) return "no-relay";
    return this.#hasAnswered && !this.#isSlow ? "relay" : "slow-relay";
  }

  /** @param {string} text */
  send(text) {
    const message = JSON.parse(text);
    const [type, event, filter] = message;
    if (type === "REQ") {
      // Some relays store ephemeral events. Without the limit they would replay offers that have long expired.
      Object.assign(filter, { since: filter.since - CLOCK_ALLOWANCE_S, limit: 0 });
      this.#subscriptionRefusal = undefined;
    } else if (type === "EVENT") {
      if (this.#isNeedlessAnnouncement(event.content)) return;
      this.#ownKey = event.pubkey;
      this.#askedAt ??= performance.now();
    }
    super.send(JSON.stringify(message));
  }

  /** @param {string} content */
  #isNeedlessAnnouncement(content) {
    if (!("nonce" in JSON.parse(content))) return false;
    if (performance.now() - this.#announcedAt < ANNOUNCEMENT_GAP_MS) return true;
    this.#announcedAt = performance.now();
    return false;
  }

  /** @param {MessageEvent} message */
  #hear(message) {
    const [type, , value, reason] = parseList(message.data);
    if (type === "OK") {
      this.#isSlow = performance.now() - (this.#askedAt ?? Infinity) > SLOW_MS;
      this.#askedAt = undefined;
      this.#eventRefusal = value === true || /^duplicate:/.test(reason) ? undefined : refusalFor(reason);
    } else if (type === "CLOSED") {
      this.#subscriptionRefusal = refusalFor(value);
    } else if (type === "EVENT" && Array.isArray(value?.tags) && value.tags.every(Array.isArray)) {
      if (value.pubkey !== this.#ownKey) relayNews.dispatchEvent(new Event("seen"));
    } else if (type !== "EOSE") {
      // Trystero would throw on what it cannot read.
      message.stopImmediatePropagation();
      return;
    }
    this.#hasAnswered ||= type !== "EOSE";
    tellState();
  }
}

export { RelaySocket as WebSocket };

function tellState() {
  relayNews.dispatchEvent(new Event("state"));
}

/**
 * @param {unknown} reason a relay's own words
 * @returns {RelayState}
 */
function refusalFor(reason) {
  if (/^rate-limited:/.test(String(reason))) return "rate-limited";
  return /^invalid:.*(expired|created_at|creation date|too (old|early|late)|future)/.test(String(reason))
    ? "wrong-clock"
    : "refused";
}

/**
 * Parses a relay's message. A relay is not trusted, so anything but a list of plain values and an event is empty.
 * @param {unknown} data
 * @returns {any[]}
 */
function parseList(data) {
  try {
    const message = typeof data === "string" && data.length <= LONGEST_MESSAGE ? JSON.parse(data) : [];
    return Array.isArray(message) && typeof (message[3] ?? "") === "string" ? message : [];
  } catch {
    return [];
  }
}
