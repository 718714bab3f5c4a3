// The loader. It defines <chagok-game>, and fetches the game when one comes near the viewport.

/** @import { Mount } from "./runtime.js" */

export const ATTRIBUTES =
  "rules mode level seed queue board fumen goal gravity replay demo lang theme muted save home".split(" ");

const STYLE = `:host{display:block;height:600px;height:min(600px,100svh)}:host([goal]){height:380px}:host([hidden]){display:none}
.failure{all:initial;display:block;padding:1em;font:15px/1.5 system-ui,sans-serif;background:#f6f4ef;color:#22201c}`;
const FAILURES = {
  wasm: [
    "Chagok needs WebAssembly, which is turned off in this browser.",
    "차곡을 하려면 WebAssembly가 필요한데, 이 브라우저에서는 꺼져 있습니다.",
  ],
  load: ["Chagok could not load its files.", "차곡의 파일을 불러오지 못했습니다."],
};

export const importRuntime = () => import("./runtime.js");

/** @type {ReturnType<typeof importRuntime> | undefined} */
let runtime;

/**
 * A cached loader may name files that a newer release has replaced. Then a fresh loader names the new ones.
 * @param {(module: Awaited<ReturnType<typeof importRuntime>>) => Promise<void>} use
 */
async function withRuntime(use) {
  const first = (runtime ??= importRuntime());
  try {
    await use(await first);
  } catch (error) {
    if (runtime === first) {
      const fresh = `${import.meta.url.split("?")[0]}?${Date.now()}`;
      runtime = /\/embed\.js/.test(fresh)
        ? import(/* @vite-ignore */ /* webpackIgnore: true */ fresh).then((loader) => loader.importRuntime())
        : first;
    }
    await use(await (runtime ?? first).catch(() => Promise.reject(error)));
  }
}

/** @type {<T>(game: T | undefined) => T} */
function required(game) {
  if (!game) throw new Error("Chagok is not ready yet: await the element's ready promise first.");
  return game;
}

// Imported on a server, as some site generators do, this defines nothing.
class ChagokGame extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  #style = new CSSStyleSheet();
  #nearby = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), {
    rootMargin: "400px",
  });
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {Mount | undefined} */
  #mount;
  /** @type {unknown} */
  #lastState = null;
  /** Counts removals, so that a load can tell that it is no longer wanted. */
  #life = 0;

  constructor() {
    super();
    this.#style.replaceSync(STYLE);
    this.#showFallback();
  }

  connectedCallback() {
    if (!this.#loading) this.#nearby.observe(this);
  }

  disconnectedCallback() {
    this.#nearby.disconnect();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return this.#mount?.moved();
      this.#lastState = this.#mount?.close() ?? this.#lastState;
      this.#loading = this.#mount = undefined;
      this.#life++;
      this.#showFallback();
    });
  }

  attributeChangedCallback() {
    this.#mount?.attributesChanged();
  }

  /** @returns {Promise<void>} */
  get ready() {
    const life = this.#life;
    return this.#load().then(() =>
      life === this.#life ? this.#mount?.ready : this.isConnected ? this.ready : undefined,
    );
  }

  get state() {
    return this.#mount?.state ?? this.#lastState;
  }

  get replayCode() {
    return this.#game.replayCode() ?? null;
  }

  start() {
    required(this.#mount?.gameToStart).start();
  }

  pause() {
    this.#game.pause();
  }

  resume() {
    this.#game.resume();
  }

  /** @param {string} name */
  act(name) {
    return this.#game.act(String(name));
  }

  /** @param {number} ms */
  seek(ms) {
    this.#game.seek(Number(ms));
  }

  hint() {
    return this.#game.hint();
  }

  solve() {
    const game = required(this.#mount?.gameToStart);
    return new Promise((resolve) => game.solve(resolve));
  }

  get #game() {
    return required(this.#mount?.game);
  }

  #load() {
    this.#nearby.disconnect();
    if (!this.#loading) {
      this.#loading = this.#mountGame(this.#life);
      // Nobody may be waiting on it, and the element shows the failure itself.
      this.#loading.catch(() => {});
    }
    return this.#loading;
  }

  /** @param {number} life */
  async #mountGame(life) {
    const hasWasm = typeof WebAssembly === "object";
    try {
      if (!hasWasm) throw new Error("");
      await withRuntime(async ({ Mount }) => {
        if (life !== this.#life) return;
        this.#showFallback();
        this.#mount = new Mount(this, ATTRIBUTES);
        await this.#mount.loaded;
      });
    } catch (cause) {
      const korean = /^ko/i.test(this.lang.trim() || navigator.language);
      const message =
        `${FAILURES[hasWasm ? "load" : "wasm"][Number(korean)]} ${/** @type {Error} */ (cause).message}`.trim();
      this.#mount = undefined;
      this.#showFallback();
      this.#shadow.prepend(
        Object.assign(document.createElement("p"), { className: "failure", role: "alert", textContent: message }),
      );
      this.dispatchEvent(new CustomEvent("chagok-error", { bubbles: true, composed: true, detail: { message } }));
      throw new Error(message, { cause });
    }
  }

  #showFallback() {
    this.#shadow.adoptedStyleSheets = [this.#style];
    this.#shadow.replaceChildren(document.createElement("slot"));
  }
}

if (globalThis.customElements && !customElements.get("chagok-game")) customElements.define("chagok-game", ChagokGame);
