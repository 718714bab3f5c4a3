// Says where an element is: which hosted copy it links to, and what tells its saved game from another element's.

import * as assets from "./assets.js";
import { queryOfPost, routeOf } from "./page-address.js";

const WEB_ADDRESS = /^https?:\/\//i;
const INDEX_PAGE = /index\.html$/;
/** Parameters that differ between two visits to the same post. */
const TRACKING_PARAMETERS = /[?&](utm_\w+|fbclid|gclid)=[^&]*/g;

/**
 * Each element's index among its twins, remembered so that a moved element keeps its saved game.
 * @type {WeakMap<Element, number>}
 */
const twinNumbers = new WeakMap();

/**
 * Returns the folder of index.html, or "" where none is known.
 * @param {HTMLElement} element
 */
export function folderOf(element) {
  const home = element.getAttribute("home")?.trim() ?? "";
  if (!WEB_ADDRESS.test(home)) return assets.folder;
  const folder = home.replace(INDEX_PAGE, "");
  return folder.endsWith("/") ? folder : `${folder}/`;
}

/**
 * Returns the string that identifies the element in storage, and the one that earlier releases used, which had no route
 * and kept more of the query. Saved games depend on both, so their forms must never change.
 * @param {HTMLElement} element
 * @param {string} host
 * @param {string[]} attributeNames
 */
export function identitiesOf(element, host, attributeNames) {
  const path = location.pathname.replace(INDEX_PAGE, "");
  // Every post frames the same index.html. The query of index.html holds the attributes, and names no post.
  const framingPost = host === "frame" ? document.referrer : "";
  const earlierPost = (host === "embed" ? location.search : framingPost).replace(TRACKING_PARAMETERS, "");
  const here = new URL(location.href);
  const post = host === "embed" ? queryOfPost(here) + routeOf(here) : earlierPost;
  const name = element.id || twinNumberOf(element, attributeNames);
  return [post, earlierPost].map((post) => `${path}${post} ${host} ${name}`);
}

/**
 * Returns the element's index among its twins: games with equal attributes, which only their order tells apart.
 * @param {HTMLElement} element
 * @param {string[]} attributeNames
 */
function twinNumberOf(element, attributeNames) {
  const known = twinNumbers.get(element);
  if (known !== undefined) return known;

  /** @param {Element} other */
  const isTwin = (other) => attributeNames.every((name) => other.getAttribute(name) === element.getAttribute(name));
  /** @type {Element[]} */
  const twins = [...document.querySelectorAll("chagok-game")].filter(isTwin);
  // An element inside a shadow root is not among them, and counts as the first.
  const number = Math.max(0, twins.indexOf(element));
  twinNumbers.set(element, number);
  return number;
}
