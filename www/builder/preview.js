// Shows a real element with the author's attributes, and a line under it that says whether they can be used.

import { byId, queryAll } from "./elements.js";
import { valueOf } from "./form.js";
import { knownPlatform } from "./platforms.js";
import { gameStyle } from "./snippets.js";
import { TRIAL_ENTRIES, tryComment } from "./trial.js";
import { judgePuzzle } from "./verdict.js";
import { shade } from "../page/shade.js";

/** @import { Words } from "../locales/translate.js" */
/** @import { Attributes } from "./attributes.js" */
/** @import { Verdict } from "./verdict.js" */

/** @type {Verdict} */
const NO_VERDICT = { status: "", message: "" };

/**
 * Changes only the attributes that differ, since each change makes the element read them all again.
 * @param {HTMLElement} element
 * @param {Attributes} attributes
 */
function syncAttributes(element, attributes) {
  // Touch only observed attributes: a URL can bring any name, and the element sets others on itself.
  const { observedAttributes } = /** @type {Function & { observedAttributes: string[] }} */ (element.constructor);
  for (const name of element.getAttributeNames()) {
    if (observedAttributes.includes(name) && !(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (observedAttributes.includes(name) && element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {Verdict} verdict */
function showVerdict({ status, message, progress }) {
  const bar = byId("progress");
  bar.hidden = progress === undefined;
  bar.setAttribute("value", String(progress ?? 0));

  const line = byId("verdict");
  // A screen reader would read the same sentence at each step of the bar.
  if (line.textContent !== message) line.textContent = message;
  line.dataset.status = status;
  for (const button of queryAll("#snippets button, #taking button"))
    button.toggleAttribute("disabled", status === "refused");
}

/** @param {Attributes} attributes */
function readsComments(attributes) {
  return (
    knownPlatform(valueOf("platform")).snippet === "script" && ("entries" in attributes || "entries-url" in attributes)
  );
}

export class Preview {
  #game = document.createElement("chagok-game");
  #diagram = document.createElement("chagok-diagram");
  #container = byId("preview");
  #language;
  #words;
  /** The number of changes so far, so that a late verdict on an earlier puzzle is not shown for this one. */
  #revision = 0;

  /**
   * @param {string} language
   * @param {Words} words
   */
  constructor(language, words) {
    this.#language = language;
    this.#words = words;
    // A result that is copied here has no post to link to.
    this.#game.dataset.preview = "";
    this.#listenForSize();
  }

  /** On a phone the preview is small until it is used. It grows after a tap, not during one, and shrinks only when asked. */
  #listenForSize() {
    const enlarge = () => {
      if (!byId("result").classList.replace("small", "large")) return;
      this.#container.scrollIntoView({ block: "nearest" });
    };
    for (const type of ["click", "keyup"]) this.#container.addEventListener(type, enlarge, { capture: true });
    byId("shrink").addEventListener("click", () => byId("result").classList.replace("large", "small"));
  }

  /**
   * @param {string} kind
   * @param {Attributes} attributes
   * @param {import("./snippets.js").Frame} frame
   */
  async show(kind, attributes, frame) {
    this.#revision += 1;
    const revision = this.#revision;
    const isLatest = () => revision === this.#revision;
    /** @param {Verdict} verdict */
    const say = (verdict) => {
      if (isLatest()) showVerdict(verdict);
    };

    this.#game.style.cssText = gameStyle(frame);
    this.#diagram.style.cssText = frame.style;
    const element = kind === "diagram" ? this.#diagram : this.#game;
    await this.#place(element, kind === "contest" ? { ...attributes, ...TRIAL_ENTRIES } : attributes);

    byId("tried").textContent = "";
    // Each of these two kinds requires the field that has the kind's name.
    if ((kind === "code" || kind === "contest") && !valueOf(kind)) {
      say({ status: "refused", message: this.#words[`${kind}.missing`] });
      return;
    }
    say(NO_VERDICT);
    try {
      await element.ready;
      if (kind === "puzzle" && isLatest()) await judgePuzzle(this.#game, this.#words, say);
      if (kind === "contest" && isLatest()) await tryComment(this.#game, this.#words, readsComments(attributes));
    } catch (error) {
      say({ status: "refused", message: /** @type {Error} */ (error).message });
    }
  }

  /**
   * Calls back when the author may have turned a page of the diagram.
   * @param {(page: number) => void} listener
   */
  onPageTurn(listener) {
    const tell = () => {
      const { state, dataset } = this.#diagram;
      if (state && !("playing" in dataset)) listener(state.page);
    };
    this.#diagram.addEventListener("click", tell);
    this.#diagram.addEventListener("keyup", tell);
  }

  /**
   * @param {HTMLElement} element
   * @param {Attributes} attributes
   */
  async #place(element, attributes) {
    // A game that has begun keeps its rules, so it is taken out and starts afresh.
    const hasBegun = element === this.#game && this.#game.state && this.#game.state.phase !== "ready";
    if (hasBegun || !element.isConnected) this.#container.replaceChildren();
    // An element that came back within the same microtask would count as only moved.
    await Promise.resolve();

    syncAttributes(element, { lang: this.#language, theme: shade ?? "", ...attributes, save: "off" });
    if (!element.isConnected) this.#container.replaceChildren(element);
  }
}
