// A stand-in for a public Nostr relay. Like strfry, it stores ephemeral events and refuses old ones. Like khatru and
// nostream, it limits the rate. It always takes a moment to answer, and a test can make it slower or make it refuse.

import { EventUtils } from "@nostr-relay/common";
import { once } from "node:events";
import { WebSocketServer } from "ws";

/** @import { Event } from "@nostr-relay/common" */
/** @import { WebSocket } from "ws" */

/** @typedef {{ kinds: number[], since: number, limit?: number, "#x": string[] }} Filter */
/** @typedef {{ burst: number, refill: number, everyMs: number }} RateLimit */

const STORED_FOR_S = 300;
const OLDEST_S = 60;
const NEWEST_S = 900;

/** @type {RateLimit} */
export const KHATRU = { burst: 10, refill: 2, everyMs: 180_000 };
/** @type {RateLimit} */
const NOSTREAM = { burst: 720, refill: 720, everyMs: 3_600_000 };

const nowInSeconds = () => Date.now() / 1000;

/** @type {(filter: Filter, event: Event) => boolean} */
const matches = (filter, { kind, created_at: date, tags }) =>
  filter.kinds.includes(kind) && date >= filter.since && tags.some(([, topic]) => filter["#x"].includes(topic));

/**
 * Returns a function that says whether a client may publish one more event. Real relays count by IP address. Here all
 * clients share one, so it counts by key.
 * @param {RateLimit} limit
 */
function rateLimiter({ burst, refill, everyMs }) {
  /** @type {Map<string, { tokens: number, refilledAt: number }>} */
  const buckets = new Map();
  return (/** @type {string} */ key) => {
    const bucket = buckets.get(key) ?? { tokens: burst, refilledAt: Date.now() };
    const refills = Math.floor((Date.now() - bucket.refilledAt) / everyMs);
    const tokens = Math.min(burst, bucket.tokens + refills * refill);
    buckets.set(key, { tokens: Math.max(0, tokens - 1), refilledAt: bucket.refilledAt + refills * everyMs });
    return tokens > 0;
  };
}

/** @param {{ rateLimit?: RateLimit }} [options] */
export async function startRelay({ rateLimit = NOSTREAM } = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const mayPublish = rateLimiter(rateLimit);
  /** @type {Map<WebSocket, Map<string, Filter>>} */
  const subscriptions = new Map();
  /** @type {Event[]} */
  const stored = [];
  const relay = {
    address: `ws://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`,
    delayMs: 20,
    /** If set, the reason with which every event is refused. */
    eventRefusal: "",
    /** If set, the reason with which every subscription is closed. */
    subscriptionRefusal: "",
    /** Every event that was sent to it, refused ones too. @type {Event[]} */
    received: [],
    clientCount: () => server.clients.size,
    dropSockets: () => server.clients.forEach((socket) => socket.terminate()),
    /** @param {string} text */
    broadcast: (text) => server.clients.forEach((socket) => socket.send(text)),
    close() {
      relay.dropSockets();
      server.close();
    },
  };

  /** @type {(socket: WebSocket, ...message: unknown[]) => void} */
  const send = (socket, ...message) =>
    void setTimeout(() => socket.send(JSON.stringify(message)), relay.delayMs).unref();

  /** @param {Event} event */
  const refusalOf = (event) => {
    const age = nowInSeconds() - event.created_at;
    if (age > OLDEST_S) return "invalid: ephemeral event expired";
    if (-age > NEWEST_S) return "invalid: created_at too late";
    if (!mayPublish(event.pubkey)) return "rate-limited: slow down, please";
    return relay.eventRefusal || (EventUtils.validate(event) ?? "");
  };

  /** @type {(socket: WebSocket, event: Event) => void} */
  const publish = (socket, event) => {
    relay.received.push(event);
    const refusal = refusalOf(event);
    send(socket, "OK", event.id, !refusal, refusal);
    if (refusal) return;
    stored.push(event);
    for (const [client, filters] of subscriptions) {
      for (const [id, filter] of filters) if (matches(filter, event)) send(client, "EVENT", id, event);
    }
  };

  /** @type {(socket: WebSocket, id: string, filter: Filter) => void} */
  const subscribe = (socket, id, filter) => {
    if (relay.subscriptionRefusal) return send(socket, "CLOSED", id, relay.subscriptionRefusal);
    subscriptions.get(socket)?.set(id, filter);
    // Some relays answer a limit of 0 with nothing, not even EOSE.
    if (filter.limit === 0) return;
    const isKept = (/** @type {Event} */ event) => nowInSeconds() - event.created_at < STORED_FOR_S;
    for (const event of stored.filter(isKept)) if (matches(filter, event)) send(socket, "EVENT", id, event);
    send(socket, "EOSE", id);
  };

  server.on("connection", (socket) => {
    subscriptions.set(socket, new Map());
    socket.on("close", () => subscriptions.delete(socket));
    socket.on("message", (data) => {
      const [type, first, second] = JSON.parse(String(data));
      if (type === "EVENT") publish(socket, first);
      if (type === "REQ") subscribe(socket, first, second);
      if (type === "CLOSE") subscriptions.get(socket)?.delete(first);
    });
  });
  return relay;
}
