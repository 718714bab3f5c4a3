// Plays a tune, by scheduling each bar on the audio clock just before it is due.

import { render } from "./instruments.js";
import { warn } from "./speaker.js";
import { barCount, barOf } from "./tune.js";

/** @import { Mood } from "./feel.js" */
/** @import { Tune } from "./tune.js" */

/** crates/chagok-profile/src/setting.rs has the same names. */
export const TUNES = ["stitch", "loom", "market"];
/** How long before its start a bar is scheduled. */
const LEAD_SECONDS = 0.4;
const FIRST_BAR_AFTER_SECONDS = 0.05;
/** Timers run on while the audio clock is suspended. Past this lead over that clock, a bar starts afresh. */
const MAX_SECONDS_AHEAD = 1;

export class Music {
  /**
   * The tune that is playing, whose scale the sounds follow.
   * @type {Tune | undefined}
   */
  tune;
  #speaker;
  #loadTune;
  /** @type {Mood | undefined} */
  #mood;
  /** The name of the tune that is playing or loading. */
  #name = "";
  /** Counts finished tunes and games, and so picks the next tune while the player has chosen none. */
  #playlistIndex = 0;
  #nextBar = 0;
  #nextStart = -Infinity;
  /** @type {GainNode | undefined} */
  #channel;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("./speaker.js").Speaker} speaker
   * @param {(name: string) => Promise<Tune>} loadTune
   */
  constructor(speaker, loadTune) {
    this.#speaker = speaker;
    this.#loadTune = loadTune;
  }

  /** @param {Mood} mood */
  follow(mood) {
    this.#mood = mood;
    if (mood.music === 0) {
      this.stop();
      return;
    }
    this.#channel ??= this.#speaker.channel();
    this.#channel.gain.value = mood.music / 100;
    const name = mood.tune || TUNES[this.#playlistIndex % TUNES.length];
    if (name !== this.#name) this.#load(name);
    else if (this.#timer === undefined) this.#playBar();
  }

  /** Stops at once. The tune goes on from the next bar when it is wanted again. */
  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#channel?.disconnect();
    this.#channel = undefined;
    this.#nextStart = -Infinity;
  }

  /** Lets the next game begin with another tune, or with the start of the chosen one. */
  noteGameOver() {
    this.#playlistIndex += 1;
    this.#nextBar = 0;
  }

  /** @param {string} name */
  async #load(name) {
    this.#name = name;
    this.tune = undefined;
    try {
      const tune = await this.#loadTune(name);
      if (name !== this.#name) return;
      this.tune = tune;
      this.#nextBar = 0;
      if (this.#timer === undefined) this.#playBar();
    } catch (error) {
      // The next change of mood tries again, unless another tune is wanted by now.
      if (name === this.#name) this.#name = "";
      warn(error);
    }
  }

  #playBar() {
    const [tune, mood, now] = [this.tune, this.#mood, this.#speaker.now];
    this.#timer = undefined;
    if (!tune || !mood || !this.#channel) return;
    const isOnTime = this.#nextStart >= now && this.#nextStart < now + MAX_SECONDS_AHEAD;
    const start = isOnTime ? this.#nextStart : now + FIRST_BAR_AFTER_SECONDS;
    const { notes, seconds } = barOf(tune, this.#nextBar, mood);
    this.#speaker.play(this.#speaker.bufferOf(render(notes)), this.#channel, start);
    this.#nextStart = start + seconds;
    this.#timer = setTimeout(() => this.#playBar(), (this.#nextStart - now - LEAD_SECONDS) * 1000);

    this.#nextBar = (this.#nextBar + 1) % barCount(tune);
    if (this.#nextBar === 0) {
      this.#playlistIndex += 1;
      // Load the next tune, unless the player has chosen this one.
      this.follow(mood);
    }
  }
}
