// The authors' page. It uses the elements as any other page would.

import { saveDiagram, savePage } from "./files.js";
import { HEIGHTS, attributes, field, otherAttributes, readForm, valueOf, writeForm } from "./options.js";
import { Painter } from "./painter.js";
import { MAX_ROWS, Painting } from "./painting.js";
import { readPasted, readPosition } from "./pasted.js";
import { savePicture } from "./picture.js";
import { RULE_SETS } from "./rule-sets.js";
import { diagramSnippets, queryOf, snippets } from "./snippets.js";
import { judgePuzzle } from "./verdict.js";
import { chooseLanguage } from "../locales/language.js";
import { listLanguages, loadBuilderWords, translateMarkup } from "../locales/translate.js";
import "../embed.js";

const ADDRESS_AGAIN_MS = 2000;
/** The first queue solves it. */
const FIRST_PAINTING = "XXXXXX";

const inAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1) || location.search));
const language = chooseLanguage(inAddress().lang ?? "");
const texts = await loadBuilderWords(language);
const folder = new URL(".", location.href).href;

/** @param {string} id */
const byId = (id) => /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(name: string, least: number, most: number) => number} */
const within = (name, least, most) => Math.min(most, Math.max(least, Math.floor(Number(valueOf(name))) || least));

const [game, diagram] = [document.createElement("chagok-game"), document.createElement("chagok-diagram")];
const painting = new Painting();
const painter = new Painter(byId("painter"), byId("brushes"), texts, painting, update);
/** Counts changes, so that the verdict on an earlier puzzle is not shown for this one. */
let edition = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressTimer;

const chosen = () => ({ ...otherAttributes(), ...attributes(painting.written(RULE_SETS[valueOf("rules")])) });

function update() {
  const [kind, rules, given] = [valueOf("kind"), valueOf("rules"), chosen()];
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for?.includes(kind);
  byId("board").hidden ||= "fumen" in given;
  byId("rival").hidden ||= valueOf("mode") !== "versus";
  field("level").disabled = field("seed").disabled = valueOf("mode") === "daily";
  byId("undo").disabled = !painting.canUndo;
  const most = Math.min(MAX_ROWS, RULE_SETS[rules].maxRows);
  painter.show({
    ...RULE_SETS[rules],
    rules,
    rows: Math.min(most, Math.max(painting.height, within("rows", 1, most))),
  });

  const height = within("height", 340, 1200);
  const written = kind === "diagram" ? diagramSnippets(folder, given) : snippets(folder, given, height, texts.play);
  for (const [name, text] of Object.entries(written)) byId(name).value = text;
  game.style.height = `${height}px`;
  preview(kind, given, ++edition);
  writeAddress();
}

/** Browsers limit how often a page may do this, so a long stroke is written once more after its end. */
function writeAddress(isLast = false) {
  // `lang` is the page's own language here.
  const { lang: speaks, ...values } = readForm();
  clearTimeout(addressTimer);
  if (!isLast) addressTimer = setTimeout(writeAddress, ADDRESS_AGAIN_MS, true);
  try {
    history.replaceState(
      null,
      "",
      `#${new URLSearchParams({ lang: language, ...values, speaks, paint: painting.text })}`,
    );
  } catch {
    if (isLast) addressTimer = setTimeout(writeAddress, ADDRESS_AGAIN_MS, true);
  }
}

function readAddress() {
  const { speaks = "", paint = FIRST_PAINTING, ...values } = inAddress();
  writeForm({ ...values, lang: speaks });
  painting.text = paint;
  update();
}

/**
 * @param {string} kind
 * @param {Record<string, string>} given
 * @param {number} shown the edition
 */
async function preview(kind, given, shown) {
  /** @type {import("./verdict.js").Show} */
  const say = (status, words) => {
    if (shown !== edition) return;
    Object.assign(byId("verdict"), { textContent: words }).dataset.status = status;
    for (const button of all("#snippets button")) button.toggleAttribute("disabled", status === "refused");
  };
  const element = kind === "diagram" ? diagram : game;
  // A game in progress keeps its rules, so it is taken out and starts afresh.
  if (!element.isConnected || (element === game && game.state && game.state.phase !== "ready"))
    byId("preview").replaceChildren();
  await Promise.resolve();
  const wanted = { lang: language, ...given, save: "off", style: element.getAttribute("style") ?? "" };
  for (const name of element.getAttributeNames()) if (!(name in wanted)) element.removeAttribute(name);
  // An address can bring any name, so only the elements' own reach the preview.
  for (const [name, value] of Object.entries(wanted))
    if (element.getAttribute(name) !== value && Object(element.constructor).observedAttributes.includes(name))
      element.setAttribute(name, value);
  if (!element.isConnected) byId("preview").replaceChildren(element);
  if (kind === "code" && !valueOf("code")) return say("refused", texts["code.missing"]);
  say("", "");
  try {
    await element.ready;
    if (kind === "puzzle" && shown === edition) await judgePuzzle(game, texts, say);
  } catch (error) {
    say("refused", /** @type {Error} */ (error).message);
  }
}

/** Nothing changes unless all of it can be read. */
async function openPasted() {
  const { isDiagram, attributes: given } = readPasted(byId("pasted").value);
  const { board, target, fumen, replay, page } = given;
  const rules =
    given.rules?.toLowerCase() ?? (isDiagram || fumen || Object.keys(given).length === 1 ? "modern" : "classic");
  if (!byId("pasted").value.trim()) throw new Error(texts["paste.missing"]);
  if (!Object.hasOwn(RULE_SETS, rules)) throw new Error(texts["paste.rules"]);
  const [cloth, stitches] = await Promise.all([
    readPosition({ rules, board, fumen, page, lang: language }),
    readPosition({ rules, board: target, lang: language }),
  ]);
  const isBare = Object.keys(given).length === 1 && Boolean(board || fumen);
  // Pages, comments and a page's own block cannot be painted, so such a fumen stays a code.
  const staysCode = fumen && (!isBare || cloth.pages > 1 || cloth.comment || !fumen.endsWith("AgH"));
  const isPuzzle = board || target || given.goal || given.queue;
  const painted = valueOf("kind") === "puzzle" ? "puzzle" : "diagram";
  const kind = isBare
    ? staysCode
      ? "diagram"
      : painted
    : isDiagram
      ? "diagram"
      : fumen || replay
        ? "code"
        : isPuzzle
          ? "puzzle"
          : "game";
  const rest = isBare
    ? readForm()
    : { queue: "", goal: "", gravity: kind === "puzzle" ? "on" : "off", height: String(HEIGHTS[kind]), ...given };
  writeForm({ ...rest, kind, rules, fumen: staysCode ? fumen : "", code: fumen ?? replay ?? "" });
  if (isPuzzle || fumen) painting.replace(cloth.board, stitches.board);
  // What has no field of its own is kept as it came.
  const others = Object.entries(given).filter(
    ([name]) => !isBare && !(name in chosen()) && !["style", "height", "board", "target"].includes(name),
  );
  if (!isBare) field("other").value = queryOf(Object.fromEntries(others));
  byId("pasted").value = "";
  update();
}

/** @param {HTMLTextAreaElement} snippet */
async function copy(snippet) {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    byId("said").textContent = texts.copied;
  } catch {
    byId("said").textContent = texts.selected;
  }
}

/** The game's words name every mode. */
function listModes() {
  for (const [key, name] of Object.entries(texts)) {
    if (key.startsWith("mode.")) field("mode").append(new Option(name, key.slice("mode.".length)));
  }
}

function undo() {
  painting.undo();
  update();
}

function wipe() {
  painting.replace([], []);
  update();
}

/** @type {(id: string, work: () => Promise<unknown>, region?: string) => void} */
function onClick(id, work, region = "said") {
  byId(id).onclick = () => {
    byId(region).textContent = "";
    work().catch((error) => (byId(region).textContent = error.message));
  };
}

document.documentElement.lang = language;
translateMarkup(document, texts);
listLanguages(document);
listModes();
for (const button of all("[data-copy]")) button.onclick = () => copy(byId(button.dataset.copy ?? ""));
document.forms[0].onsubmit = (event) => event.preventDefault();
document.forms[0].oninput = ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "kind") field("height").value = String(HEIGHTS[value]);
  if (name === "kind" && value !== "game" && painting.text === FIRST_PAINTING) field("rules").value = "modern";
  if (!["brush", "cloth"].includes(name)) update();
};
byId("board").addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "z" && undo());
for (const type of ["click", "keyup"])
  diagram.addEventListener(type, () => {
    if (!diagram.state || "playing" in diagram.dataset || String(diagram.state.page) === valueOf("page")) return;
    field("page").value = String(diagram.state.page);
    update();
  });
byId("undo").onclick = undo;
byId("wipe").onclick = wipe;
onClick("open", openPasted, "paste-said");
onClick("picture", () => savePicture({ lang: language, ...chosen() }, texts.play));
onClick("page", () => savePage({ ...chosen(), home: folder }));
onClick("svg", () => saveDiagram(diagram, "svg"));
onClick("png", () => saveDiagram(diagram, "png"));
addEventListener("hashchange", readAddress);
readAddress();
