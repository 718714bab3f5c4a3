// Reads a pasted chat or an exported one, and passes its codes to the wasm. None of its other text is kept.

import { searchChat } from "./search.js";
import { MAX_BYTES, decode } from "../platform/files.js";

/** @import { Instance } from "../chagok.js" */

/**
 * @typedef {object} Tools What the runtime passes in, since this module is bundled separately and cannot share its state.
 * @property {() => Instance | undefined} instance
 * @property {() => import("../locales/translate.js").Words} words
 * @property {import("../contest/codes.js").IsCode} isCode
 * @property {() => Promise<typeof import("./zip.js").default | undefined>} loadZip
 */

/** A longer paste is not put in the field, where laying it out would hold the page. */
const LONGEST_SHOWN = 20_000;
const ZIP_SIGNATURE = "PK\x03\x04";

export default class Chat {
  #root;
  #tools;
  /**
   * Long pastes, for which a line stands in the field.
   * @type {string[]}
   */
  #unshown = [];
  #standIn = "";
  #reading = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {Tools} tools
   */
  constructor(root, tools) {
    this.#root = root;
    this.#tools = tools;
    root.addEventListener("paste", (event) => {
      const text = event.target === this.#field ? event.clipboardData?.getData("text/plain") : undefined;
      if (!text || text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      this.#unshown = [...this.#pastesInField(), text];
      this.#standIn = tools.words()["table.long-paste"];
      if (!this.#field.value.includes(this.#standIn)) this.#field.value += this.#standIn;
    });
  }

  /** @param {File} [file] without one, the field is read */
  read(file) {
    if (file) {
      this.#pass(file.name, () => this.#textOf(file));
      return;
    }
    if (!this.#field.value.trim()) return;
    const texts = [...this.#pastesInField(), this.#field.value];
    this.#unshown = [];
    this.#field.value = "";
    const isTooLong = texts.reduce((length, text) => length + text.length, 0) > MAX_BYTES;
    this.#pass(this.#tools.words()["table.chat"], async () => (isTooLong ? "size" : texts));
  }

  get #field() {
    return /** @type {HTMLTextAreaElement} */ (this.#root.querySelector(".chat textarea"));
  }

  #pastesInField() {
    return this.#field.value.includes(this.#standIn) ? this.#unshown : [];
  }

  /** @type {(name: string, read: () => Promise<string[] | "size" | "damaged" | "network">) => void} */
  #pass(name, read) {
    const { instance, isCode } = this.#tools;
    this.#reading = this.#reading.then(async () => {
      instance()?.beginChat();
      const texts = await read().catch(() => "unreadable");
      if (typeof texts === "string") {
        instance()?.endChat(0);
        instance()?.refuseChat(name, texts);
      } else {
        const damaged = await searchChat(texts, isCode, (codes) => instance()?.addCodes(codes.join(" ")));
        instance()?.endChat(damaged);
      }
    });
  }

  /**
   * Codes are in ASCII, so a file in an older encoding such as CP949 still gives all of them.
   * @param {Blob} file
   */
  async #textOf(file) {
    if (file.size > MAX_BYTES) return "size";
    if ((await file.slice(0, ZIP_SIGNATURE.length).text()) !== ZIP_SIGNATURE) return [await decode(file)];
    const unzip = await this.#tools.loadZip();
    if (!unzip) return "network";
    const texts = await unzip(file, MAX_BYTES).catch(() => undefined);
    if (!texts) return "damaged";
    return texts.size > MAX_BYTES ? "size" : [await decode(texts)];
  }
}
