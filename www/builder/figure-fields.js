// The fields that make a diagram a figure: the boxes for `show`, and the recording of `moves` from play.

import { byId, queryAll } from "./elements.js";
import { field, valueOf } from "./form.js";
import { nextTask } from "../platform/next-task.js";

/** As in crates/chagok-figure/src/diagram.rs. */
const MAX_MOVES = 200;

const boxes = () => /** @type {HTMLInputElement[]} */ (queryAll("#shows input"));
const wordsOf = (/** @type {string} */ name) =>
  valueOf(name)
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

export const isRecording = () => byId("record").getAttribute("aria-pressed") === "true";

export function stopRecording() {
  byId("record").setAttribute("aria-pressed", "false");
}

/** Ticks the boxes that the `show` field names. */
export function tickBoxes() {
  for (const box of boxes()) box.checked = wordsOf("show").includes(box.value);
}

async function focusPreview() {
  await nextTask();
  const diagram = byId("preview").querySelector("chagok-diagram");
  await Promise.allSettled([diagram?.ready]);
  // A sticky or fixed preview is in sight already, and scrolling to it would lose the button that stops the recording.
  const preventScroll = getComputedStyle(byId("result")).position !== "static";
  diagram?.shadowRoot?.querySelector("svg")?.focus({ preventScroll });
}

/** @param {() => void} update */
export function listenToFigureFields(update) {
  // The form's own listener follows this one, and updates the page.
  byId("shows").addEventListener("input", () => {
    const ticked = boxes().filter((box) => box.checked);
    field("show").value = ticked.map((box) => box.value).join(" ");
  });
  let isFirstMove = false;
  byId("record").addEventListener("click", async () => {
    byId("record").setAttribute("aria-pressed", String(!isRecording()));
    // The old moves stay until a new one is played, so that a stray press loses nothing.
    isFirstMove = true;
    update();
    if (isRecording()) await focusPreview();
  });
  byId("preview").addEventListener("chagok-step", ({ detail: { step, block } }) => {
    const isPastLastBlock = step && !step.changed && !block;
    if (!isRecording() || isPastLastBlock) return;
    const moves = step ? [...(isFirstMove ? [] : wordsOf("moves")), step.action] : [];
    isFirstMove = false;
    field("moves").value = moves.join(" ");
    if (!valueOf("fumen")) field("page").value = "";
    if (moves.length >= MAX_MOVES) stopRecording();
    update();
  });
}
