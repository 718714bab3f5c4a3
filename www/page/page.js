// index.html holds one game, which takes its attributes from the address. In a frame, it posts its events to the parent.

import { ATTRIBUTES } from "../embed.js";
import { SET_BY_PAGE_ONLY } from "../element/attributes.js";
import { markHandled } from "../element/mark-handled.js";
import { serviceWorker } from "../element/site.js";
import { trusted } from "../platform/trusted-types.js";

const FORWARDED_EVENTS = ["chagok-start", "chagok-lock", "chagok-clear", "chagok-over", "chagok-error"];

/** index.html sets these itself, in its template. */
const TEMPLATE_ATTRIBUTES = SET_BY_PAGE_ONLY.filter((name) => name !== "home");

const FUMEN_PARAMETER = /(^|&)fumen=[^&]*/gi;
/** The group holds the `?`, `#` or `&` before the parameter. */
const REPLAY_PARAMETER = /(^.|&)replay=[^&]*&?/gi;
const TRAILING_SEPARATOR = /[?#&]$/;

const game = document.createElement("chagok-game");
const builtInOptions = readBuiltInOptions();

/**
 * @param {string} text a query or a fragment, with its `?` or `#`
 * @returns {Map<string, string>}
 */
function parseParameters(text) {
  // A plus in a fumen code is a plus, which URLSearchParams would read as a space.
  const escaped = text.slice(1).replace(FUMEN_PARAMETER, (parameter) => parameter.replaceAll("+", "%2B"));
  const parameters = [...new URLSearchParams(escaped)];
  return new Map(parameters.map(([name, value]) => [name.toLowerCase(), value]));
}

/** The builder writes these into a copy of the one-file build. */
function readBuiltInOptions() {
  const query = document.querySelector("meta[name=chagok-options]")?.getAttribute("content") ?? "";
  return parseParameters(`?${query}`);
}

function applyAddress() {
  const options = new Map([...builtInOptions, ...parseParameters(location.search), ...parseParameters(location.hash)]);
  if (history.state?.isPastReplay) options.delete("replay");

  for (const name of [...ATTRIBUTES, "id"]) {
    if (TEMPLATE_ATTRIBUTES.includes(name)) continue;
    // Anyone can write a link, and `home` decides where the player's own links lead.
    const value = name === "home" ? builtInOptions.get(name) : options.get(name);
    if (value === undefined) {
      game.removeAttribute(name);
    } else {
      game.setAttribute(name, value);
    }
  }
}

/** @param {string} text a query or a fragment, with its `?` or `#` */
function withoutReplay(text) {
  return text.replace(REPLAY_PARAMETER, "$1").replace(TRAILING_SEPARATOR, "");
}

/** Once the player has turned from a link's replay to a game, a reload must bring back the game. */
function forgetReplay() {
  const address = location.pathname + withoutReplay(location.search) + withoutReplay(location.hash);
  // A built-in replay is not in the address, so the history's state remembers too.
  history.replaceState({ isPastReplay: true }, "", address);
  applyAddress();
}

function applyNetworkOptions() {
  const options = document.querySelector("template")?.content.firstElementChild;
  for (const name of TEMPLATE_ATTRIBUTES) {
    const value = options?.getAttribute(name);
    if (typeof value === "string") game.setAttribute(name, value);
  }
}

function forwardEventsToParent() {
  for (const type of FORWARDED_EVENTS) {
    game.addEventListener(type, (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      parent.postMessage({ type, detail }, "*");
    });
  }
}

async function registerServiceWorker() {
  if (!serviceWorker) return;
  try {
    await navigator.serviceWorker?.register(trusted().createScriptURL(serviceWorker));
  } catch (error) {
    // The player is not told, since the game still works with a network.
    console.warn("Chagok could not prepare to play offline.", error);
  }
}

/** The worker waits for the game, so that its downloads do not slow the game's own. */
function prepareForOffline() {
  markHandled(game.ready.then(registerServiceWorker));
}

const isFramed = window.parent !== window;

applyAddress();
if (!isFramed && location.protocol.startsWith("http")) applyNetworkOptions();
addEventListener("hashchange", applyAddress);
game.addEventListener("chagok:past-replay", forgetReplay);
game.dataset.host = isFramed ? "frame" : "page";
document.querySelector("main")?.append(game);

if (isFramed) {
  forwardEventsToParent();
} else {
  prepareForOffline();
  addEventListener("online", () => queueMicrotask(prepareForOffline));
}
