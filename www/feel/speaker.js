// The audio device. It rests while no game runs, and a failure of it never stops the game.

import { SAMPLE_RATE } from "./instruments.js";

/** The wait before resting, long enough for the longest sound to end. */
const REST_AFTER_SECONDS = 3;

/** @param {unknown} error */
export const warn = (error) => console.warn("Chagok:", error);

export class Speaker {
  #context = new AudioContext();
  /** All sound passes through this, so that overlapping sounds cannot clip. */
  #limiter = new DynamicsCompressorNode(this.#context, { threshold: -8, knee: 0, ratio: 20, attack: 0 });
  /** @type {ConstantSourceNode | undefined} */
  #restTimer;

  constructor() {
    // The compressor adds make-up gain by itself, and this node takes it off again.
    this.#limiter.connect(new GainNode(this.#context, { gain: 0.7 })).connect(this.#context.destination);
  }

  /** Seconds on the audio clock, which stands still while the device rests. */
  get now() {
    return this.#context.currentTime;
  }

  /** Returns a new input with a volume of its own. */
  channel() {
    const channel = new GainNode(this.#context);
    channel.connect(this.#limiter);
    return channel;
  }

  /** @param {Float32Array<ArrayBuffer>} samples */
  bufferOf(samples) {
    const buffer = this.#context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }

  /** @type {(buffer: AudioBuffer, channel: GainNode, at?: number) => void} */
  play(buffer, channel, at = this.now) {
    // What is started on a suspended context would all sound at once when it resumes. A new one is about to start.
    const isStarting = this.now === 0 && navigator.userActivation.hasBeenActive;
    if (this.#context.state !== "running" && !isStarting) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(channel);
    source.start(at);
  }

  wake() {
    if (this.#restTimer) this.#restTimer.onended = null;
    this.#restTimer = undefined;
    if (this.#context.state !== "running") this.#context.resume().catch(warn);
  }

  /** A silent source measures the wait, so that no timer of the page's is left running. */
  restSoon() {
    if (this.#restTimer) return;
    this.#restTimer = new ConstantSourceNode(this.#context, { offset: 0 });
    this.#restTimer.connect(this.#context.destination);
    this.#restTimer.onended = () => this.#context.suspend().catch(warn);
    this.#restTimer.start();
    this.#restTimer.stop(this.now + REST_AFTER_SECONDS);
  }

  close() {
    if (this.#restTimer) this.#restTimer.onended = null;
    this.#context.close().catch(warn);
  }
}
