// Stands in for www/feel until that part has been fetched, and then tells it what it has missed.

import { loadPart } from "../element/parts.js";

/** @import Feel, { Mood } from "../feel/feel.js" */

export class LazyFeel {
  /** @type {Feel | undefined} */
  loaded;
  #view;
  /** @type {Mood | undefined} */
  #mood;
  #hasHadGesture = false;

  /** @param {import("./shadow-view.js").ShadowView} view */
  constructor(view) {
    this.#view = view;
  }

  /** The game is silent and plain if this fails, and the next call tries again. */
  async fetch() {
    const part = /** @type {typeof Feel | undefined} */ (await loadPart("feel").catch(() => undefined));
    if (!part || !this.#mood || this.loaded) return;
    this.loaded = new part(this.#view.root, loadPart);
    this.#view.addLateStyles(this.loaded.scenery.css);
    if (this.#hasHadGesture) this.loaded.noteGesture();
    this.loaded.follow(this.#mood);
  }

  noteGesture() {
    this.#hasHadGesture = true;
    this.loaded?.noteGesture();
  }

  /** @param {Mood} mood */
  follow(mood) {
    this.#mood = mood;
    return this.loaded?.follow(mood) ?? false;
  }

  close() {
    this.loaded?.close();
    this.loaded = undefined;
    this.#mood = undefined;
  }
}
