// Measures how long a contest takes to build its table of standings.

import { addArticle, freshPage, openGame } from "./lab.js";
import { report, reportAtMost } from "./report.js";
import { median } from "./statistics.js";
import { runTool } from "../site/native.js";

const TAG = `<chagok-game contest="Bench" rules="modern" mode="sprint" entries="#comments"></chagok-game>`;
const RUNS = 3;

export async function contest() {
  const codes = runTool("sprint-entries").map(({ code }) => String(code));
  report("A sprint's short code, with its name", median(codes.map((code) => code.length)), "characters");
  const few = await measure(codes.filter((_, index) => index % 10 === 0));
  const many = await measure(codes);
  reportAtMost("200 sprint results stand after", few.ms, "ms", 1000);
  reportAtMost("2,000 of them, against 200", many.ms / few.ms, "times", 12);
  reportAtMost("  longest task, if over 50 ms", Math.max(few.longest, many.longest), "ms", 50);
}

/** @param {string[]} codes */
async function measure(codes) {
  const comments = codes.map(
    (code) => `<li><p>My result <a href="/post#chagok=${code}">example.org/post…</a></p></li>`,
  );
  const path = addArticle("contest", `${TAG}<ol hidden>${comments.join("")}</ol>`);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const { page } = await freshPage();
    const game = await openGame(page, path);
    const { names, ...times } = await game.evaluate(timeStandings);
    if (names !== codes.length) throw new Error(`${names} of ${codes.length} results stand.`);
    runs.push(times);
    await page.close();
  }
  return { ms: median(runs.map(({ ms }) => ms)), longest: median(runs.map(({ longest }) => longest)) };
}

/**
 * Runs in the page. Makes the comments match `entries` only now, so that loading the game is not timed.
 * @param {import("../../www/embed.js").ChagokGame} game
 */
async function timeStandings(game) {
  await game.standings();
  const observer = new PerformanceObserver(() => {});
  const list = /** @type {HTMLElement} */ (document.querySelector("ol"));
  const began = performance.now();
  list.id = "comments";
  document.body.append(list);
  const { length } = await game.standings();
  const ms = performance.now() - began;
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  observer.observe({ type: "longtask", buffered: true });
  const tasks = observer.takeRecords().filter((task) => task.startTime + task.duration > began);
  return { names: length, ms, longest: Math.max(0, ...tasks.map((task) => task.duration)) };
}
