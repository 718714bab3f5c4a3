// The authors' page. It uses the element as any other page would.

import { Painter } from "./builder/painter.js";
import { savePicture } from "./builder/picture.js";
import { snippets } from "./builder/snippets.js";
import { TEXTS } from "./builder/texts.js";
import "./embed.js";

/** @type {Record<string, number>} */
const HEIGHTS = { game: 600, puzzle: 380, code: 600 };

const asked = new URLSearchParams(location.hash.slice(1) || location.search).get("lang") ?? navigator.language;
const language = /^ko/i.test(asked) ? "ko" : "en";
const texts = TEXTS[language];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const form = document.forms[0];
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const preview = document.createElement("chagok-game");
const painter = new Painter(byId("painter"), byId("brushes"), texts, update);
/** Counts changes, so that the verdict on an earlier puzzle is not shown for this one. */
let edition = 0;

/** @returns {Record<string, string>} */
function attributes() {
  /** @param {string} name */
  const value = (name) => field(name).value.trim();
  /** @type {(name: string, plain?: string) => Record<string, string>} */
  const unless = (name, plain = "") => (value(name) === plain || value(name) === "" ? {} : { [name]: value(name) });
  /** @param {string} name */
  const flag = (name) => (field(name).checked ? { [name]: "" } : {});
  const look = { ...unless("theme"), ...unless("lang"), ...flag("muted") };
  if (value("kind") === "game") {
    return {
      rules: value("rules"),
      ...unless("mode", "marathon"),
      ...unless("level", "1"),
      ...unless("seed"),
      ...flag("demo"),
      ...look,
    };
  }
  if (value("kind") === "code") {
    const isFumen = /\d{3}(@|%40)/.test(value("code"));
    return { [isFumen ? "fumen" : "replay"]: value("code").replace(/^.*replay=|\s/g, ""), ...look };
  }
  return {
    rules: value("rules"),
    ...(painter.board && { board: painter.board }),
    queue: value("queue").toUpperCase(),
    goal: value("goal") === "clear" ? "clear" : `${value("goal")}:${value("amount")}`,
    ...(!field("gravity").checked && { gravity: "off" }),
    ...look,
  };
}

function update() {
  const kind = field("kind").value;
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for?.includes(kind);
  field("amount").disabled = field("goal").value === "clear";

  const given = attributes();
  const height = Math.min(1200, Math.max(340, Number(field("height").value) || 600));
  // What the author does not choose would otherwise come from their own stored settings.
  const shown = { mode: "marathon", level: "1", lang: language, ...given, save: "off" };
  for (const name of preview.getAttributeNames().filter((name) => !(name in shown))) preview.removeAttribute(name);
  for (const [name, value] of Object.entries(shown)) preview.setAttribute(name, value);
  preview.style.height = `${height}px`;
  // A game in progress keeps its rules, so the preview starts afresh.
  if (preview.state && preview.state.phase !== "ready") restartPreview();

  for (const [name, text] of Object.entries(snippets(new URL(".", location.href).href, given, height, texts.play))) {
    /** @type {HTMLTextAreaElement} */ (byId(name)).value = text;
  }
  judge(++edition, kind);
}

async function restartPreview() {
  preview.remove();
  await Promise.resolve();
  byId("preview").append(preview);
}

/**
 * Says whether the options can be used, and whether a puzzle can be solved.
 * @param {number} judged
 * @param {string} kind
 */
async function judge(judged, kind) {
  /** @type {(status: string, words?: string) => void} */
  const show = (status, words = texts[status] ?? "") => {
    if (judged !== edition) return;
    Object.assign(byId("verdict"), { textContent: words }).dataset.status = status;
    for (const button of all("#snippets button")) button.toggleAttribute("disabled", status === "refused");
  };
  if (kind === "code" && !field("code").value.trim()) return show("refused", texts["code.missing"]);
  show(kind === "puzzle" ? "searching" : "");
  // A preview that is starting afresh is back by then.
  await Promise.resolve();
  try {
    await preview.ready;
    if (kind === "puzzle") show((await preview.solve()).status);
  } catch (error) {
    show("refused", /** @type {Error} */ (error).message);
  }
}

/** @param {Event} event */
async function edit({ target }) {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "kind") {
    field("height").value = String(HEIGHTS[value]);
    if (value === "puzzle" && !painter.board) field("rules").value = "modern";
  }
  if (["kind", "rules", "rows"].includes(name)) {
    const rules = await (await fetch(`rules/${field("rules").value}.json`)).json();
    painter.reshape(rules, Math.min(18, Math.max(1, Number(field("rows").value))));
  }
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

document.documentElement.lang = language;
for (const node of all("[data-t]")) node.textContent = texts[node.dataset.t ?? ""];
for (const node of all("[data-label]")) node.ariaLabel = texts[node.dataset.label ?? ""];
for (const button of all("[data-copy]"))
  button.onclick = () => copy(/** @type {HTMLTextAreaElement} */ (byId(button.dataset.copy ?? "")));
form.addEventListener("input", edit);
form.addEventListener("submit", (event) => event.preventDefault());
byId("wipe").onclick = () => painter.wipe();
byId("picture").onclick = () =>
  savePicture({ lang: language, ...attributes() }, texts.play).catch(
    (error) => (byId("said").textContent = error.message),
  );
update();
byId("preview").append(preview);
