// A diagram on the page: its picture, the buttons that turn its pages, and its comment.

import { BUTTONS_PX, COMMENT_PX, DEFAULT_CELL_PX, LEAST_ROWS, mayHavePages } from "./size.js";
import { drawSvg } from "./svg.js";

/**
 * What src/app/diagram.rs reads from the attributes.
 * @typedef {{ board: string[], piece: string[], comment: string }} Page
 * @typedef {{ pages: Page[], page: number, target: string[], rows: number | null, cell: number | null, theme: string | null }} Content
 * @typedef {Omit<import("./svg.js").Drawing, "rows"> & Content} Diagram
 */

export const FIGURE_STYLE = `
:host([data-playing]){display:block}
.figure{max-width:100%;font:13px/18px var(--chagok-font,system-ui,sans-serif);text-align:left;white-space:normal;direction:ltr;break-inside:avoid}
svg{display:block;width:100%;touch-action:manipulation}
svg[tabindex]{cursor:pointer;user-select:none;-webkit-user-select:none}
.well{fill:var(--chagok-board,var(--well,color-mix(in srgb,currentcolor 7%,transparent)))}
.light{--well:#fcf9f2}.dark{--well:#0f1119}
.buttons{display:flex;align-items:center;height:${BUTTONS_PX}px;white-space:nowrap;font-variant-numeric:tabular-nums}
.buttons,.comment{contain:inline-size}
button{flex:none;min-width:28px;height:28px;padding:0 4px;border:0;border-radius:6px;background:none;color:inherit;font:inherit;font-weight:700;cursor:pointer;touch-action:manipulation}
.turn{font-size:20px}
.try{margin-left:auto;text-decoration:underline dashed var(--chagok-accent,#d9552b) 2px;text-underline-offset:5px}
.comment{display:grid;overflow-wrap:anywhere;word-break:keep-all}
.comment>*{grid-area:1/1}
.comment [aria-hidden]{visibility:hidden}
.comment[tabindex]{height:${COMMENT_PX}px;overflow:auto}
chagok-game{max-width:720px;height:min(var(--tall,520px),100svh - ${BUTTONS_PX}px)}
@media (pointer:fine){chagok-game:is([target],[goal]){--tall:380px}}
@media print{button{visibility:hidden}}`;

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @param {(Node | string)[]} children
 */
export function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** @type {(rows: string[], texts: Record<string, string>) => string} */
function inWords(rows, texts) {
  /** @param {string} run */
  const say = (run) => `${run.length} ${{ ".": texts["diagram.empty"], X: texts["diagram.grey"] }[run[0]] ?? run[0]}`;
  return (
    rows
      .map((row) =>
        row
          .match(/(.)\1*/g)
          ?.map(say)
          .join(", "),
      )
      .join("; ") || texts["diagram.empty"]
  );
}

/** @type {(below: string[], above: string[]) => string[]} */
function overlaid(below, above) {
  const height = Math.max(below.length, above.length);
  return Array.from({ length: height }, (_, y) => {
    const [under, over] = [below[y - height + below.length], above[y - height + above.length]];
    return over?.replace(/\./g, (dot, x) => under?.[x] ?? dot) ?? under;
  });
}

export class Figure {
  #diagram;
  #texts;
  #alt;
  #rows;
  #picture = drawSvg({ columns: 0, rows: 0, colors: {}, isPatchwork: true }, []);
  #count = make("span", {});
  #comment = make("span", {});

  /**
   * @param {HTMLElement} element
   * @param {Diagram} diagram
   * @param {Record<string, string>} texts
   * @param {(() => void) | undefined} play
   */
  constructor(element, diagram, texts, play) {
    const { pages, target } = (this.#diagram = diagram);
    this.#texts = texts;
    this.#alt = element.getAttribute("alt")?.trim();
    this.#rows =
      diagram.rows ??
      Math.max(LEAST_ROWS - 1, target.length, ...pages.flatMap((page) => [page.board.length, page.piece.length])) + 1;
    this.root = make("div", { className: `figure ${diagram.theme ?? ""}` }, this.#picture);
    this.root.style.width = `${diagram.columns * (diagram.cell ?? DEFAULT_CELL_PX)}px`;
    this.#picture.setAttribute("role", "img");

    // With `rows`, the height was promised before the fumen was read.
    const keepsRoom = diagram.rows !== null && mayHavePages(element);
    const buttons = make("div", { className: "buttons" }, ...(pages.length > 1 ? this.#pager() : []));
    if (play) buttons.append(make("button", { className: "try", onclick: play }, texts["diagram.try"]));
    if (buttons.firstChild || keepsRoom) this.root.append(buttons);
    const longest = pages.reduce((longest, { comment }) => (comment.length > longest.length ? comment : longest), "");
    const comment = make(
      "div",
      { className: "comment", ...(keepsRoom && { tabIndex: longest ? 0 : -1 }) },
      this.#comment,
    );
    // An unseen copy of the longest holds the height, so that turning a page moves nothing.
    if (!keepsRoom && pages.length > 1) comment.append(make("span", { ariaHidden: "true" }, longest));
    if (longest || keepsRoom) this.root.append(comment);
    this.#turn(0);
  }

  get state() {
    const { pages, page } = this.#diagram;
    return { board: [...pages[page].board], page: page + 1, pages: pages.length, comment: pages[page].comment };
  }

  #pager() {
    const picture = this.#picture;
    picture.tabIndex = 0;
    picture.onclick = ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      this.#turn(clientX < left + width / 4 ? -1 : 1);
    };
    this.root.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#turn(step);
    };
    for (const part of [this.#count, this.#comment]) part.setAttribute("aria-live", "polite");
    /** @type {(mark: string, key: string, step: number) => HTMLElement} */
    const button = (mark, key, step) => {
      const made = make("button", { className: "turn", onclick: () => this.#turn(step) }, mark);
      made.setAttribute("aria-label", this.#texts[key]);
      return made;
    };
    return [button("‹", "button.previous-page", -1), this.#count, button("›", "button.next-page", 1)];
  }

  /** @param {number} step */
  #turn(step) {
    const [diagram, texts, { pages, target }] = [this.#diagram, this.#texts, this.#diagram];
    diagram.page = (diagram.page + step + pages.length) % pages.length;
    const { board, piece, comment } = pages[diagram.page];
    const drawn = drawSvg({ ...diagram, rows: this.#rows }, target, board, piece);
    const words = [texts["diagram.board"].replace("{0}", inWords(overlaid(board, piece), texts))];
    if (target.length > 0) words.push(texts["diagram.target"].replace("{0}", inWords(target, texts)));
    this.#picture.setAttribute("viewBox", drawn.getAttribute("viewBox") ?? "");
    this.#picture.setAttribute("aria-label", this.#alt || words.join(" "));
    this.#picture.replaceChildren(...drawn.children);
    this.#count.textContent = `${diagram.page + 1} / ${pages.length}`;
    this.#comment.textContent = comment;
  }
}
