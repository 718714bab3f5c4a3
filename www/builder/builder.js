// The builder: the page on which authors make a snippet. It uses the elements as any other page would.
// Every change ends in `update`, which derives all that is shown from the form and the painting.

import { Address, addressParameters } from "./address.js";
import { chosenAttributes, chosenFrame } from "./attributes.js";
import { Drafts } from "./drafts.js";
import { byId, queryAll, textAreaById } from "./elements.js";
import { isRecording, listenToFigureFields, stopRecording, tickBoxes } from "./figure-fields.js";
import { saveDiagramAsPng, saveDiagramAsSvg, savePage } from "./files.js";
import { field, form, numberOf, valueOf } from "./form.js";
import { saveDiagramAsGif } from "./gif.js";
import { openPasted } from "./open-pasted.js";
import { Painter } from "./painter.js";
import { parsePasted } from "./pasted.js";
import { MAX_ROWS, Painting } from "./painting.js";
import { savePicture } from "./picture.js";
import { isOwnSelector, knownPlatform } from "./platforms.js";
import { differsFromPosted, notePosted, putBackPosted } from "./posted-contest.js";
import { Preview } from "./preview.js";
import { PAINTER, ruleSetOnShow, shownFields } from "./shown-fields.js";
import { diagramSnippets, gameSnippets } from "./snippets.js";
import { chooseLanguage } from "../locales/language.js";
import { listLanguages, loadBuilderWords, translateMarkup } from "../locales/translate.js";
import "../embed.js";

/** @import { Attributes } from "./attributes.js" */

const USUAL_PAINTER_ROWS = 6;
/** Fields that choose what the next stroke paints, and change nothing by themselves. */
const BRUSH_FIELDS = ["brush", "cloth"];
const CONTEST_MODES = ["marathon", "sprint", "ultra", "dig"];
const MODE_KEY_PREFIX = "mode.";

const language = chooseLanguage(addressParameters().lang ?? "");
const words = await loadBuilderWords(language);
/** The folder of the game's files, which is this page's own. */
const folder = new URL(".", location.href).href;

const preview = new Preview(language, words);
const painting = new Painting();
const painter = new Painter(byId("painter"), byId("brushes"), words, painting, () => {
  stopRecording();
  update();
});
const drafts = new Drafts(painting, words["contest.example"]);
const address = new Address(language, painting, drafts);

function update() {
  const kind = valueOf("kind");
  const attributes = chosenAttributes(painting);
  const frame = chosenFrame(attributes);
  field("height").placeholder = String(frame.height);
  byId("said").textContent = "";
  showFields(kind);
  showPainting();
  showSnippets(kind, attributes, frame);
  showPlatform(kind);
  showContestWarnings(kind, attributes);
  preview.show(
    kind,
    isRecording() ? { ...attributes, moves: "", live: "", ...(!attributes.fumen && { page: "" }) } : attributes,
    frame,
  );
  drafts.remember();
  address.save();
}

/** @param {string} kind */
function showFields(kind) {
  for (const part of queryAll("[data-for]")) {
    const kinds = part.dataset.for?.split(" ") ?? [];
    part.hidden = !kinds.includes(kind);
  }
  const shown = shownFields();
  for (const label of queryAll(".fields > label:not(:has([name=kind]))")) {
    label.hidden = !shown.has(label.querySelector("[name]")?.getAttribute("name") ?? "");
  }
  byId("painting").hidden = !shown.has(PAINTER);
  byId("puzzle-help").hidden = !shown.has("goal");
  byId("figure").hidden = kind !== "diagram";
  byId("record").textContent = words[isRecording() ? "record.stop" : "record"];
  byId("record-help").hidden = !isRecording();
  tickBoxes();
  byId("trying").hidden = kind !== "contest";
  for (const option of queryAll("[name=mode] option")) {
    option.hidden = kind === "contest" && !CONTEST_MODES.includes(option.getAttribute("value") ?? "");
  }
  // In a contest, what the tag leaves out is the same for every reader.
  for (const option of queryAll("option[data-t=unsaid]")) {
    option.textContent = words[kind === "game" ? "unsaid" : "default"];
  }
}

/** @param {string} kind */
function showPlatform(kind) {
  const { name, snippet } = knownPlatform(valueOf("platform"));
  const isPicture = snippet === "markdown" || (snippet === "iframe" && kind === "diagram");
  byId("where").textContent = words[isPicture ? "where.picture" : `where.${name}`];
  byId("comments-help").textContent = kind === "contest" ? words[`comments.${name}`] : "";
  byId("save-picture").hidden = !isPicture;
  textAreaById("snippet").value = textAreaById(snippet).value;
}

/**
 * @param {string} kind
 * @param {Attributes} attributes
 */
function showContestWarnings(kind, attributes) {
  const takesScript = knownPlatform(valueOf("platform")).snippet === "script";
  byId("no-comments").hidden =
    kind !== "contest" || !takesScript || "entries" in attributes || "entries-url" in attributes;
  byId("other-contest").hidden = kind !== "contest" || !differsFromPosted(attributes);
}

function showPainting() {
  const ruleSet = ruleSetOnShow();
  if (!ruleSet) return;
  const maxRows = Math.min(MAX_ROWS, ruleSet.maxRows);
  // The grid grows to show all that is painted, whatever the field says.
  const wantedRows = Math.max(painting.height, valueOf("rows") ? numberOf("rows", 1, maxRows) : USUAL_PAINTER_ROWS);
  painter.show(ruleSet, Math.min(maxRows, wantedRows));
  byId("undo").toggleAttribute("disabled", !painting.canUndo);
}

/**
 * @param {string} kind
 * @param {Attributes} attributes
 * @param {import("./snippets.js").Frame} frame
 */
function showSnippets(kind, attributes, frame) {
  const snippets =
    kind === "diagram"
      ? diagramSnippets(folder, attributes, frame)
      : gameSnippets(folder, attributes, frame, words.play);
  for (const [id, text] of Object.entries(snippets)) textAreaById(id).value = text;
}

async function loadAddress() {
  const { puzzle, ...parameters } = addressParameters();
  address.load(parameters, history.state);
  if (puzzle !== undefined) {
    const { board = "", target = "", queue = "", goal = "" } = parameters;
    const attributes = { rules: "modern", gravity: "off", board, target, queue, goal };
    await openPasted({ form: "game", attributes }, painting, language).catch((error) => {
      byId("said").textContent = error.message;
    });
  }
  update();
}

function translatePage() {
  document.documentElement.lang = language;
  translateMarkup(document, words);
  listLanguages(document);
  // The game's words name every mode, so the builder needs no list of its own.
  for (const [key, name] of Object.entries(words)) {
    const mode = key.slice(MODE_KEY_PREFIX.length);
    if (key.startsWith(MODE_KEY_PREFIX)) field("mode").append(new Option(name, mode, mode === "marathon"));
  }
}

function followPlatform() {
  if (!isOwnSelector(valueOf("entries"))) field("entries").value = knownPlatform(valueOf("platform")).entries;
}

function listenToForm() {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    stopRecording();
    if (name === "kind") drafts.open(value);
    if (name === "fumen") field("page").value = "1";
    if (name === "platform") followPlatform();
    if (!BRUSH_FIELDS.includes(name)) update();
  });
  byId("put-back").addEventListener("click", () => {
    putBackPosted();
    update();
  });
  preview.onPageTurn((page) => {
    if (isRecording() || String(page) === valueOf("page")) return;
    field("page").value = String(page);
    update();
  });
}

function undo() {
  stopRecording();
  painting.undo();
  update();
}

function wipe() {
  stopRecording();
  painting.replace([], []);
  update();
}

function listenToPaintingTools() {
  byId("undo").addEventListener("click", undo);
  byId("wipe").addEventListener("click", wipe);
  byId("painting").addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z") undo();
  });
}

/**
 * Makes a button run an action, and shows the author why if it fails.
 * @param {string} selector
 * @param {HTMLElement} messageLine
 * @param {() => Promise<void> | void} action
 */
function onPress(selector, messageLine, action) {
  document.querySelector(selector)?.addEventListener("click", async () => {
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
  onPress("#open", byId("paste-said"), async () => {
    if (!box.value.trim()) throw new Error(words["paste.missing"]);
    const pasted = parsePasted(box.value, words);
    stopRecording();
    if (pasted.form === "address") address.load(pasted.attributes);
    else await openPasted(pasted, painting, language);
    byId("paste-said").textContent = words[pasted.hasMore ? "paste.first" : "paste.opened"];
    box.value = "";
    // Show the extra fields that the paste has filled, since they go into the snippet.
    if (valueOf("brought")) byId("more").toggleAttribute("open", true);
    update();
  });
}

/** What was copied last is what the author is about to post. */
function noteCopied() {
  notePosted(chosenAttributes(painting));
  byId("other-contest").hidden = true;
  drafts.remember();
  address.save();
}

/** @param {HTMLTextAreaElement} snippet */
async function copy(snippet) {
  snippet.select();
  noteCopied();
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
    snippet.addEventListener("copy", noteCopied);
  }
  const messageLine = byId("said");
  const inOwnWords = () => ({ lang: language, ...chosenAttributes(painting) });
  const saveGamePicture = () => savePicture(inOwnWords(), words.play);
  const savePng = () => saveDiagramAsPng(chosenAttributes(painting));
  const saveGif = () => saveDiagramAsGif(inOwnWords(), words);
  const saveDiagram = () => (chosenAttributes(painting).moves ? saveGif() : savePng());
  onPress("#save-picture", messageLine, () => (valueOf("kind") === "diagram" ? saveDiagram() : saveGamePicture()));
  onPress("[data-save=gif]", messageLine, saveGif);
  onPress("[data-save=picture]", messageLine, saveGamePicture);
  onPress("[data-save=page]", messageLine, () => savePage({ home: folder, ...chosenAttributes(painting) }));
  onPress("[data-save=svg]", messageLine, () => saveDiagramAsSvg(inOwnWords()));
  onPress("[data-save=png]", messageLine, savePng);
}

translatePage();
listenToForm();
listenToFigureFields(update);
listenToPaintingTools();
listenToPaste();
listenToCopyAndSave();
addEventListener("hashchange", loadAddress);
await loadAddress();
document.querySelector("main")?.removeAttribute("aria-busy");
