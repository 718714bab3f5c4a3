// Asks the game's solver whether a puzzle can be solved, and puts the answer into words.

import { fill } from "../locales/translate.js";

/** @import { ChagokGame, Survey } from "../embed.js" */
/** @import { Words } from "../locales/translate.js" */

/**
 * @typedef {object} Verdict
 * @property {"" | "refused" | "searching" | "solved" | "unsolvable" | "gave-up"} status
 * @property {string} message
 * @property {number} [progress] how much of a long search is done, from 0 to 1
 */

/** The `*` or `[` that makes a queue a pattern. A Korean or Japanese keyboard may type them at full width. */
const QUEUE_PATTERN = /[*[＊［]/;

/**
 * @param {ChagokGame} game
 * @param {Words} words
 * @param {(verdict: Verdict) => void} say called when the search begins, makes progress and ends
 */
export async function judgePuzzle(game, words, say) {
  if (!game.hasAttribute("goal") && !game.hasAttribute("target")) {
    say({ status: "", message: words["goal.missing"] });
    return;
  }
  const queue = game.getAttribute("queue");
  if (!queue) {
    say({ status: "", message: words["queue.missing"] });
    return;
  }

  say({ status: "searching", message: words.searching });
  if (QUEUE_PATTERN.test(queue)) {
    const survey = await game.survey((progress) => say({ status: "searching", message: words.searching, progress }));
    say({ status: statusOf(survey), message: describeSurvey(survey, words) });
  } else {
    const { status } = await game.solve();
    say({ status, message: words[status] });
  }
}

/**
 * @param {Survey} survey
 * @returns {Verdict["status"]}
 */
function statusOf({ solved, unknown }) {
  if (solved > 0) return "solved";
  return unknown > 0 ? "gave-up" : "unsolvable";
}

/**
 * @param {Survey} survey
 * @param {Words} words
 */
function describeSurvey({ queues, tried, solved, unknown }, words) {
  const sentences = [tried === queues ? words.share : words["share.sample"]];
  if (unknown > 0) sentences.push(words["share.unknown"]);
  const percent = ((100 * solved) / tried).toFixed(1);
  return fill(sentences.join(" "), solved, tried, percent, unknown);
}
