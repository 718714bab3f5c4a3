// A diagram's size as its attributes tell it, so that the loader can hold its place before anything is read.

export const BUTTONS_PX = 32;
export const COMMENT_PX = 54;
export const DEFAULT_CELL_PX = 16;
export const LEAST_ROWS = 4;

/**
 * A fumen of one page without a comment ends in these letters, and needs neither buttons nor words.
 * @param {Element} element
 */
export const mayHavePages = (element) => !/AgH\s*$/.test(element.getAttribute("fumen") || "AgH");

/** @param {Element} element */
export function placeholderStyle(element) {
  /** @param {string} name */
  const text = (name) => element.getAttribute(name)?.trim() ?? "";
  const ofFile = /[./]/.test(text("rules")) && text("board").search(/[/\s]|$/);
  const columns = ofFile || (/^(classic|console)$/i.test(text("rules")) ? 12 : 10);
  /** @param {string} name */
  const filled = (name) =>
    Math.ceil(
      text(name)
        .replace(/^\d+\n|[^\w.#]/g, "")
        .replace(/^[._]+/, "").length / columns,
    ) + 1;
  const rows = parseInt(text("rows")) || Math.max(LEAST_ROWS, filled("board"), filled("target"));
  const footer = mayHavePages(element) ? BUTTONS_PX + COMMENT_PX : element.hasAttribute("play") ? BUTTONS_PX : 0;
  const width = columns * (parseInt(text("cell")) || DEFAULT_CELL_PX);
  return `display:block;overflow:hidden;max-width:100%;width:${width}px;aspect-ratio:${columns}/${rows};margin-bottom:${footer}px`;
}
