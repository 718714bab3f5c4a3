// Runs the groups of measurements that are named on the command line, or all of them.

import { cpus } from "node:os";
import { decisions, review, slices, strength, yardstick } from "./bot.js";
import { contest } from "./contest.js";
import { diagrams } from "./diagrams.js";
import { browser, server } from "./lab.js";
import { large } from "./large.js";
import { tables } from "./tables.js";
import { link } from "./link.js";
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
  review,
  diagrams,
  large,
  contest,
  tables,
  link,
};

const allNames = Object.keys(GROUPS);
const givenNames = process.argv.slice(2);
const names = givenNames.length > 0 ? givenNames : allNames;
try {
  const unknown = names.find((name) => !allNames.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not a group. Use any of: ${allNames.join(", ")}.`);
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names) await GROUPS[name]();
} finally {
  await browser.close();
  server.close();
}
