// Turns a bar of a tune in www/tunes into notes.

import { pitchOf } from "./instruments.js";

/** @import { Note } from "./instruments.js" */

/**
 * @typedef {object} Tune Its patterns have one character for each step of a bar, where `.` is a rest.
 * @property {number} stepSeconds at level 0
 * @property {number[]} scale
 * @property {Note["voice"]} lead
 * @property {number} gain evens the tunes' loudness
 * @property {string} form the sections in the order of play
 * @property {Record<string, { melody: string[], roots: string }>} sections in letters of the scale; `-` holds a note
 * @property {string} bass `r` is the bar's root, `f` its fifth and `o` its octave
 * @property {string} strum the same, an octave up
 * @property {string} drums `k` is the drum, `t` the stick and `D` both
 * @property {string} fill the drums in a section's last bar
 */

const BARS_PER_SECTION = 8;
const FASTEST_LEVEL = 20;
const HASTE_PER_LEVEL = 0.022;
/** @type {Record<string, number>} */
const INTERVALS = { r: 0, f: 7, o: 12 };

/** @param {Tune} tune */
export const barCount = (tune) => tune.form.length * BARS_PER_SECTION;

/**
 * @param {Tune} tune
 * @param {number} index
 * @param {{ level: number, isInDanger: boolean }} mood the level sets the tempo, and danger adds a heartbeat
 * @returns {{ notes: Note[], seconds: number }}
 */
export function barOf(tune, index, { level, isInDanger }) {
  const step = tune.stepSeconds / (1 + HASTE_PER_LEVEL * Math.min(level, FASTEST_LEVEL));
  const [section, bar] = [Math.floor(index / BARS_PER_SECTION), index % BARS_PER_SECTION];
  const { melody, roots } = tune.sections[tune.form[section]];
  const root = pitchOf(roots[bar], tune.scale);
  const seconds = melody[bar].length * step;

  /** @type {Note[]} */
  const notes = [];
  /** @type {(pattern: string, marks: RegExp, note: (mark: string, steps: number) => Omit<Note, "at">) => void} */
  const play = (pattern, marks, note) => {
    for (const { 0: held, index: start } of pattern.matchAll(marks)) {
      const played = note(held[0], held.length);
      notes.push({ ...played, at: start * step, gain: played.gain * tune.gain });
    }
  };
  play(melody[bar], /[a-z]-*/g, (letter, steps) => ({
    voice: tune.lead,
    pitch: pitchOf(letter, tune.scale),
    gain: 0.3,
    length: (steps + 0.5) * step,
  }));
  play(tune.bass, /\w\.*/g, (mark, steps) => ({
    voice: "bass",
    pitch: root - 24 + INTERVALS[mark],
    gain: 0.3,
    length: steps * step,
  }));
  // The first section is left bare, so that the tune has somewhere to go.
  if (section > 0)
    play(tune.strum, /\w/g, (mark) => ({
      voice: "pluck",
      pitch: root - 12 + INTERVALS[mark],
      gain: 0.1,
      length: step,
    }));
  const drums = bar === BARS_PER_SECTION - 1 ? tune.fill : tune.drums;
  play(drums, /[kD]/g, () => ({ voice: "drum", pitch: 43, gain: 0.3 }));
  play(drums, /[tD]/g, () => ({ voice: "stick", pitch: 84, gain: 0.2 }));
  if (isInDanger) notes.push(...heartbeat(0), ...heartbeat(seconds / 2));
  return { notes, seconds };
}

/**
 * @param {number} at
 * @returns {Note[]}
 */
export function heartbeat(at) {
  return [
    { voice: "drum", pitch: 50, at, gain: 0.26 },
    { voice: "drum", pitch: 46, at: at + 0.16, gain: 0.2 },
  ];
}
