import { readFileSync } from "node:fs";
import { article, browser, freshPage, origin, pages, report } from "./lab.js";

const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const DIAGRAM = `<chagok-diagram board="L..ZZ.S.../L...ZZSSOO/LL.IIIISOO" target=".TTT....../..T......."></chagok-diagram> `;

/** Of all the browser's processes, in MB. It reads /proc, so it needs Linux. */
async function memory() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  /** @param {number} id */
  const kB = (id) => Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1]);
  return processInfo.reduce((sum, { id }) => sum + kB(id), 0) / 1000;
}

/** Loads a page, and scrolls through it. @param {number} count */
async function read(count) {
  const { page, session } = await freshPage(PHONE);
  pages.set("/empty.html", "<!doctype html>Empty");
  await page.goto(`${origin}/empty.html`);
  const empty = await memory();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(
    origin + article("diagrams", `<meta name="viewport" content="width=device-width">${DIAGRAM.repeat(count)}`),
  );
  const longTasks = await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll("chagok-diagram")].map(({ ready }) => ready));
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      await new Promise(requestAnimationFrame);
    }
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "longtask", buffered: true });
    return observer.takeRecords().length;
  });
  const { metrics } = await session.send("Performance.getMetrics");
  const figures = {
    longTasks,
    megabytes: (await memory()) - empty,
    seconds: metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN,
  };
  await page.close();
  return figures;
}

export async function diagrams() {
  const [few, many] = [await read(20), await read(200)];
  report("200 diagrams on a 3× phone, more than an empty page", many.megabytes, "MB", 100);
  report("  tasks over 50 ms", many.longTasks, "", 0);
  report("  main thread, against 20 diagrams", many.seconds / few.seconds, "times", 10);
}
