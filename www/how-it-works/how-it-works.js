// The script of "How it works", which uses the elements and engine.js as any other page would.

import { deal } from "../engine.js";
import { shade } from "../page/shade.js";
import { createElement } from "../platform/dom.js";
import "../embed.js";

/** Shows each element's own tag under it. */
function showTags() {
  const label = document.body.dataset.tagLabel ?? "";
  for (const element of document.querySelectorAll("chagok-diagram, chagok-game")) {
    const tag = createElement("pre", {}, element.outerHTML.replaceAll('=""', ""));
    element.closest("figure")?.append(createElement("details", {}, createElement("summary", {}, label), tag));
  }
}

/** @param {string} rules */
async function longestWait(rules) {
  const blocks = await deal({ rules, count: 1000 });
  return blocks.split("I").reduce((longest, wait) => Math.max(longest, wait.length), 0);
}

async function showWaits() {
  const cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-rules]")]);
  const waits = await Promise.all(cells.map((cell) => longestWait(cell.dataset.rules ?? "")));
  for (const [index, cell] of cells.entries()) {
    cell.textContent = String(waits[index]);
    cell.style.setProperty("--share", String(waits[index] / Math.max(...waits)));
  }
}

showTags();
if (shade) document.querySelector("chagok-game")?.setAttribute("theme", shade);
document.getElementById("deal")?.addEventListener("click", showWaits);
showWaits();
