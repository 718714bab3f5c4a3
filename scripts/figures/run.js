import { cpus } from "node:os";
import { decisions, slices, strength, yardstick } from "./bot.js";
import { diagrams } from "./diagrams.js";
import { browser, server } from "./lab.js";
import { longGames, memory } from "./lasting.js";
import { load, size, tenPuzzles } from "./loading.js";
import { cpu, drift, keys } from "./playing.js";

/** @type {Record<string, () => Promise<void>>} */
const GROUPS = {
  size,
  load,
  cpu,
  keys,
  drift,
  memory,
  article: tenPuzzles,
  long: longGames,
  bot: decisions,
  slices,
  strength,
  yardstick,
  diagrams,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
try {
  const unknown = wanted.find((name) => !(name in GROUPS));
  if (unknown) throw new Error(`"${unknown}" is not a group. Use any of: ${Object.keys(GROUPS).join(", ")}.`);
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of wanted) await GROUPS[name]();
} finally {
  await browser.close();
  server.close();
}
