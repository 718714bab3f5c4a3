// The data channel to one other browser. Each packet stands alone, so none waits for a lost one.

/** The id under which both sides create the channel. Trystero's own channel has another. */
const CHANNEL_ID = 42;
/** Limits past which packets are dropped before they reach the wasm. A friend sends at most twenty a second. */
const MAX_PACKETS_PER_SECOND = 50;
const MAX_PACKET_BYTES = 8192;

export class Channel {
  #channel;
  #secondBegan = -Infinity;
  #packetsThisSecond = 0;

  /**
   * @param {RTCPeerConnection} connection
   * @param {(packet: Uint8Array) => void} onPacket
   */
  constructor(connection, onPacket) {
    this.#channel = connection.createDataChannel("chagok", {
      negotiated: true,
      id: CHANNEL_ID,
      ordered: false,
      maxRetransmits: 0,
    });
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onmessage = ({ data }) => {
      if (this.#admits(data)) onPacket(new Uint8Array(data));
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} packet */
  send(packet) {
    // Drop the packet if the connection has stalled, since a later one repeats everything in it.
    const isClear = this.#channel.readyState === "open" && this.#channel.bufferedAmount < MAX_PACKET_BYTES;
    if (isClear) this.#channel.send(packet);
  }

  close() {
    this.#channel.onmessage = null;
    this.#channel.close();
  }

  /** @param {unknown} data */
  #admits(data) {
    if (performance.now() - this.#secondBegan >= 1000) {
      this.#secondBegan = performance.now();
      this.#packetsThisSecond = 0;
    }
    this.#packetsThisSecond += 1;
    return (
      this.#packetsThisSecond <= MAX_PACKETS_PER_SECOND &&
      data instanceof ArrayBuffer &&
      data.byteLength <= MAX_PACKET_BYTES
    );
  }
}
