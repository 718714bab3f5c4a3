// Says whether the options can be used, and whether a puzzle can be solved.

import { fill } from "../locales/translate.js";

/** @typedef {(status: string, words: string) => void} Show */

/**
 * @param {import("../embed.js").ChagokGame} game
 * @param {Record<string, string>} texts
 * @param {Show} show
 */
export async function judgePuzzle(game, texts, show) {
  const queue = game.getAttribute("queue") ?? "";
  if (!game.hasAttribute("goal") && !game.hasAttribute("target")) return show("refused", texts["goal.missing"]);
  if (!queue) return show("refused", texts["queue.missing"]);
  show("searching", texts.searching);
  if (!/[*[＊［]/.test(queue)) {
    const { status } = await game.solve();
    return show(status, texts[status]);
  }
  const { queues, tried, solved, unknown } = await game.survey();
  const values = [solved, tried, ((100 * solved) / tried).toFixed(1), unknown];
  const words = [texts[tried === queues ? "share" : "share.sample"], unknown ? texts["share.unknown"] : ""]
    .join(" ")
    .trim();
  show(solved ? "solved" : unknown ? "gave-up" : "unsolvable", fill(words, ...values));
}
