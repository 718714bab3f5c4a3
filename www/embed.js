// This is the loader. It defines the elements, and fetches their code when it is wanted. embed.d.ts describes them.

import { placeholderStyle } from "./diagram/size.js";
import { LazyElement } from "./element/lazy-element.js";
import { importOwnRuntime, withRuntime } from "./element/load-runtime.js";
import { markHandled } from "./element/mark-handled.js";
import { PAPER_BOARD_STYLE, drawPaperBoards } from "./element/paper-board.js";
import { releaseSwallowedPosts } from "./element/unclosed.js";

/** @import { GameMount } from "./element/game-mount.js" */

const COMMON_ATTRIBUTES = "rules queue board fumen goal lang theme look hold target page";
const GAME_ATTRIBUTES = "mode level seed gravity replay demo muted save home rival marks";
const SHARED_PLAY_ATTRIBUTES = "lines contest entries entries-url page-url online relays rtc";
export const ATTRIBUTES = `${COMMON_ATTRIBUTES} ${GAME_ATTRIBUTES} ${SHARED_PLAY_ATTRIBUTES}`.split(" ");
const DIAGRAM_ATTRIBUTES = `${COMMON_ATTRIBUTES} rows cell play alt`.split(" ");

// The greatest height wins even over a style attribute, since a game taller than the window cannot be played.
// The grid gives it a width where its parent gives none, as in a flex row or a table.
const GAME_STYLE = `
:host { display: block; height: 600px; max-height: 100svh !important; }
:host([goal]), :host([target]) { height: 380px; }
:host::before { content: ""; display: grid; grid-template-columns: minmax(280px, 640px); }
${PAPER_BOARD_STYLE}`;

const DIAGRAM_STYLE = `
:host { display: inline-block; max-width: 100%; vertical-align: top; }`;

/** @extends {LazyElement<GameMount>} */
class ChagokGame extends LazyElement {
  static observedAttributes = ATTRIBUTES;

  constructor() {
    super(GAME_STYLE, (use) => withRuntime(import.meta.url, ({ mountGame }) => use(() => mountGame(this, ATTRIBUTES))));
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
    const game = this.mount?.runningGame(needs);
    if (!game) throw new Error("Chagok is not ready yet: await the element's ready promise first.");
    return game;
  }
}

/** @extends {LazyElement<import("./diagram/mount.js").default>} */
class ChagokDiagram extends LazyElement {
  static observedAttributes = DIAGRAM_ATTRIBUTES;

  constructor() {
    super(DIAGRAM_STYLE, (use) =>
      withRuntime(import.meta.url, async ({ loadDiagrams }) => {
        const mountDiagram = await loadDiagrams();
        await use(() => mountDiagram(this, DIAGRAM_ATTRIBUTES));
      }),
    );
  }

  connectedCallback() {
    super.connectedCallback();
    const slot = this.shadowRoot?.querySelector("slot");
    if (slot) slot.style.cssText = placeholderStyle(this);
    // Asking for `ready` loads it. A diagram does not wait to be near, since a page is printed whole.
    markHandled(this.ready);
  }
}

/**
 * A cached loader whose files are gone imports this file under a new query, and calls this. It also replaces that
 * loader in the browser's cache, which a reload alone would not.
 */
export function importRuntime() {
  markHandled(fetch(import.meta.url.split("?")[0], { cache: "reload" }));
  return importOwnRuntime();
}

function followLink() {
  const { hash } = location;
  const isMatch = hash.startsWith("#match=");
  if (!isMatch && !hash.startsWith("#chagok=")) return;
  // If the runtime does not come, each element says so.
  markHandled(
    withRuntime(import.meta.url, (runtime) => (isMatch ? runtime.openMatchLink(hash) : runtime.openResultLink(hash))),
  );
}

function onPageParsed() {
  releaseSwallowedPosts();
  followLink();
}

function setUp() {
  customElements.define("chagok-game", ChagokGame);
  customElements.define("chagok-diagram", ChagokDiagram);
  addEventListener("beforeprint", drawPaperBoards);
  addEventListener("hashchange", followLink);
  addEventListener("click", ({ target }) => {
    // A second click on the same link changes no fragment.
    if (target instanceof Element && target.closest("a")?.href === location.href) followLink();
  });
  if (document.readyState === "loading") {
    addEventListener("DOMContentLoaded", onPageParsed);
  } else {
    onPageParsed();
  }
}

// A page may load this file twice, and a server that imports it has no registry.
if (globalThis.customElements && !customElements.get("chagok-game")) setUp();
