// The guide and the builder are as light or as dark as the player has the game.

import { guessSettings } from "../platform/stored-settings.js";

const chosen = new URLSearchParams(location.hash.slice(1)).get("shade") ?? guessSettings().theme;

/** There is none when the system decides. */
export const shade = chosen === "dark" || chosen === "light" ? chosen : undefined;

if (shade) {
  document.documentElement.dataset.shade = shade;
  document.documentElement.style.colorScheme = shade;
}
