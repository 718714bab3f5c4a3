// A channel carries letters to one other browser. Each letter stands alone, so none waits for one that was lost.

/** Both sides make the channel under this id, which Trystero's own does not have. */
const CHANNEL_ID = 42;
/** A friend sends at most twenty a second. Letters past these limits never reach the wasm. */
const MAX_LETTERS_A_SECOND = 50;
const MAX_LETTER_BYTES = 8192;

export class Channel {
  #channel;
  #secondBegan = -Infinity;
  #lettersThisSecond = 0;

  /**
   * @param {RTCPeerConnection} connection
   * @param {(letter: Uint8Array) => void} onLetter
   */
  constructor(connection, onLetter) {
    this.#channel = connection.createDataChannel("chagok", {
      negotiated: true,
      id: CHANNEL_ID,
      ordered: false,
      maxRetransmits: 0,
    });
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onmessage = ({ data }) => {
      if (this.#admits(data)) onLetter(new Uint8Array(data));
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} letter */
  send(letter) {
    // On a link that has stalled, a later letter says all that this one would.
    const isClear = this.#channel.readyState === "open" && this.#channel.bufferedAmount < MAX_LETTER_BYTES;
    if (isClear) this.#channel.send(letter);
  }

  close() {
    this.#channel.onmessage = null;
    this.#channel.close();
  }

  /** @param {unknown} data */
  #admits(data) {
    if (performance.now() - this.#secondBegan >= 1000) {
      this.#secondBegan = performance.now();
      this.#lettersThisSecond = 0;
    }
    this.#lettersThisSecond += 1;
    return (
      this.#lettersThisSecond <= MAX_LETTERS_A_SECOND &&
      data instanceof ArrayBuffer &&
      data.byteLength <= MAX_LETTER_BYTES
    );
  }
}
