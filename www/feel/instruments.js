// Synthesises notes into samples. It uses no browser API, so the tests can render all of the sound in Node.

export const SAMPLE_RATE = 32_000;

/**
 * @typedef {object} Note
 * @property {keyof typeof VOICES} voice
 * @property {number} pitch MIDI note number; 69 is A4
 * @property {number} at start, in seconds
 * @property {number} gain from 0 to 1
 * @property {number} [length] seconds until it is damped; without this, it rings out
 */

/** Each voice's partials, as a multiple of the pitch, an amplitude, and the seconds in which it falls to 1/e. */
// prettier-ignore
const VOICES = {
  pluck: [[1, 0.5, 0.4], [2, 0.25, 0.25], [3, 0.16, 0.15], [4, 0.07, 0.09], [5, 0.05, 0.05]],
  chime: [[1, 0.7, 0.3], [4, 0.2, 0.07], [9.2, 0.06, 0.02]],
  // A quickly dying copy, subtracted, gives a soft attack.
  flute: [[1, 0.8, 0.55], [1, -0.8, 0.03], [2, 0.14, 0.4], [2, -0.14, 0.04], [3, 0.07, 0.25]],
  // The upper partials carry the line on a phone's speaker.
  bass: [[1, 0.6, 0.3], [2, 0.3, 0.2], [3, 0.14, 0.1]],
  wood: [[1, 0.75, 0.016], [2.7, 0.3, 0.008]],
  drum: [[1, 0.6, 0.08], [1.59, 0.3, 0.05], [2.3, 0.2, 0.03]],
  stick: [[1, 0.3, 0.018], [1.47, 0.25, 0.014], [2.09, 0.25, 0.011], [3.3, 0.2, 0.008], [5.1, 0.15, 0.006]],
  gong: [[1, 0.4, 0.5], [1.012, 0.25, 0.5], [2.02, 0.22, 0.35], [2.97, 0.13, 0.25]],
};

/** After this many times its decay, a partial is too quiet to hear. */
const DECAYS_TO_SILENCE = 4;
const DAMPING_SECONDS = 0.08;

/** @type {Map<string, Float32Array>} */
const tones = new Map();

/** @type {(voice: Note["voice"], pitch: number) => Float32Array} */
function toneOf(voice, pitch) {
  const known = tones.get(voice + pitch);
  if (known) return known;
  const partials = VOICES[voice];
  const samplesOf = (/** @type {number} */ decay) => Math.ceil(decay * DECAYS_TO_SILENCE * SAMPLE_RATE);
  const tone = new Float32Array(samplesOf(Math.max(...partials.map(([, , decay]) => decay))));
  for (const [multiple, amplitude, decay] of partials) {
    const angle = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12) * multiple) / SAMPLE_RATE;
    if (angle >= Math.PI) continue;
    // A two-pole resonator gives a dying sine with two multiplications a sample.
    const radius = Math.exp(-1 / (decay * SAMPLE_RATE));
    const [feedback, drag] = [2 * radius * Math.cos(angle), radius * radius];
    const end = Math.min(tone.length, 2 * samplesOf(decay));
    for (let index = 1, before = 0, value = amplitude * Math.sin(angle); index < end; index++) {
      tone[index] += value;
      const next = feedback * value - drag * before;
      before = value;
      value = next;
    }
  }
  tones.set(voice + pitch, tone);
  return tone;
}

/**
 * Mixes notes into one run of samples, which lasts until the last has died away.
 * @param {Note[]} notes
 */
export function render(notes) {
  const placed = notes.map(({ voice, pitch, at, gain, length = Infinity }) => {
    const tone = toneOf(voice, pitch);
    const count = Math.min(tone.length, Math.round((length + DAMPING_SECONDS) * SAMPLE_RATE));
    return { tone, gain, count, start: Math.round(at * SAMPLE_RATE) };
  });
  const samples = new Float32Array(Math.max(1, ...placed.map(({ start, count }) => start + count)));
  for (const { tone, gain, count, start } of placed) {
    const damped = Math.min(count / 2, DAMPING_SECONDS * SAMPLE_RATE);
    for (let index = 0; index < count; index++) {
      samples[start + index] += tone[index] * gain * Math.min(1, (count - index) / damped);
    }
  }
  return samples;
}

/**
 * Returns the pitch of a letter, which is a degree of a pentatonic scale: `a` is the lowest, and `f` an octave above.
 * @param {string} letter
 * @param {number[]} scale
 */
export function pitchOf(letter, scale) {
  const degree = letter.charCodeAt(0) - "a".charCodeAt(0);
  return scale[degree % scale.length] + 12 * Math.floor(degree / scale.length);
}
