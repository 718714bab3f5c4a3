// The game's entry point, which the loader fetches when an element nears the viewport. A cached loader may be older
// than this file. If it calls an export that is gone, its elements show a load failure, and work after a reload.

import { GameMount } from "./game-mount.js";

export { openMatchLink, openResultLink } from "./links.js";

/**
 * @param {import("./lazy-element.js").LazyElement<GameMount>} element
 * @param {string[]} attributeNames
 */
export function mountGame(element, attributeNames) {
  return new GameMount(element, attributeNames);
}
