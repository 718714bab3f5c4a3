// A channel carries packets to one other browser. Each packet stands alone, so none waits for one that was lost.

/** Both sides make the channel under this id, which Trystero's own does not have. */
const CHANNEL_ID = 42;
/** A friend sends at most twenty a second. Packets past these limits never reach the wasm. */
const MAX_PACKETS_A_SECOND = 50;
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
    // On a link that has stalled, a later packet says all that this one would.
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
      this.#packetsThisSecond <= MAX_PACKETS_A_SECOND &&
      data instanceof ArrayBuffer &&
      data.byteLength <= MAX_PACKET_BYTES
    );
  }
}
