// This module fills the form and the painting from a paste, so that an author can edit what they made before.

import { chosenAttributes } from "./attributes.js";
import { DEFAULT_HEIGHTS, field, readForm, valueOf, writeForm } from "./form.js";
import { parsePasted } from "./pasted.js";
import { RULE_SETS } from "./rule-sets.js";
import { queryOf } from "./snippets.js";
import { createElement } from "../platform/dom.js";

/** @import { ChagokDiagram } from "../embed.js" */
/** @import { Words } from "../locales/translate.js" */
/** @import { Attributes } from "./attributes.js" */
/** @import { Painting } from "./painting.js" */
/** @import { Pasted } from "./pasted.js" */

/** A fumen ends in these letters when its last page has no block of its own. */
const PLAIN_FUMEN_ENDING = "AgH";
/** The height's field and the painting stand for these attributes. */
const HELD_ELSEWHERE = ["style", "height", "board", "target"];

/**
 * It throws a sentence for the author, and changes nothing, unless all of the paste can be read.
 * @param {string} text
 * @param {Painting} painting
 * @param {string} language
 * @param {Words} words
 */
export async function openPasted(text, painting, language, words) {
  if (!text.trim()) throw new Error(words["paste.missing"]);
  const pasted = parsePasted(text);
  const rules = rulesOf(pasted);
  if (!Object.hasOwn(RULE_SETS, rules)) throw new Error(words["paste.rules"]);

  const { attributes } = pasted;
  const { board, target, fumen, page } = attributes;
  const [position, targetPosition] = await Promise.all([
    readPosition({ rules, board, fumen, page, lang: language }),
    readPosition({ rules, board: target, lang: language }),
  ]);

  const isBarePosition = Object.keys(attributes).length === 1 && Boolean(board || fumen);
  if (isBarePosition) {
    writeBarePosition(rules, fumen, position);
  } else {
    writeWholeEmbed(rules, pasted);
  }
  if (isPuzzle(attributes) || fumen) painting.replace(position.board, targetPosition.board);
  if (!isBarePosition) keepOtherAttributes(attributes, painting);
}

/**
 * A game without `rules` is Classic. A diagram, a fumen and a paste of one thing alone are taken as Modern.
 * @param {Pasted} pasted
 */
function rulesOf({ isDiagram, attributes }) {
  if (attributes.rules !== undefined) return attributes.rules.toLowerCase();
  const isModern = isDiagram || attributes.fumen || Object.keys(attributes).length === 1;
  return isModern ? "modern" : "classic";
}

/** @param {Attributes} attributes */
function isPuzzle({ board, target, goal, queue }) {
  return Boolean(board || target || goal || queue);
}

/** @param {Pasted} pasted */
function kindOf({ isDiagram, attributes }) {
  if (isDiagram) return "diagram";
  if (attributes.fumen || attributes.replay) return "code";
  return isPuzzle(attributes) ? "puzzle" : "game";
}

/**
 * A hidden diagram reads the position, so that every way of writing one works here as it does in a post.
 * @param {Record<string, string | undefined>} attributes
 */
async function readPosition(attributes) {
  const diagram = createElement("chagok-diagram", { hidden: true });
  for (const [name, value] of Object.entries(attributes)) {
    if (value) diagram.setAttribute(name, value);
  }
  document.body.append(diagram);
  try {
    await diagram.ready;
    return diagram.state;
  } finally {
    diagram.remove();
  }
}

/**
 * A position that comes alone leaves the author's other choices as they are.
 * @param {string} rules
 * @param {string | undefined} fumen
 * @param {ChagokDiagram["state"]} position
 */
function writeBarePosition(rules, fumen, position) {
  const values = { ...readForm(), rules, code: fumen ?? "" };
  // Pages, comments and a page's own block cannot be painted, so such a fumen stays a code.
  if (fumen && (position.pages > 1 || position.comment || !fumen.endsWith(PLAIN_FUMEN_ENDING))) {
    writeForm({ ...values, kind: "diagram", fumen });
  } else {
    writeForm({ ...values, kind: valueOf("kind") === "puzzle" ? "puzzle" : "diagram", fumen: "" });
  }
}

/**
 * @param {string} rules
 * @param {Pasted} pasted
 */
function writeWholeEmbed(rules, pasted) {
  const kind = kindOf(pasted);
  const { fumen, replay } = pasted.attributes;
  // The form's own defaults are a starter puzzle, which is not what a missing attribute means.
  const defaults = {
    queue: "",
    goal: "",
    gravity: kind === "puzzle" ? "on" : "off",
    height: String(DEFAULT_HEIGHTS[kind]),
  };
  writeForm({ ...defaults, ...pasted.attributes, kind, rules, fumen: fumen ?? "", code: fumen ?? replay ?? "" });
}

/**
 * An attribute that the form would not write again is kept as it came, in the field for others.
 * @param {Attributes} attributes
 * @param {Painting} painting
 */
function keepOtherAttributes(attributes, painting) {
  const written = chosenAttributes(painting);
  const others = Object.entries(attributes).filter(([name]) => !(name in written) && !HELD_ELSEWHERE.includes(name));
  field("other").value = queryOf(Object.fromEntries(others));
}
