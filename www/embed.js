// The loader. It defines <chagok-game>, and fetches the game when one comes near the viewport.

import { LazyElement } from "./lazy-element.js";
import { runtimeFile } from "./site.js";

/** @import { GameMount } from "./runtime.js" */
/** @typedef {typeof import("./runtime.js")} Runtime */

export const ATTRIBUTES =
  "rules mode level seed queue board fumen goal gravity replay demo lang theme look muted save home".split(" ");

// The grid gives it a width where its parent gives none, as in a flex row or a table.
// The greatest height wins even over a style attribute, since a game taller than the window cannot be played.
const GAME_STYLE = `:host{display:block;height:600px;max-height:100svh!important}:host([goal]){height:380px}
:host::before{content:"";display:grid;grid-template-columns:minmax(280px,640px)}`;

/**
 * A browser remembers that an import failed, so another try takes another address.
 * @param {string} file
 */
const importAfresh = (file) => import(/* @vite-ignore */ /* webpackIgnore: true */ `${file}?${Date.now()}`);

/** @returns {Promise<Runtime>} */
export const importRuntime = () =>
  import("./runtime.js").catch((error) => importAfresh(runtimeFile).catch(() => Promise.reject(error)));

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
    const game = required(this.mount?.gameToStart);
    return new Promise((resolve) => game.call("solve", this.mount?.ticketFor(resolve)));
  }

  get #game() {
    return required(this.mount?.game);
  }
}

if (globalThis.customElements && !customElements.get("chagok-game")) customElements.define("chagok-game", ChagokGame);
