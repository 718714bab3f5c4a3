// Gives the guide and the builder the light or dark theme that the player has in the game.

import { guessSettings } from "../platform/stored-settings.js";

const chosen = new URLSearchParams(location.hash.slice(1)).get("shade") ?? guessSettings().theme;

/** "dark" or "light", or `undefined` to follow the system. */
export const shade = chosen === "dark" || chosen === "light" ? chosen : undefined;

if (shade) {
  document.documentElement.dataset.shade = shade;
  document.documentElement.style.colorScheme = shade;
}
