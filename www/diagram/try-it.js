// Makes the game that "Try it" puts in a diagram's place.

import { setAttributes } from "../platform/dom.js";

/** @import { Attributes } from "../element/attributes.js" */

const DIAGRAM_ONLY_ATTRIBUTES = ["rows", "cell", "play", "alt", "columns", "block", "moves", "live", "show"];
const PRACTICE_ATTRIBUTES = { mode: "practice", gravity: "off", save: "off" };

/**
 * Returns a rule file that is the given one on a board of another width.
 * @param {string} source a built-in name, or a rule file's JSON
 * @param {number} columns
 */
function resized(source, columns) {
  const file = source.startsWith("{") ? JSON.parse(source) : { extends: source, name: source };
  return JSON.stringify({ ...file, board: { ...file.board, columns } });
}

/**
 * @param {Attributes} attributes of the diagram
 * @param {import("./figure.js").Diagram} diagram
 * @param {number} page of the fumen, if there is one
 */
export function createGame(attributes, { isBuildable, resizedRules, columns }, page) {
  const rules = resizedRules ? resized(resizedRules, columns) : attributes.rules?.trim() || "modern";
  /** @type {Attributes} */
  const gameAttributes = { ...attributes, rules, page: String(page), ...PRACTICE_ATTRIBUTES };
  for (const name of DIAGRAM_ONLY_ATTRIBUTES) delete gameAttributes[name];
  const blockName = attributes.block?.trim()[0];
  if (blockName) gameAttributes.queue = `${blockName},${attributes.queue ?? ""}`;
  if (!isBuildable) {
    gameAttributes.marks = attributes.target ?? "";
    delete gameAttributes.target;
  }
  const game = document.createElement("chagok-game");
  setAttributes(game, gameAttributes);
  return game;
}

/** @param {import("../embed.js").ChagokGame} game */
export async function startWhenReady(game) {
  try {
    await game.ready;
  } catch {
    // Whatever `ready` rejects with, the game has shown it and has sent it to the page as an event.
    return;
  }
  // The reader may have gone back to the diagram meanwhile.
  if (!game.isConnected) return;
  game.start();
  game.focus();
}
