// The script of index.html: creates one game, with attributes from the URL. In a frame, posts its events to the parent.

import { ATTRIBUTES } from "../embed.js";
import { SET_BY_PAGE_ONLY } from "../element/attributes.js";
import { withoutParameter } from "../element/link-in-address.js";
import { markHandled } from "../element/mark-handled.js";
import { serviceWorker } from "../element/site.js";
import { trusted } from "../platform/trusted-types.js";

const FORWARDED_EVENTS = ["chagok-start", "chagok-lock", "chagok-clear", "chagok-over", "chagok-error"];

/** Attributes that come only from the `<template>` in index.html. */
const TEMPLATE_ATTRIBUTES = SET_BY_PAGE_ONLY.filter((name) => name !== "home");

const FUMEN_PARAMETER = /(^|&)fumen=[^&]*/gi;
/** The `replay` parameter. The group captures the `?`, `#` or `&` before it. */
const REPLAY_PARAMETER = /(^.|&)replay=[^&]*&?/gi;

const game = document.createElement("chagok-game");
const builtInOptions = readBuiltInOptions();

/**
 * @param {string} text a query or a fragment, with its `?` or `#`
 * @returns {Map<string, string>}
 */
function parseParameters(text) {
  // URLSearchParams would read a `+` in a fumen code as a space.
  const escaped = text.slice(1).replace(FUMEN_PARAMETER, (parameter) => parameter.replaceAll("+", "%2B"));
  const parameters = [...new URLSearchParams(escaped)];
  return new Map(parameters.map(([name, value]) => [name.toLowerCase(), value]));
}

/** Reads the options that the builder writes into a copy of the one-file build. */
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

/** Drops the replay from the address once the player has moved on to a game, so that a reload restores the game. */
function forgetReplay() {
  const [query, fragment] = [location.search, location.hash].map((text) => withoutParameter(text, REPLAY_PARAMETER));
  // A built-in replay is not in the address, so the history state records this too.
  history.replaceState({ isPastReplay: true }, "", location.pathname + query + fragment);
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

/** Registers the service worker once the game is ready, so that its downloads do not slow the game's. */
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
