// Measures what a long post with many diagrams costs a phone.

import { readFileSync } from "node:fs";
import { addArticle, browser, extraFiles, freshPage, origin, readMetrics } from "./lab.js";
import { reportAtMost } from "./report.js";
import { sum } from "./statistics.js";

const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const VIEWPORT_TAG = `<meta name="viewport" content="width=device-width">`;
const DIAGRAM = `<chagok-diagram board="L..ZZ.S.../L...ZZSSOO/LL.IIIISOO" target=".TTT....../..T......."></chagok-diagram> `;
/** A process's proportional set size, which counts shared memory only once across processes. */
const PROPORTIONAL_SET_SIZE = /^Pss:\s*(\d+)/m;

export async function diagrams() {
  const few = await measurePost(20);
  const many = await measurePost(200);
  reportAtMost("200 diagrams on a 3× phone, more than an empty page", many.megabytes, "MB", 100);
  reportAtMost("  tasks over 50 ms", many.longTasks, "", 0);
  reportAtMost("  main thread, against 20 diagrams", many.seconds / few.seconds, "times", 10);
}

/** @param {number} diagramCount */
async function measurePost(diagramCount) {
  const { page, session } = await freshPage(PHONE);
  extraFiles.set("/empty.html", "<!doctype html>Empty");
  await page.goto(`${origin}/empty.html`);
  const emptyMegabytes = await browserMegabytes();

  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(origin + addArticle("diagrams", VIEWPORT_TAG + DIAGRAM.repeat(diagramCount)));
  const longTasks = await page.evaluate(scrollAndCountLongTasks);
  const metrics = await readMetrics(session);
  const megabytes = (await browserMegabytes()) - emptyMegabytes;
  await page.close();
  return { longTasks, megabytes, seconds: metrics.TaskDuration };
}

/** Runs in the page. */
async function scrollAndCountLongTasks() {
  await Promise.all([...document.querySelectorAll("chagok-diagram")].map(({ ready }) => ready));
  for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
    scrollTo(0, top);
    await new Promise(requestAnimationFrame);
  }
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "longtask", buffered: true });
  return observer.takeRecords().length;
}

/** Returns the memory of all the browser's processes. */
async function browserMegabytes() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return sum(processInfo.map(({ id }) => processKilobytes(id))) / 1000;
}

/**
 * Reads a process's memory from /proc, so it needs Linux.
 * @param {number} processId
 */
function processKilobytes(processId) {
  const summary = readFileSync(`/proc/${processId}/smaps_rollup`, "utf8");
  return Number(PROPORTIONAL_SET_SIZE.exec(summary)?.[1]);
}
