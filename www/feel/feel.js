// Sound, haptics and celebration: all that answers a game's events without changing the game. The wasm says what has
// happened, in crates/chagok-app/src/cue.rs and view/mood.rs. This part is fetched once the game is ready.

import { buzz } from "./haptics.js";
import { render } from "./instruments.js";
import { Music } from "./music.js";
import { Scenery } from "./scenery.js";
import { USUAL_SCALE, notesOf } from "./sounds.js";
import { Speaker, warn } from "./speaker.js";

/**
 * @typedef {object} Reward What a lock achieved.
 * @property {number} rows
 * @property {number} lowestRow
 * @property {"mini" | "full" | null} spin
 * @property {number} combo
 * @property {boolean} backToBack
 * @property {boolean} allClear
 * @property {number} worth from 1 for a single to 4 for the greatest feats
 */

/**
 * @typedef {object} Cue
 * @property {"move" | "turn" | "hold" | "drop" | "lock" | "level" | "best" | "send" | "receive" | "count" | "over"
 *   | "won" | "danger" | "tick"} name
 * @property {number} [side]
 * @property {boolean} [isAudible]
 * @property {Reward | null} [reward]
 * @property {string[]} [words] a title, the points, and any further lines
 */

/**
 * @typedef {object} Mood
 * @property {number} sounds volume in percent
 * @property {number} music volume in percent
 * @property {string} tune or "" for each in turn
 * @property {number} level
 * @property {boolean} isRunning
 * @property {boolean} isInDanger
 * @property {number | null} secondsLeft in the last ten
 * @property {"phone" | "gamepad" | null} haptics
 * @property {boolean} isCalm
 */

/** A key at repeat rate 0 makes many moves at once, which should sound as one. */
const SAME_SOUND_GAP_MS = 25;
/** A stack that hovers at the line should not sound the alarm each time that it crosses. */
const DANGER_GAP_MS = 8000;
const MAX_CACHED_SOUNDS = 100;

export default class Feel {
  scenery;
  #loadTune;
  /** @type {Mood | undefined} */
  #mood;
  /** @type {{ speaker: Speaker, channel: GainNode, music: Music } | undefined} */
  #audio;
  #mayOpenAudio = false;
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** @type {Map<string, number>} */
  #soundedAt = new Map();

  /**
   * @param {HTMLElement} root
   * @param {(name: string) => Promise<unknown>} loadPart passed in, since this module is bundled apart from the runtime
   */
  constructor(root, loadPart) {
    this.scenery = new Scenery(root);
    this.#loadTune = (/** @type {string} */ name) =>
      /** @type {Promise<import("./tune.js").Tune>} */ (loadPart(`tune-${name}`));
  }

  /** Browsers allow sound only after a gesture, and some only during one. */
  noteGesture() {
    this.#mayOpenAudio = true;
    if (!this.#mood?.isRunning) return;
    if (this.#audio) this.#audio.speaker.wake();
    else this.follow(this.#mood);
  }

  /**
   * Returns whether it had to open the audio device, which can take a while.
   * @param {Mood} mood
   */
  follow(mood) {
    const before = this.#mood;
    this.#mood = mood;
    const opens = !this.#audio && this.#mayOpenAudio && mood.isRunning && mood.sounds + mood.music > 0;
    if (opens) this.#openAudio();
    if (!this.#audio) return opens;

    const { speaker, channel, music } = this.#audio;
    if (mood.isRunning) speaker.wake();
    else speaker.restSoon();
    channel.gain.value = mood.sounds / 100;
    music.follow(mood);
    if (mood.isInDanger && !before?.isInDanger) this.#sound({ name: "danger" }, DANGER_GAP_MS);
    if (mood.secondsLeft && mood.secondsLeft !== before?.secondsLeft) this.#sound({ name: "tick" });
    return opens;
  }

  /** @param {Cue} cue */
  cue(cue) {
    if (!this.#mood) return;
    if (cue.words?.length) this.scenery.celebrate(cue, this.#mood.isCalm);
    if (!cue.isAudible) return;
    this.#sound(cue);
    buzz(cue, this.#mood.haptics);
    if (cue.name === "over" || cue.name === "won") this.#audio?.music.noteGameOver();
  }

  close() {
    this.scenery.clear();
    this.#audio?.music.stop();
    this.#audio?.speaker.close();
    this.#audio = undefined;
  }

  #openAudio() {
    // If it fails, the next try waits for another gesture.
    this.#mayOpenAudio = false;
    try {
      const speaker = new Speaker();
      this.#audio = { speaker, channel: speaker.channel(), music: new Music(speaker, this.#loadTune) };
    } catch (error) {
      warn(error);
    }
  }

  /** @param {Cue} cue */
  #sound(cue, gapMs = SAME_SOUND_GAP_MS) {
    const isRepeat = performance.now() - (this.#soundedAt.get(cue.name) ?? -Infinity) < gapMs;
    if (!this.#audio || !this.#mood?.sounds || (isRepeat && !cue.reward)) return;
    this.#soundedAt.set(cue.name, performance.now());

    const { speaker, channel, music } = this.#audio;
    const scale = music.tune?.scale ?? USUAL_SCALE;
    const key = `${cue.name} ${scale} ${cue.reward ? Object.values({ ...cue.reward, lowestRow: 0 }) : ""}`;
    if (this.#sounds.size > MAX_CACHED_SOUNDS) this.#sounds.clear();
    const sound = this.#sounds.get(key) ?? speaker.bufferOf(render(notesOf(cue, scale)));
    this.#sounds.set(key, sound);
    speaker.play(sound, channel);
  }
}
