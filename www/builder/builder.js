// The builder is the authors' page, and uses the elements as any other page would.
// Every change ends in `update`, which derives all that is shown from the form and the painting.

import { Address, addressParameters } from "./address.js";
import { chosenAttributes } from "./attributes.js";
import { byId, queryAll, textAreaById } from "./elements.js";
import { saveDiagramAsPng, saveDiagramAsSvg, savePage } from "./files.js";
import { DEFAULT_HEIGHTS, field, form, numberOf, valueOf } from "./form.js";
import { openPasted } from "./open-pasted.js";
import { Painter } from "./painter.js";
import { MAX_ROWS, Painting, STARTER_PAINTING } from "./painting.js";
import { savePicture } from "./picture.js";
import { Preview } from "./preview.js";
import { RULE_SETS } from "./rule-sets.js";
import { diagramSnippets, gameSnippets } from "./snippets.js";
import { chooseLanguage } from "../locales/language.js";
import { listLanguages, loadBuilderWords, translateMarkup } from "../locales/translate.js";
import "../embed.js";

/** @import { Attributes } from "./attributes.js" */

const MIN_HEIGHT_PX = 340;
const MAX_HEIGHT_PX = 1200;
/** These fields choose what the next stroke paints, and change nothing by themselves. */
const BRUSH_FIELDS = ["brush", "cloth"];
const MODE_KEY_PREFIX = "mode.";

const language = chooseLanguage(addressParameters().lang ?? "");
const words = await loadBuilderWords(language);
/** The game's files are in the same folder as this page. */
const folder = new URL(".", location.href).href;

const preview = new Preview(language, words);
const painting = new Painting();
const painter = new Painter(byId("painter"), byId("brushes"), words, painting, update);
const address = new Address(language, painting);

function update() {
  const kind = valueOf("kind");
  const attributes = chosenAttributes(painting);
  const height = numberOf("height", MIN_HEIGHT_PX, MAX_HEIGHT_PX);
  showFields(kind, attributes);
  showPainting();
  showSnippets(kind, attributes, height);
  preview.show(kind, attributes, height);
  address.save();
}

/**
 * @param {string} kind
 * @param {Attributes} attributes
 */
function showFields(kind, attributes) {
  for (const part of queryAll("[data-for]")) {
    const kinds = part.dataset.for?.split(" ") ?? [];
    part.hidden = !kinds.includes(kind);
  }
  if ("fumen" in attributes) byId("board").hidden = true;

  const mode = valueOf("mode");
  if (mode !== "versus") byId("rival").hidden = true;
  field("level").disabled = mode === "daily";
  field("seed").disabled = mode === "daily";
}

function showPainting() {
  const ruleSet = RULE_SETS[valueOf("rules")];
  const maxRows = Math.min(MAX_ROWS, ruleSet.maxRows);
  // The grid grows to show all that is painted, whatever the field says.
  const wantedRows = Math.max(painting.height, numberOf("rows", 1, maxRows));
  painter.show(ruleSet, Math.min(maxRows, wantedRows));
  byId("undo").toggleAttribute("disabled", !painting.canUndo);
}

/**
 * @param {string} kind
 * @param {Attributes} attributes
 * @param {number} height
 */
function showSnippets(kind, attributes, height) {
  const snippets =
    kind === "diagram" ? diagramSnippets(folder, attributes) : gameSnippets(folder, attributes, height, words.play);
  for (const [id, text] of Object.entries(snippets)) textAreaById(id).value = text;
}

function loadAddress() {
  address.load();
  update();
}

function translatePage() {
  document.documentElement.lang = language;
  translateMarkup(document, words);
  listLanguages(document);
  // The game's words name every mode, so the builder needs no list of its own.
  for (const [key, name] of Object.entries(words)) {
    if (key.startsWith(MODE_KEY_PREFIX)) field("mode").append(new Option(name, key.slice(MODE_KEY_PREFIX.length)));
  }
}

/** @param {string} kind */
function applyDefaultsOf(kind) {
  field("height").value = String(DEFAULT_HEIGHTS[kind]);
  // The starter painting is made for the width of a Modern board.
  if (kind !== "game" && painting.text === STARTER_PAINTING) field("rules").value = "modern";
}

function listenToForm() {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    if (name === "kind") applyDefaultsOf(value);
    if (!BRUSH_FIELDS.includes(name)) update();
  });
  preview.onPageTurn((page) => {
    if (String(page) === valueOf("page")) return;
    field("page").value = String(page);
    update();
  });
}

function undo() {
  painting.undo();
  update();
}

function wipe() {
  painting.replace([], []);
  update();
}

function listenToPaintingTools() {
  byId("undo").addEventListener("click", undo);
  byId("wipe").addEventListener("click", wipe);
  byId("board").addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z") undo();
  });
}

/**
 * Makes a button run an action, and shows the author why if it fails.
 * @param {string} buttonId
 * @param {HTMLElement} messageLine
 * @param {() => Promise<void> | void} action
 */
function onPress(buttonId, messageLine, action) {
  byId(buttonId).addEventListener("click", async () => {
    messageLine.textContent = "";
    try {
      await action();
    } catch (error) {
      messageLine.textContent = /** @type {Error} */ (error).message;
    }
  });
}

function listenToPaste() {
  const box = textAreaById("pasted");
  onPress("open", byId("paste-said"), async () => {
    await openPasted(box.value, painting, language, words);
    box.value = "";
    update();
  });
}

/** @param {HTMLTextAreaElement} snippet */
async function copy(snippet) {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    byId("said").textContent = words.copied;
  } catch {
    // The clipboard is missing or has refused, so the author is asked to copy the selection.
    byId("said").textContent = words.selected;
  }
}

function listenToCopyAndSave() {
  for (const button of queryAll("[data-copy]")) {
    const snippet = textAreaById(button.dataset.copy ?? "");
    button.addEventListener("click", () => copy(snippet));
  }
  const messageLine = byId("said");
  onPress("picture", messageLine, () => savePicture({ lang: language, ...chosenAttributes(painting) }, words.play));
  onPress("page", messageLine, () => savePage({ ...chosenAttributes(painting), home: folder }));
  onPress("svg", messageLine, () => saveDiagramAsSvg(preview.diagram));
  onPress("png", messageLine, () => saveDiagramAsPng(preview.diagram));
}

translatePage();
listenToForm();
listenToPaintingTools();
listenToPaste();
listenToCopyAndSave();
addEventListener("hashchange", loadAddress);
loadAddress();
