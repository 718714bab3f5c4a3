// Lets an author paste a comment, and see how many results the contest's preview finds in it.

import { byId, textAreaById } from "./elements.js";
import { fill } from "../locales/translate.js";

/** Attributes that make the preview read the pasted comment in place of the blog's. */
export const TRIAL_ENTRIES = { entries: "#tried-comment", "entries-url": "" };

/**
 * @param {import("../embed.js").ChagokGame} game
 * @param {import("../locales/translate.js").Words} words
 * @param {boolean} hasSource whether the snippet says where the real comments are
 */
export async function tryComment(game, words, hasSource) {
  const comment = textAreaById("comment").value;
  byId("tried-comment").textContent = comment;
  const { length } = await game.standings();
  const answer =
    length > 0 ? fill(words[hasSource ? "comment.found" : "comment.unread"], length) : words["comment.none"];
  byId("tried").textContent = comment.trim() ? answer : "";
}
