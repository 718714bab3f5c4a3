// Names the default relays, and keeps Trystero's sockets open only while a room is.

import { getRelaySockets, pauseRelayReconnection, resumeRelayReconnection } from "@trystero-p2p/nostr";
import { relayNews } from "./relay-socket.js";

/** @import { RelaySocket, RelayState } from "./relay-socket.js" */

/** Both friends must share one, so a later release should keep most of these. docs/hosting.md lists them. */
export const DEFAULT_RELAYS = [
  "wss://relay.hackshed.dev",
  "wss://nostrcity-club.fly.dev",
  "wss://relay.aarpia.com",
  "wss://cdn.satellite.earth",
  "wss://nostr.red5d.dev",
  "wss://relay.agentry.com",
];

/**
 * Of several relays' states, the player is told the first in this list.
 * @type {RelayState[]}
 */
const BY_PRIORITY = ["relay", "slow-relay", "wrong-clock", "rate-limited", "refused", "no-relay"];

let roomCount = 0;

const allSockets = () => /** @type {RelaySocket[]} */ (Object.values(getRelaySockets()));

// Trystero may have been waiting to reconnect when the last room closed.
relayNews.addEventListener("socket", (event) => {
  if (roomCount === 0) /** @type {CustomEvent<RelaySocket>} */ (event).detail.close();
});

/**
 * Reports the relays' state, and each event from another browser, until the signal is aborted.
 * @param {(news: RelayState | "seen") => void} tell
 * @param {AbortSignal} signal
 */
export function useRelays(tell, signal) {
  roomCount += 1;
  resumeRelayReconnection();
  signal.addEventListener("abort", () => {
    roomCount -= 1;
    if (roomCount > 0) return;
    pauseRelayReconnection();
    for (const socket of allSockets()) socket.close();
  });

  /** @type {RelayState | undefined} */
  let told;
  const tellState = () => {
    const states = allSockets().map((socket) => socket.state);
    const state = BY_PRIORITY.find((state) => states.includes(state));
    if (state && state !== told) tell(state);
    told = state;
  };
  relayNews.addEventListener("state", tellState, { signal });
  relayNews.addEventListener("seen", () => tell("seen"), { signal });
  document.addEventListener("visibilitychange", renewSockets(), { signal });
}

/** Returns a listener that reconnects after a long absence, since iOS silently drops the sockets of a hidden page. */
function renewSockets() {
  const longAbsenceMs = 20_000;
  let hiddenAt = Infinity;
  return () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > longAbsenceMs) for (const socket of allSockets()) socket.close();
  };
}
