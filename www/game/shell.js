// What the wasm asks of the page. src/web/shell.rs reads these fields and calls these methods.

import * as archive from "../platform/database.js";
import { loadPart } from "../element/parts.js";
import { ShadowView } from "./shadow-view.js";
import { canFillScreen, toggleFullScreen } from "../platform/full-screen.js";
import { Locks } from "../platform/locks.js";
import { folderOf, placeOf } from "../element/place.js";
import { drawPostcard } from "./postcard.js";
import { acceptFiles, download } from "../platform/files.js";

/**
 * @typedef {object} Owner
 * @property {import("../chagok.js").Instance["call"]} call
 * @property {(error: unknown) => void} crashed
 * @property {() => void} settled
 * @property {() => void} refetchRules
 * @property {(ticket: number, verdict: unknown) => void} solved
 */

export class Shell {
  #owner;
  #locks = new Locks();
  /** @type {HTMLInputElement | undefined} */
  #picker;
  /** @type {Promise<File> | undefined} */
  #postcard;

  /**
   * @param {HTMLElement} element
   * @param {string[]} names of its attributes
   * @param {Owner} owner
   */
  constructor(element, names, owner) {
    const folder = folderOf(element);
    this.#owner = owner;
    this.element = element;
    this.face = new ShadowView(element, folder);
    this.host = element.dataset.host ?? "embed";
    this.place = placeOf(element, this.host, names);
    this.browserLanguage = this.face.browserLanguage;
    this.canFillScreen = canFillScreen(this.host);
    const isOwnPage = this.host !== "embed" && location.protocol.startsWith("http");
    this.home = folder ? `${folder}index.html` : isOwnPage ? location.origin + location.pathname : "";
  }

  get root() {
    return this.face.root;
  }

  get language() {
    return this.face.language;
  }

  /** Once the wasm can hear. */
  listen() {
    this.#picker = acceptFiles(this.root, (name, bytes) => this.#owner.call("file", name, bytes));
    /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
    const { keyboard } = Object(navigator);
    keyboard?.getLayoutMap().then(
      (labels) => this.#owner.call("keyLabels", Object.fromEntries(labels)),
      () => {},
    );
  }

  /** @param {() => void} work */
  attempt(work) {
    try {
      work();
      return true;
    } catch (error) {
      this.#owner.crashed(error);
      return false;
    }
  }

  /**
   * @param {keyof Shell} method
   * @param {unknown[]} values
   * @param {(reply: unknown) => void} [done]
   */
  async request(method, values, done) {
    let reply = null;
    try {
      reply = await Reflect.apply(/** @type {Function} */ (this[method]), this, values);
    } catch {
      // The app says what a missing reply means.
    }
    done?.(reply);
  }

  run = archive.run;
  download = download;
  take = this.#locks.take.bind(this.#locks);
  hold = this.#locks.hold.bind(this.#locks);
  puzzles = () => loadPart("puzzles");
  settled = () => this.#owner.settled();
  refetchRules = () => this.#owner.refetchRules();
  pickFile = () => this.#picker?.click();
  forgetReplay = () => this.element.dispatchEvent(new Event("chagok:past-replay"));

  /** @type {Owner["solved"]} */
  solved = (ticket, verdict) => this.#owner.solved(ticket, verdict);

  /** @param {string} language */
  translate = (language) => this.face.translate(language);

  /** @param {string} text */
  async copy(text) {
    this.root.querySelector("textarea")?.select();
    await navigator.clipboard.writeText(text);
    return true;
  }

  compose = () => void (this.#postcard = drawPostcard(this.root, this.home));

  async savePicture() {
    const file = await this.#postcard;
    if (file) download(file, file.name);
  }

  /** Returns whether the system's share sheet opened. @param {string} text */
  async share(text) {
    const file = await this.#postcard;
    const files = file && navigator.canShare?.({ files: [file] }) ? [file] : undefined;
    // The player may close the sheet, or press again while it is open.
    return navigator.share({ text, files }).then(
      () => true,
      ({ name }) => name === "AbortError" || name === "InvalidStateError",
    );
  }

  fillScreen() {
    toggleFullScreen(this.root, this.host).then(
      (hasLeft) => hasLeft && this.#owner.call("pause"),
      () => this.#owner.call("noFullScreen"),
    );
  }
}
