// Draws a plain board for a game that has not loaded when the page is printed, since printing does not wait for code.

import { createElement } from "../platform/dom.js";

const ROW_SEPARATOR = /[/\s]+/;
const NOT_CELLS = /[^\w.#]/g;
const EMPTY_CELL = /[._]/;
/** The shortest row. A shorter line in `board` is a height or a floor. */
const MIN_COLUMNS = 4;

export const PAPER_BOARD_STYLE = `
.paper { margin: auto; border-collapse: collapse; }
.paper td { width: 18px; height: 18px; border: 1px solid #ccc; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.paper .filled { background: #777; }
@media screen { .paper { display: none; } }`;

/** @param {string} cell */
function drawCell(cell) {
  return createElement("td", { className: EMPTY_CELL.test(cell) ? "" : "filled" });
}

export function drawPaperBoards() {
  for (const { shadowRoot, attributes } of document.querySelectorAll("chagok-game[board]")) {
    const waitingSlot = shadowRoot?.querySelector("slot:only-child");
    const lines = attributes.getNamedItem("board")?.value.split(ROW_SEPARATOR) ?? [];
    const rows = lines.map((line) => [...line.replace(NOT_CELLS, "")]).filter((row) => row.length >= MIN_COLUMNS);
    waitingSlot?.after(
      createElement(
        "table",
        { className: "paper" },
        ...rows.map((row) => createElement("tr", {}, ...row.map(drawCell))),
      ),
    );
  }
}
