// Measures what a long chat, and a year of a group's Dailies, cost the page.

import { freshPage, openGame, readMetrics } from "./lab.js";
import { report, reportAtMost } from "./report.js";
import { runTool } from "../site/native.js";

/** @import { CDPSession, Page } from "@playwright/test" */

const FRIENDS = Array.from({ length: 30 }, (_, index) => `Friend ${index}`);
const DAYS = 365;
const TALK = "[Mina] [3:12 PM] Did anyone beat Iron today? 오늘은 아직이에요.\n";
const MAX_TASK_MS = 50;
const MAX_RATIO = 12;

export async function tables() {
  const firstDay = Math.floor(Date.now() / 86_400_000) - DAYS + 1;
  const year = runTool("dailies", String(firstDay), String(DAYS), ...FRIENDS).map(({ code }) => String(code));

  const chat = await addChat(year.slice(-300), 5e6);
  const longChat = await addChat(year.slice(-3000), 50e6);
  reportAtMost("A pasted chat of 5 MB with 300 results: longest task, if over 50 ms", chat.longest, "ms", MAX_TASK_MS);
  report("  main thread", chat.seconds, "s");
  reportAtMost("  ten times the size: time", longChat.seconds / chat.seconds, "times", MAX_RATIO);
  reportAtMost("  memory kept", longChat.megabytes / chat.megabytes, "times", MAX_RATIO);
  for (const { page } of [chat, longChat]) await page.close();

  const tenth = await addChat(year.slice(-year.length / 10), 0);
  const whole = await addChat(year, 0);
  reportAtMost(
    "A year of Dailies from 30 friends, pasted: longest task, if over 50 ms",
    whole.longest,
    "ms",
    MAX_TASK_MS,
  );
  report("  main thread", whole.seconds, "s");
  report("  memory kept", whole.megabytes, "MB");
  reportAtMost("  against a tenth: time", whole.seconds / tenth.seconds, "times", MAX_RATIO);
  reportAtMost("  memory kept", whole.megabytes / tenth.megabytes, "times", MAX_RATIO);
  await measureUse(whole.page);
  for (const { page } of [tenth, whole]) await page.close();
}

/** @type {(page: Page, ...names: string[]) => Promise<void>} */
async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).last().click();
}

/**
 * Pastes the results, with talk between them up to this size, under the week's table.
 * @type {(codes: string[], bytes: number) => Promise<{ page: Page, longest: number, seconds: number, megabytes: number }>}
 */
async function addChat(codes, bytes) {
  const talk = TALK.repeat(Math.max(1, (bytes / codes.length - codes[0].length) / Buffer.byteLength(TALK)));
  const text = codes.map((code) => `${talk}https://example.org/index.html#replay=${code}\n`).join("");
  const { page, session } = await freshPage();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await openGame(page, "/index.html");
  await press(page, "Game", "Daily", "This week", "Add results");
  await page.waitForLoadState("networkidle");
  const megabytesBefore = await megabytesOf(page, session);
  const clipboard = await page.evaluateHandle((chat) => {
    const data = new DataTransfer();
    data.setData("text/plain", chat);
    return data;
  }, text);

  const before = await readMetrics(session);
  const longest = await longestTask(page, async () => {
    await page.getByLabel("Results", { exact: true }).evaluate((field, clipboardData) => {
      const paste = () => field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      return new Promise((resolve) => setTimeout(() => resolve(paste())));
    }, clipboard);
    await press(page, "Add");
    await page.getByText(`${codes.length} new`).waitFor({ timeout: 300_000 });
  });
  const seconds = (await readMetrics(session)).TaskDuration - before.TaskDuration;
  await clipboard.dispose();
  return { page, longest, seconds, megabytes: (await megabytesOf(page, session)) - megabytesBefore };
}

/** @param {Page} page has a year of results */
async function measureUse(page) {
  await openGame(page, "/index.html");
  const opening = await longestTask(page, async () => {
    await press(page, "Game", "Daily");
    await page.locator("[data-do=race-next]:enabled").waitFor();
    await press(page, "This week");
    await page.getByText("Friend 29").waitFor();
  });
  reportAtMost("  opening the day, with its rivals, and the week", opening, "ms", MAX_TASK_MS);

  await press(page, "Close", "Game", "My games", "Backup");
  const download = page.waitForEvent("download");
  const exporting = await longestTask(page, async () => {
    await press(page, "Export");
    await download;
  });
  reportAtMost("  exporting a backup", exporting, "ms", MAX_TASK_MS);

  const { page: other } = await freshPage();
  await openGame(other, "/index.html");
  const importing = await longestTask(other, async () => {
    await other.locator("[type=file]").setInputFiles(await (await download).path());
    await other.getByText("New results in tables").waitFor();
  });
  reportAtMost("  importing it", importing, "ms", MAX_TASK_MS);
  await other.close();
}

/** @type {(page: Page, work: () => Promise<void>) => Promise<number>} */
async function longestTask(page, work) {
  const durations = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) => seen.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return seen;
  });
  await work();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return durations.evaluate((seen) => Math.max(...seen));
}

/**
 * Returns the JavaScript heap and the wasm's memory, after collection.
 * @type {(page: Page, session: CDPSession) => Promise<number>}
 */
async function megabytesOf(page, session) {
  await session.send("HeapProfiler.collectGarbage");
  const wasmBytes = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
  return ((await readMetrics(session)).JSHeapUsedSize + wasmBytes) / 1e6;
}
