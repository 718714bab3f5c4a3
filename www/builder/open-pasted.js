// Fills the form and the painting from a paste, so that an author can edit what they made before.

import { FIELD_ATTRIBUTES, FLAGS, HEIGHT_PX } from "./attributes.js";
import { field, readForm, valueOf, writeForm } from "./form.js";
import { platformOf } from "./platforms.js";
import { notePosted } from "./posted-contest.js";
import { RULE_SETS } from "./rule-sets.js";
import { PAINTER, fieldsOfKind } from "./shown-fields.js";
import { queryOf } from "./snippets.js";
import { withUnseenDiagram } from "./unseen-diagram.js";

/** @import { Attributes } from "./attributes.js" */
/** @import { Painting } from "./painting.js" */
/** @import { Pasted } from "./pasted.js" */

/** The ending of a fumen whose last page has no active block. */
const PLAIN_FUMEN_ENDING = "AgH";
const MODERN_COLUMNS = 10;
/** A fumen code: its version, such as `v115@`, and its data. */
const FUMEN_WORD = /[vmd]\d{3}@[\w+/?%]+/;
/** The two CSS declarations that every snippet of a game has. */
const USUAL_DECLARATION = /^(display: *block|max-height: *100svh)$/;
const HEIGHT_DECLARATION = /^height: *(\d+)px$/;

/**
 * Opens a paste. If its position cannot be read, changes nothing and throws a message for the author.
 * @param {Pasted} pasted
 * @param {Painting} painting
 * @param {string} language
 */
export async function openPasted({ form, attributes, snippet }, painting, language) {
  if (attributes.fumen) attributes.fumen = await withoutWordsAround(attributes.fumen, language);
  if (form === "bare" && !attributes.replay) {
    await openPosition(attributes, painting, language);
  } else {
    const platform = platformOf(snippet, attributes, valueOf("platform"));
    await openEmbed(kindOf(form, attributes), platform, attributes, painting, language);
    notePosted(attributes);
  }
}

/**
 * Reads a position with a hidden diagram, so that every notation works here as it does in a post.
 * @param {Attributes} attributes
 */
function readPosition(attributes) {
  return withUnseenDiagram(attributes, ({ state }) => /** @type {NonNullable<typeof state>} */ (state));
}

/**
 * Strips the words around a fumen code. A line-wrapped code has spaces inside it too, so its first word is used alone
 * only if that holds all the pages.
 * @param {string} text
 * @param {string} lang
 */
async function withoutWordsAround(text, lang) {
  const whole = await readPosition({ fumen: text, lang });
  const fumen = FUMEN_WORD.exec(text)?.[0] ?? text;
  const [alone] = await Promise.allSettled([readPosition({ fumen })]);
  return alone.status === "fulfilled" && alone.value.pages === whole.pages ? fumen : text.replace(/\s+/g, " ");
}

/**
 * Opens a position that was pasted without a tag, and leaves the author's other choices as they are.
 * @param {Attributes} attributes
 * @param {Painting} painting
 * @param {string} lang
 */
async function openPosition(attributes, painting, lang) {
  const { fumen = "" } = attributes;
  const position = await readPosition({ ...attributes, lang });
  const width = position.board[0]?.length ?? MODERN_COLUMNS;
  const columns = width === MODERN_COLUMNS ? "" : String(width);
  const values = { ...readForm(), rules: "modern", code: fumen, page: "1", brought: "", columns };
  // Pages, comments and an active block cannot be painted, so such a fumen stays a code.
  if (fumen && (position.pages > 1 || position.comment || !fumen.endsWith(PLAIN_FUMEN_ENDING))) {
    writeForm({ ...values, kind: "diagram", fumen });
  } else {
    writeForm({ ...values, kind: valueOf("kind") === "puzzle" && !columns ? "puzzle" : "diagram", fumen: "" });
  }
  painting.replace(position.board, []);
}

/**
 * @param {Pasted["form"]} form
 * @param {Attributes} attributes
 */
function kindOf(form, { contest, fumen, replay, board, target, goal, queue }) {
  if (form === "diagram") return "diagram";
  if (contest && !replay) return "contest";
  if (fumen || replay) return "code";
  return board || target || goal || queue ? "puzzle" : "game";
}

/**
 * Opens a pasted tag or link. Each field takes its attribute's value, or is emptied. Attributes that this kind of embed
 * would hide are listed in the `brought` field, which makes them visible.
 * @param {string} kind
 * @param {string} platform
 * @param {Attributes} attributes
 * @param {Painting} painting
 * @param {string} lang
 */
async function openEmbed(kind, platform, { style = "", replay = "", ...attributes }, painting, lang) {
  const layers = await paintableLayers(kind, attributes, lang);
  const code = replay || (kind === "code" ? attributes.fumen : "");
  if (kind === "code" && !replay) delete attributes.fumen;
  const frame = kind === "diagram" ? { style } : splitStyle(style);
  const empty = Object.fromEntries(FIELD_ATTRIBUTES.map((name) => [name, FLAGS.includes(name) ? "off" : ""]));
  const others = Object.entries(attributes).filter(([name]) => !FIELD_ATTRIBUTES.includes(name));
  const other = queryOf(Object.fromEntries(others));
  writeForm({ ...empty, ...attributes, ...frame, kind, code, other, platform, brought: "" });

  const shown = fieldsOfKind();
  if (layers && shown.includes(PAINTER)) {
    painting.replace(layers.board, layers.target);
    shown.push("board", "target");
  }
  const given = FIELD_ATTRIBUTES.filter((name) => name in attributes && (attributes[name] || FLAGS.includes(name)));
  const brought = [...given.filter((name) => !shown.includes(name)), ...(frame.style ? ["style"] : [])];
  field("brought").value = brought.join(" ");
}

/**
 * Returns the board and the target for the painter, or nothing if it could not reproduce them exactly.
 * @param {string} kind
 * @param {Attributes} attributes
 * @param {string} lang
 */
async function paintableLayers(kind, { rules = "", board = "", target = "", columns = "", fumen }, lang) {
  const name = rules.trim().toLowerCase() || (kind === "diagram" ? "modern" : "classic");
  if (fumen || !RULE_SETS.has(name)) return undefined;
  const usualColumns = RULE_SETS.get(name)?.columns;
  // Only a diagram takes rows of another width.
  const width = { columns: kind === "diagram" ? columns : String(usualColumns) };
  /** @param {string} rows */
  const read = async (rows) => (await readPosition({ rules: name, board: rows, lang, ...width })).board;
  const layers = { board: await read(board), target: await read(target) };
  const isLost = (board && layers.board.length === 0) || (target && layers.target.length === 0);
  const hasUnsaidWidth = !columns && Object.values(layers).some(([row]) => row && row.length !== usualColumns);
  return isLost || hasUnsaidWidth ? undefined : layers;
}

/**
 * Splits a game's style into the height, which has its own field, and the rest.
 * @param {string} text
 */
function splitStyle(text) {
  let height = "";
  const rest = [];
  for (const declaration of text.split(";").map((part) => part.trim())) {
    const pixels = Number(HEIGHT_DECLARATION.exec(declaration)?.[1]);
    if (pixels >= HEIGHT_PX.least && pixels <= HEIGHT_PX.most) height = String(pixels);
    else if (declaration && !USUAL_DECLARATION.test(declaration)) rest.push(declaration);
  }
  return { height, style: rest.join(";") };
}
