// The loader: defines the two elements, and fetches their code on demand. embed.d.ts has their public types.

import { placeholderStyle } from "./diagram/size.js";
import { LazyElement } from "./element/lazy-element.js";
import { linkInAddress, unescapeLink } from "./element/link-in-address.js";
import { importOwnRuntime, withRuntime } from "./element/load-runtime.js";
import { markHandled } from "./element/mark-handled.js";
import { PAPER_BOARD_STYLE, drawPaperBoards } from "./element/paper-board.js";
import { releaseSwallowedPosts } from "./element/unclosed.js";

/** @import { GameMount } from "./element/game-mount.js" */

const COMMON_ATTRIBUTES = "rules queue board fumen goal lang theme look hold target page level seed";
const GAME_ATTRIBUTES = "mode gravity replay demo muted save home rival marks bare accent background";
const SHARED_PLAY_ATTRIBUTES =
  "lines contest entries entries-url entries-order entries-limit page-url online relays rtc";
export const ATTRIBUTES = `${COMMON_ATTRIBUTES} ${GAME_ATTRIBUTES} ${SHARED_PLAY_ATTRIBUTES}`.split(" ");
const DIAGRAM_ATTRIBUTES = `${COMMON_ATTRIBUTES} rows cell play alt columns block moves live show`.split(" ");

// `max-height` overrides even a style attribute, since a game taller than the window cannot be played.
// The `::before` grid gives the element a width where its parent gives none, as in a flex row or a table.
const GAME_STYLE = `
:host { display: block; height: 600px; max-height: 100svh !important; }
:host([goal]), :host([target]) { height: 380px; }
:host::before { content: ""; display: grid; grid-template-columns: minmax(280px, 640px); }
${PAPER_BOARD_STYLE}`;

const DIAGRAM_STYLE = `
:host { display: inline-block; max-width: 100%; vertical-align: top; }`;

/** @returns {never} */
function throwNotReady() {
  throw new Error("Chagok is not ready yet: await the element's ready promise first.");
}

/** @extends {LazyElement<GameMount>} */
class ChagokGame extends LazyElement {
  static observedAttributes = ATTRIBUTES;

  constructor() {
    super(GAME_STYLE, (use) =>
      withRuntime("game", import.meta.url, ({ mountGame }) => use(() => mountGame(this, ATTRIBUTES))),
    );
  }

  connectedCallback() {
    super.connectedCallback();
    queueMicrotask(followNewLink);
  }

  get replayCode() {
    return this.#game().replayCode() ?? null;
  }

  get shareCode() {
    return this.#game().shareCode() ?? null;
  }

  start() {
    this.#game({ needsRuleFile: true }).start();
  }

  pause() {
    this.#game().pause();
  }

  resume() {
    this.#game().resume();
  }

  /** @param {string} name */
  act(name) {
    return this.#game().act(String(name));
  }

  /** @param {number} ms */
  seek(ms) {
    this.#game().seek(Number(ms));
  }

  hint() {
    return this.#game().hint();
  }

  solve() {
    const game = this.#game({ needsRuleFile: true });
    return this.mount?.searches.start((ticket) => game.solve(ticket));
  }

  /** @param {(share: number) => void} [onProgress] */
  survey(onProgress) {
    const game = this.#game({ needsRuleFile: true });
    return this.mount?.searches.start((ticket) => game.survey(ticket), { onProgress });
  }

  async standings() {
    await this.ready;
    return this.mount?.standings() ?? [];
  }

  async invite() {
    await this.ready;
    return this.#game().invite();
  }

  focus() {
    this.mount?.instance?.focus();
  }

  /** @param {{ needsRuleFile?: boolean }} [needs] */
  #game(needs) {
    return this.mount?.runningGame(needs) ?? throwNotReady();
  }
}

/** @extends {LazyElement<import("./diagram/mount.js").DiagramMount>} */
class ChagokDiagram extends LazyElement {
  static observedAttributes = DIAGRAM_ATTRIBUTES;

  constructor() {
    super(DIAGRAM_STYLE, (use) =>
      withRuntime("diagram", import.meta.url, ({ DiagramMount }) =>
        use(() => new DiagramMount(this, DIAGRAM_ATTRIBUTES)),
      ),
    );
  }

  connectedCallback() {
    super.connectedCallback();
    const slot = this.shadowRoot?.querySelector("slot");
    if (slot) slot.style.cssText = placeholderStyle(this);
    // Reading `ready` starts the load. A diagram loads even off screen, because printing needs the whole page.
    markHandled(this.ready);
  }

  /** @param {string} name */
  act(name) {
    return this.mount?.act(String(name)) ?? throwNotReady();
  }
}

/**
 * Imports this release's runtime for a stale loader: a cached one whose files are gone, and which has imported this
 * file under a new query. Also replaces the stale loader in the browser's cache, which a reload alone would not.
 * @param {"game" | "diagram"} name
 */
export function importRuntime(name = "game") {
  markHandled(fetch(import.meta.url.split("?")[0], { cache: "reload" }));
  return importOwnRuntime(name);
}

/** @param {{ onlyIfNew?: boolean }} [options] */
function followLink({ onlyIfNew = false } = {}) {
  unescapeLink();
  const link = linkInAddress();
  if (!link || document.readyState === "loading") return;
  const opener = link.startsWith("#match=") ? "openMatchLink" : "openResultLink";
  // If the runtime does not come, each element says so.
  markHandled(withRuntime("game", import.meta.url, (runtime) => runtime[opener](link, onlyIfNew)));
}

function followNewLink() {
  followLink({ onlyIfNew: true });
}

function onPageParsed() {
  releaseSwallowedPosts();
  followNewLink();
}

function setUp() {
  unescapeLink();
  customElements.define("chagok-game", ChagokGame);
  customElements.define("chagok-diagram", ChagokDiagram);
  addEventListener("beforeprint", drawPaperBoards);
  addEventListener("hashchange", () => followLink());
  // A single-page site may reach a post by `pushState`, and keep the element that it has.
  Reflect.get(globalThis, "navigation")?.addEventListener("currententrychange", followNewLink);
  addEventListener("click", ({ target }) => {
    // A second click on the same link fires no `hashchange`.
    if (target instanceof Element && target.closest("a")?.href === location.href) followLink();
  });
  if (document.readyState === "loading") {
    addEventListener("DOMContentLoaded", onPageParsed);
  } else {
    onPageParsed();
  }
}

// A page may load this file twice, and a server that imports it has no `customElements`.
if (globalThis.customElements && !customElements.get("chagok-game")) setUp();
