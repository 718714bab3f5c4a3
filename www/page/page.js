// index.html: one element, configured by the address, and its events posted to a parent page.

import { ATTRIBUTES } from "../embed.js";
import { serviceWorker } from "../element/site.js";
import { trusted } from "../platform/trusted-types.js";

const EVENTS = ["start", "lock", "clear", "over", "error"];
const framed = window.parent !== window;
const game = document.createElement("chagok-game");
/** The builder writes these into a copy of the one-file build. */
const builtIn = parameters(`?${document.querySelector("meta[name=chagok-options]")?.getAttribute("content") ?? ""}`);

/** @param {string} text the query or the fragment of an address */
function parameters(text) {
  // In a fumen code a plus is a plus.
  const pairs = new URLSearchParams(text.slice(1).replace(/(^|&)fumen=[^&]*/gi, (pair) => pair.replaceAll("+", "%2B")));
  return new Map([...pairs].map(([name, value]) => [name.toLowerCase(), value]));
}

function configure() {
  const given = new Map([...builtIn, ...parameters(location.search), ...parameters(location.hash)]);
  if (history.state?.isPastReplay) given.delete("replay");
  for (const name of [...ATTRIBUTES, "id"]) {
    // Anyone can write a link, and `home` decides where the player's own links lead.
    const value = (name === "home" ? builtIn : given).get(name);
    if (value === undefined) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
}

/** Once the player has turned from a link's replay to a game, a reload must bring back the game. */
function forgetReplay() {
  /** @param {string} part */
  const without = (part) => part.replace(/(^.|&)replay=[^&]*&?/gi, "$1").replace(/[?#&]$/, "");
  history.replaceState(
    { isPastReplay: true },
    "",
    location.pathname + without(location.search) + without(location.hash),
  );
  configure();
}

/** The element shows a failure itself, and without a service worker the game only needs the network. */
function prepareForOffline() {
  const register = () =>
    serviceWorker ? navigator.serviceWorker?.register(trusted().createScriptURL(serviceWorker)) : undefined;
  game.ready.then(register).catch(() => {});
}

configure();
addEventListener("hashchange", configure);
game.addEventListener("chagok:past-replay", forgetReplay);
game.dataset.host = framed ? "frame" : "page";
document.querySelector("main")?.append(game);

if (framed) {
  for (const type of EVENTS.map((name) => `chagok-${name}`)) {
    game.addEventListener(type, (event) =>
      parent.postMessage({ type, detail: /** @type {CustomEvent} */ (event).detail }, "*"),
    );
  }
} else {
  prepareForOffline();
  addEventListener("online", () => queueMicrotask(prepareForOffline));
}
