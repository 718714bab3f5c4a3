// Lets a phone or a gamepad answer the larger moments of a game.

/** @import { Cue, Mood } from "./feel.js" */

/**
 * Returns the milliseconds of each buzz and of the gaps between them, or nothing for a cue that is not felt.
 * @param {Cue} cue
 */
function patternOf({ name, reward }) {
  if (reward && reward.rows > 0) return reward.worth >= 3 ? [30, 50, 30, 50, 60] : [10 + 8 * reward.rows];
  /** @type {Partial<Record<Cue["name"], number[]>>} */
  const patterns = { drop: [8], receive: [45], level: [20, 70, 20], over: [120], won: [30, 60, 30, 60, 90] };
  return patterns[name];
}

/** @type {(cue: Cue, device: Mood["haptics"]) => void} */
export function buzz(cue, device) {
  const pattern = device && patternOf(cue);
  if (!pattern) return;
  if (device === "phone") {
    // Safari has no vibration.
    navigator.vibrate?.(pattern);
    return;
  }
  const duration = 40 + pattern.reduce((sum, ms) => sum + ms);
  for (const pad of navigator.getGamepads()) {
    // A pad that cannot rumble refuses, and nothing is lost.
    pad?.vibrationActuator?.playEffect("dual-rumble", { duration, weakMagnitude: 0.5 }).catch(() => {});
  }
}
