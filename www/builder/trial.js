// A writer can paste a comment, and see what the contest's preview makes of it.

import { byId, textAreaById } from "./elements.js";
import { fill } from "../locales/translate.js";

/** The preview reads the pasted comment in place of the blog's. */
export const TRIAL_ENTRIES = { entries: "#tried-comment", "entries-url": "" };

/**
 * @param {import("../embed.js").ChagokGame} game
 * @param {import("../locales/translate.js").Words} words
 */
export async function tryComment(game, words) {
  const comment = textAreaById("comment").value;
  byId("tried-comment").textContent = comment;
  const { length } = await game.standings();
  const answer = length > 0 ? fill(words["comment.found"], length) : words["comment.none"];
  byId("tried").textContent = comment.trim() ? answer : "";
}
