// The services that the wasm asks of the page. src/shell.rs declares the same fields and methods.
// An expected failure resolves its promise instead of rejecting it, and the wasm then tells the player.

import { LazyFeel } from "./lazy-feel.js";
import { isShortCode } from "../chagok.js";
import { loadPart } from "../element/parts.js";
import { pageAddress } from "../element/page-address.js";
import { folderOf, identitiesOf } from "../element/identity.js";
import { RoomHolder } from "../element/room-holder.js";
import { forgetLink } from "../element/link-in-address.js";
import * as database from "../platform/database.js";
import { download } from "../platform/files.js";
import { canFillScreen, toggleFullScreen } from "../platform/full-screen.js";
import { Locks } from "../platform/locks.js";
import { nextTask } from "../platform/next-task.js";
import { pngOf } from "../platform/png.js";
import * as sharing from "../platform/sharing.js";
import { showInTitle } from "../platform/title.js";

/**
 * Returns the address that shared links lead to, or "" where none is known.
 * @param {HTMLElement} element
 * @param {string} host
 */
function homeOf(element, host) {
  const folder = folderOf(element);
  if (folder) return `${folder}index.html`;
  const isOwnPage = host !== "embed" && location.protocol.startsWith("http");
  return isOwnPage ? location.origin + location.pathname : "";
}

export class Shell {
  #view;
  #mount;
  #attributeNames;
  #locks = new Locks();
  room = new RoomHolder();
  /** @type {Promise<HTMLCanvasElement | undefined> | undefined} */
  #postcard;
  /** @type {import("../chat/chat.js").default | undefined} */
  #chat;

  /**
   * @param {HTMLElement} element
   * @param {string[]} attributeNames
   * @param {import("./shadow-view.js").ShadowView} view
   * @param {import("../element/game-mount.js").GameMount} mount
   */
  constructor(element, attributeNames, view, mount) {
    this.#view = view;
    this.#mount = mount;
    this.#attributeNames = attributeNames;
    this.element = element;
    this.root = view.root;
    this.feel = new LazyFeel(view);
    this.host = element.dataset.host ?? "embed";
    const [identity, earlierIdentity] = identitiesOf(element, this.host, attributeNames);
    this.identity = identity;
    this.earlierIdentity = earlierIdentity;
    this.home = homeOf(element, this.host);
    this.canFillScreen = canFillScreen(this.host);
  }

  get pageAddress() {
    return pageAddress(this.element, this.#attributeNames);
  }

  get words() {
    return this.#view.words;
  }

  /**
   * Runs a call into the wasm, and returns whether it ended without an exception. Rust cannot catch its own trap.
   * @param {() => void} work
   */
  attempt(work) {
    try {
      work();
      return true;
    } catch (error) {
      this.#mount.crashed(error);
      return false;
    }
  }

  ready() {
    this.#mount.becameReady();
  }

  /** @type {(ticket: number, answer: unknown) => void} */
  answer(ticket, answer) {
    this.#mount.searches.finish(ticket, answer);
  }

  /** @type {import("../element/searches.js").Searches["noteProgress"]} */
  noteProgress(ticket, answerSoFar, percent) {
    this.#mount.searches.noteProgress(ticket, answerSoFar, percent);
  }

  noteGesture() {
    this.feel.noteGesture();
  }

  /** @param {import("../feel/feel.js").Mood} mood */
  followMood(mood) {
    return this.feel.follow(mood);
  }

  /** @param {import("../feel/feel.js").Cue} cue */
  cue(cue) {
    this.feel.loaded?.cue(cue);
  }

  clearScenery() {
    this.feel.loaded?.scenery.clear();
  }

  nextTask = nextTask;

  transact = database.run;

  /** @type {Locks["take"]} */
  takeLock(name, patient) {
    return this.#locks.take(name, patient);
  }

  /** @type {Locks["hold"]} */
  holdLock(name) {
    this.#locks.hold(name);
  }

  /** @param {string} choice */
  loadLanguage(choice) {
    return this.#view.translate(choice).then(
      (newWords) => newWords ?? true,
      () => false,
    );
  }

  /** @param {string} name */
  loadPart(name) {
    return loadPart(name).catch(() => false);
  }

  fetchPanels() {
    this.feel.fetch();
    // A share sheet opens only just after a click, so its picture cannot wait for the network.
    this.loadPart("postcard");
    return this.#view.fetchPanels();
  }

  addPanels() {
    return this.#view.addPanels();
  }

  /** @type {(secret: string, link: string, relays: string[], rtc: string | undefined) => void} */
  openRoom(secret, link, relays, rtc) {
    if (this.#mount.instance) this.room.open({ secret, link, relays, rtc }, this.#mount.instance);
  }

  /** @type {RoomHolder["send"]} */
  sendPacket(peer, packet) {
    this.room.send(peer, packet);
  }

  /** @param {number} peer */
  disconnect(peer) {
    this.room.disconnect(peer);
  }

  hangUp() {
    this.room.close();
  }

  /** @param {string} secret */
  closeRoom(secret) {
    this.room.close();
    if (location.hash.includes(secret)) forgetLink();
  }

  showInTitle = showInTitle;

  refetchRules() {
    this.#mount.refetchRules();
  }

  pickFile() {
    this.#view.filePicker.click();
  }

  forgetReplay() {
    this.element.dispatchEvent(new Event("chagok:past-replay"));
  }

  fillScreen() {
    toggleFullScreen(this.root, this.host).then(
      (hasLeftPopover) => {
        if (hasLeftPopover) this.#mount.instance?.pause();
      },
      () => this.#mount.instance?.noteFullScreenRefused(),
    );
  }

  /** @type {(stat: string, game: string) => void} */
  drawPostcard(stat, game) {
    this.#postcard = this.#painters().then((draw) => draw?.result(this.root, { ...this.#imprint, stat, game }));
  }

  /** @type {(game: string, rows: string[][]) => void} */
  drawTable(game, rows) {
    this.#postcard = this.#painters().then((draw) => draw?.table(this.root, { ...this.#imprint, game }, rows));
  }

  /** @param {string} link */
  async drawQrCode(link) {
    const [draw] = await Promise.all([this.#loadOrTell("qr-code"), this.fetchPanels()]);
    const path = /** @type {typeof import("../link/qr-code.js").default | undefined} */ (draw)?.(link);
    for (const code of this.root.querySelectorAll(".contest-link path")) code.setAttribute("d", path ?? "");
  }

  /** @param {string} link */
  openTab(link) {
    open(link, "_blank", "noopener");
  }

  async awaitChat() {
    const Chat = /** @type {typeof import("../chat/chat.js").default | undefined} */ (await this.#loadOrTell("chat"));
    if (!Chat) return;
    this.#chat ??= new Chat(this.root, {
      instance: () => this.#mount.instance,
      words: () => this.words,
      isCode: isShortCode,
      loadZip: async () => /** @type {typeof import("../chat/zip.js").default} */ (await this.#loadOrTell("zip")),
    });
  }

  /** @param {File} [file] */
  async readChat(file) {
    await this.awaitChat();
    this.#chat?.read(file);
  }

  async savePostcard() {
    const file = await this.#postcardFile();
    if (file) download(file, file.name);
  }

  /** @type {(text: string, withPicture: boolean) => Promise<boolean>} */
  async share(text, withPicture) {
    return sharing.hasShareSheet() && sharing.share(text, withPicture ? await this.#postcardFile() : undefined);
  }

  /** @param {string} text */
  copy(text) {
    // If the clipboard is refused, the player copies the selection by hand.
    const field = this.root.querySelector("[readonly]:not([hidden] *)");
    /** @type {HTMLInputElement | null} */ (field)?.select();
    return sharing.copy(text);
  }

  /** @type {(text: string, name: string) => Promise<boolean>} */
  async download(text, name) {
    return download(text, name);
  }

  get #imprint() {
    return { title: this.words["label.product"], home: this.home };
  }

  async #postcardFile() {
    const canvas = await this.#postcard;
    return canvas && pngOf(canvas, "chagok.png");
  }

  /** The wasm asked for the panels before this call, so it has drawn the quilt by the time this promise resolves. */
  async #painters() {
    const [painters, havePanels] = await Promise.all([this.#loadOrTell("postcard"), this.fetchPanels()]);
    return havePanels ? /** @type {typeof import("./postcard.js").default | undefined} */ (painters) : undefined;
  }

  /** @param {string} name of a part */
  #loadOrTell(name) {
    return loadPart(name).catch(() => this.#mount.instance?.noteLoadFailure());
  }
}
