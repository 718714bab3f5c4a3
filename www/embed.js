// The loader. It defines the elements, and fetches their code when it is wanted.

import { placeholderStyle } from "./diagram/size.js";
import { importAfresh } from "./element/import-afresh.js";
import { LazyElement } from "./element/lazy-element.js";
import { runtimeFile } from "./element/site.js";

/** @import { GameMount } from "./element/runtime.js" */
/** @typedef {typeof import("./element/runtime.js")} Runtime */

const OF_BOTH = "rules queue board fumen goal lang theme look hold target page";
export const ATTRIBUTES = `${OF_BOTH} mode level seed gravity replay demo muted save home rival`.split(" ");
const DIAGRAM_ATTRIBUTES = `${OF_BOTH} rows cell play alt`.split(" ");

// The grid gives it a width where its parent gives none, as in a flex row or a table.
// The greatest height wins even over a style attribute, since a game taller than the window cannot be played.
const GAME_STYLE = `:host{display:block;height:600px;max-height:100svh!important}:host([goal]),:host([target]){height:380px}:host::before{content:"";display:grid;grid-template-columns:minmax(280px,640px)}`;

/** @returns {Promise<Runtime>} */
export const importRuntime = () =>
  import("./element/runtime.js").catch((error) => importAfresh(runtimeFile).catch(() => Promise.reject(error)));

/** @type {Promise<Runtime> | undefined} */
let runtime;

/**
 * A cached loader may name files that a newer release has replaced. Then a fresh loader names the new ones.
 * @param {(module: Runtime) => Promise<void>} use
 */
async function withRuntime(use) {
  const first = (runtime ??= importRuntime());
  try {
    await use(await first);
  } catch (error) {
    const self = import.meta.url.split("?")[0];
    const loader = () => (self.endsWith("/embed.js") ? importAfresh(self) : { importRuntime });
    if (runtime === first) runtime = (async () => (await loader()).importRuntime())();
    await use(await (runtime ?? first).catch(() => Promise.reject(error)));
  }
}

/** @type {<T>(game: T | undefined) => T} */
function required(game) {
  if (!game) throw new Error("Chagok is not ready yet: await the element's ready promise first.");
  return game;
}

/** @extends {LazyElement<GameMount>} */
class ChagokGame extends LazyElement {
  static observedAttributes = ATTRIBUTES;

  constructor() {
    super(GAME_STYLE, (use) => withRuntime(({ GameMount }) => use(() => new GameMount(this, ATTRIBUTES))));
  }

  get replayCode() {
    return this.#game.call("replayCode");
  }

  start() {
    required(this.mount?.gameToStart).call("start");
  }

  pause() {
    this.#game.call("pause");
  }

  resume() {
    this.#game.call("resume");
  }

  /** @param {string} name */
  act(name) {
    return this.#game.call("act", String(name));
  }

  /** @param {number} ms */
  seek(ms) {
    this.#game.call("seek", Math.floor(Math.max(0, Math.min(Number(ms) || 0, 2 ** 32 - 1))));
  }

  hint() {
    return this.#game.call("hint");
  }

  solve() {
    return this.#search("solve");
  }

  survey() {
    return this.#search("survey");
  }

  focus() {
    this.mount?.call("focus");
  }

  /** @param {"solve" | "survey"} name */
  #search(name) {
    const game = required(this.mount?.gameToStart);
    return new Promise((resolve) => game.call(name, game.ticketFor(resolve)));
  }

  get #game() {
    return required(this.mount?.game);
  }
}

/** @extends {LazyElement<import("./diagram/mount.js").default>} */
class ChagokDiagram extends LazyElement {
  static observedAttributes = DIAGRAM_ATTRIBUTES;

  constructor() {
    super(":host{display:inline-block;max-width:100%;vertical-align:top}", (use) =>
      withRuntime(async ({ loadDiagrams }) => {
        const mount = await loadDiagrams();
        await use(() => mount(this, DIAGRAM_ATTRIBUTES));
      }),
    );
  }

  /** It does not wait to be near, since a page is printed whole. */
  connectedCallback() {
    super.connectedCallback();
    const slot = this.shadowRoot?.querySelector("slot");
    if (slot) slot.style.cssText = placeholderStyle(this);
    this.ready.catch(() => {});
  }
}

for (const [name, element] of Object.entries({ "chagok-game": ChagokGame, "chagok-diagram": ChagokDiagram }))
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
