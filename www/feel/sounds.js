// The sound of each cue, as notes. A larger reward has more of them, and lasts longer.

import { pitchOf } from "./instruments.js";
import { heartbeat } from "./tune.js";

/** @import { Cue, Reward } from "./feel.js" */
/** @import { Note } from "./instruments.js" */

/** D major pentatonic. The notes of a cue are in the scale of whatever tune is playing. */
export const USUAL_SCALE = [62, 64, 66, 69, 71];
const HIGHEST_COMBO_STEP = 7;

/**
 * @param {Cue} cue
 * @param {number[]} scale
 * @returns {Note[]}
 */
export function notesOf({ name, reward }, scale) {
  /** @type {Run} */
  const run = (voice, letters, at, gap, gain, lift = 0) =>
    [...letters].map((letter, index) => {
      const pitch = pitchOf(String.fromCharCode(letter.charCodeAt(0) + lift), scale);
      return { voice, pitch, at: at + index * gap, gain, length: 0.5 };
    });
  switch (name) {
    case "move":
      return [knock("wood", 86, 0.16)];
    case "turn":
      return [knock("wood", 91, 0.18)];
    case "hold":
      return run("chime", "gd", 0, 0.045, 0.14);
    case "drop":
      return [knock("drum", 52, 0.34), knock("wood", 72, 0.3)];
    case "lock":
      return [knock("wood", 60, 0.34), ...(reward ? rewardNotes(reward, run, scale) : [])];
    case "level":
      return [...run("flute", "fhik", 0.3, 0.11, 0.26), ...run("bass", "a", 0.3, 0, 0.3)];
    case "best":
      return [knock("drum", 45, 0.5), ...run("chime", "kmnpnp", 0.2, 0.07, 0.2)];
    case "send":
      return run("chime", "ikn", 0.22, 0.035, 0.12);
    case "receive":
      return [knock("drum", 41, 0.5), ...run("pluck", "dba", 0, 0.05, 0.3)];
    case "danger":
      return [...heartbeat(0), ...heartbeat(0.6)];
    case "count":
      return [knock("chime", 79, 0.3)];
    case "tick":
      return [knock("chime", 88, 0.2), knock("stick", 91, 0.3)];
    case "over":
      return [...run("pluck", "hfdba", 0.12, 0.15, 0.3), { ...knock("gong", scale[0] - 12, 0.3), at: 0.72 }];
    case "won":
      return [...run("pluck", "fhikik", 0.3, 0.11, 0.28), { ...knock("gong", scale[0], 0.3), at: 0.85 }];
  }
}

/** @typedef {(voice: Note["voice"], letters: string, at: number, gap: number, gain: number, lift?: number) => Note[]} Run */

/** @type {(voice: Note["voice"], pitch: number, gain: number) => Note} */
function knock(voice, pitch, gain) {
  return { voice, pitch, at: 0, gain };
}

/**
 * One note for each row, raised by a degree for each step of a combo, and an ornament for each feat.
 * @type {(reward: Reward, run: Run, scale: number[]) => Note[]}
 */
function rewardNotes({ rows, spin, combo, backToBack, allClear }, run, scale) {
  const lift = Math.min(combo, HIGHEST_COMBO_STEP);
  const notes = run("pluck", "fhikmn".slice(0, rows), 0.03, 0.055, 0.18 + 0.03 * Math.min(rows, 4), lift);
  if (rows >= 4) notes.push(knock("gong", scale[0] - 12, 0.4), ...run("chime", "kn", 0.26, 0.07, 0.2));
  if (spin) notes.push(...run("chime", spin === "full" ? "nkifikn" : "kik", 0, 0.04, 0.17));
  if (backToBack) notes.push(...run("drum", "aa", 0.3, 0.11, 0.3), ...run("flute", "ik", 0.3, 0.11, 0.2));
  if (allClear)
    notes.push(...run("chime", "fghijklmnp", 0.45, 0.05, 0.18), { ...knock("gong", scale[0], 0.3), at: 0.9 });
  return notes;
}
