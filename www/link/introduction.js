// Uses Trystero to connect the browsers that know the same secret. Its messages go through our own client, relay.js.

import { createTopicStrategy, getRelays, selfId } from "@trystero-p2p/core";
import { defaultRelayUrls } from "@trystero-p2p/nostr";

/** @import { Relay } from "./relay.js" */

const APP_ID = "chagok";
const DEFAULT_RELAY_COUNT = 5;
const ANNOUNCE_ALONE_MS = 5000;
const ANNOUNCE_MS = 60_000;
/** The limit for Trystero's own channel, which carries only its handshake. The game's packets use channel.js. */
const MAX_RECEIVE_BYTES = 65_536;

/** Picks the default relays from Trystero's list. Every copy of one release picks the same ones. */
export const defaultRelays = () => getRelays({ appId: APP_ID }, defaultRelayUrls, DEFAULT_RELAY_COUNT, true);

/**
 * Joins the Trystero room that the secret names, and returns it.
 * @param {object} terms
 * @param {string} terms.secret
 * @param {Relay[]} terms.relays
 * @param {RTCConfiguration | undefined} terms.rtcConfig
 * @param {() => void} onSomeoneSeen
 */
export function introduce({ secret, relays, rtcConfig }, onSomeoneSeen) {
  /** @returns {boolean} */
  const isAlone = () => Object.keys(room.getPeers()).length === 0;
  const joinRoom = createTopicStrategy({
    init: () => relays,
    /** @param {Relay} relay */
    subscribeTopic: (relay, topic, onMessage) =>
      relay.listen(topic, (content) => {
        if (!content.includes(`"peerId":"${selfId}"`)) onSomeoneSeen();
        // Anyone may write to a relay, and Trystero rejects what it cannot read.
        Promise.resolve(onMessage(topic, content)).catch((error) => console.warn("Chagok:", error));
      }),
    /** @param {Relay} relay */
    async publishTopic(relay, topic, message, { kind }) {
      const content = typeof message === "string" ? message : JSON.stringify(message);
      if (kind !== "announce") return relay.publish(topic, content);
      await relay.announce(topic, content);
      return { nextAnnounceMs: isAlone() ? ANNOUNCE_ALONE_MS : ANNOUNCE_MS };
    },
  });
  const room = joinRoom({ appId: APP_ID, password: secret, rtcConfig, maxReceiveBytes: MAX_RECEIVE_BYTES }, secret);
  return room;
}
