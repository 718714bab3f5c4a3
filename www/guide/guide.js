// The guide's script, which uses the elements as any other page would.

import { shade } from "../page/shade.js";
import "../embed.js";

if (shade) {
  for (const game of document.querySelectorAll("chagok-game")) game.setAttribute("theme", shade);
}
