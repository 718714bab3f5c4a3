// Starts a local TURN server for the tests and benchmarks of a match by link, which run with no other network.

import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { networkInterfaces, tmpdir } from "node:os";
import { LAUNCH } from "./chromium.js";

/** @import { Socket } from "node:dgram" */

const LOOPBACK = "127.0.0.1";
const TURN_USER = { username: "chagok", credential: "secret" };

export const LINK_LAUNCH = {
  ...LAUNCH,
  args: [
    ...LAUNCH.args,
    "--allow-loopback-in-peer-connection",
    `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}, EXCLUDE localhost`,
  ],
};

/** Permissions without which Chromium offers a peer no loopback address. */
export const LINK_PERMISSIONS = ["camera", "microphone"];

/**
 * Throws unless loopback is the only network, so that a mistake in a test cannot reach a public relay or STUN server.
 */
export function requireIsolation() {
  if (Object.keys(networkInterfaces()).join() !== "lo") {
    throw new Error(
      "This runs only in a network namespace of its own, as scripts/test --all and scripts/bench make one.",
    );
  }
}

async function boundSocket() {
  const socket = createSocket("udp4").bind(0, LOOPBACK);
  await once(socket, "listening");
  return socket;
}

/**
 * Starts coturn, and resolves to its port and a way to stop it. Need not wait for it to listen, since a browser repeats
 * its first request.
 */
async function startCoturn() {
  const probe = await boundSocket();
  const { port } = probe.address();
  probe.close();
  const options = `-n --listening-ip=${LOOPBACK} --relay-ip=${LOOPBACK} --listening-port=${port} --allow-loopback-peers
    --no-cli --no-tls --no-dtls --no-tcp --lt-cred-mech --realm=chagok --user=${TURN_USER.username}:${TURN_USER.credential}
    --log-file=stdout --userdb=:memory: --pidfile=${tmpdir()}/chagok-turn-${port}.pid`;
  const server = spawn("turnserver", options.split(/\s+/), { stdio: "ignore" });
  await once(server, "spawn");
  return { port, close: () => server.kill() };
}

/**
 * Starts coturn behind a proxy that delays and loses packets. Each packet between two browsers passes the proxy twice.
 * @param {{ roundTripMs?: number, loss?: number }} [conditions] the conditions between the two browsers
 */
export async function startTurn({ roundTripMs = 0, loss = 0 } = {}) {
  const coturn = await startCoturn();
  const front = await boundSocket();
  /** @type {Map<number, Socket>} */
  const backsByClientPort = new Map();
  /** @type {Set<NodeJS.Timeout>} */
  const delayed = new Set();
  const turn = {
    rtc: {
      iceServers: [{ urls: `turn:${LOOPBACK}:${front.address().port}`, ...TURN_USER }],
      iceTransportPolicy: "relay",
    },
    isCut: false,
    /**
     * The bytes of UDP payload that each socket of a browser has sent.
     * @type {Map<number, number>}
     */
    bytesByClientPort: new Map(),
    close() {
      coturn.close();
      delayed.forEach(clearTimeout);
      for (const socket of [front, ...backsByClientPort.values()]) socket.close();
    },
  };

  /** @type {(socket: Socket, packet: Buffer, port: number) => void} */
  const pass = (socket, packet, port) => {
    if (turn.isCut || Math.random() > Math.sqrt(1 - loss)) return;
    const timer = setTimeout(() => {
      delayed.delete(timer);
      socket.send(packet, port, LOOPBACK);
    }, roundTripMs / 4);
    delayed.add(timer);
  };
  front.on("message", (packet, { port }) => {
    const back =
      backsByClientPort.get(port) ?? createSocket("udp4").on("message", (answer) => pass(front, answer, port));
    backsByClientPort.set(port, back);
    turn.bytesByClientPort.set(port, (turn.bytesByClientPort.get(port) ?? 0) + packet.length);
    pass(back, packet, coturn.port);
  });
  return turn;
}
