// index.html: one element, configured by the query, and its events posted to a parent page.

import { ATTRIBUTES } from "./embed.js";
import { serviceWorker } from "./site.js";

const EVENTS = ["start", "lock", "clear", "over", "error"];
const framed = window.parent !== window;
const game = document.createElement("chagok-game");

/** @param {string} text the query or the fragment of an address */
function parameters(text) {
  // In a fumen code a plus is a plus.
  return new URLSearchParams(text.slice(1).replace(/(?<=^|&)fumen=[^&]*/gi, (pair) => pair.replaceAll("+", "%2B")));
}

function configure() {
  const given = new Map(
    [...parameters(location.search), ...parameters(location.hash)].map(([name, value]) => [name.toLowerCase(), value]),
  );
  for (const name of ATTRIBUTES.filter((name) => name !== "home")) {
    const value = given.get(name);
    if (value === undefined) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
}

configure();
addEventListener("hashchange", configure);
game.dataset.host = framed ? "frame" : "page";
document.querySelector("main")?.append(game);

if (framed) {
  for (const type of EVENTS.map((name) => `chagok-${name}`)) {
    game.addEventListener(type, (event) =>
      parent.postMessage({ type, detail: /** @type {CustomEvent} */ (event).detail }, "*"),
    );
  }
} else {
  // The element shows a failure itself, and without a service worker the game only needs the network.
  game.ready.then(() => (serviceWorker ? navigator.serviceWorker?.register(serviceWorker) : undefined)).catch(() => {});
}
