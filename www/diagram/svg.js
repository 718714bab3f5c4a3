// Draws rows of letters as patchwork. It is SVG, so it is sharp at any size and in print, and holds no pixels.

/**
 * @typedef {object} Drawing
 * @property {number} columns
 * @property {number} rows
 * @property {Record<string, string[]>} colors by letter: the two ends of a gradient, and an outline
 * @property {boolean} isPatchwork
 */

/** In units of the picture. */
const CELL = 20;
/** Clockwise from the right. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function node(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * Walks clockwise round each patch, with the cloth on its right.
 * @param {[number, number][]} cells
 * @returns {{ x: number, y: number, way: number, isOuter: boolean }[][]} the corners of each loop
 */
function loopsAround(cells) {
  const [filled, walked] = [new Set(cells.map(String)), new Set()];
  const loops = [];
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => filled.has(`${x},${y}`);
  for (let [x, y] of cells) {
    // Every loop runs along the top of some cell.
    if (has(x, y - 1) || walked.has(`${x},${y},0`)) continue;
    const corners = [];
    for (let way = 0; !walked.has(`${x},${y},${way}`);) {
      walked.add(`${x},${y},${way}`);
      const [dx, dy] = WAYS[way];
      const isOuter = !has(x + dx, y + dy);
      const isInner = !isOuter && has(x + dx + dy, y + dy - dx);
      if (isOuter || isInner) corners.push({ x, y, way, isOuter });
      if (isOuter) way = (way + 1) % 4;
      else if (isInner) [x, y, way] = [x + dx + dy, y + dy - dx, (way + 3) % 4];
      else [x, y] = [x + dx, y + dy];
    }
    loops.push(corners);
  }
  return loops;
}

/** @type {(loops: ReturnType<typeof loopsAround>, inset: number, radius: number) => string} */
function outline(loops, inset, radius) {
  /** @param {(typeof loops)[0][0]} corner */
  const round = ({ x, y, way, isOuter }) => {
    const [[dx, dy], aside, ahead] = [WAYS[way], CELL / 2 - inset, CELL / 2 + (isOuter ? -inset : inset)];
    const [left, top] = [(x + 0.5) * CELL + dy * aside + dx * ahead, (y + 0.5) * CELL - dx * aside + dy * ahead];
    if (!isOuter) return `${left} ${top}`;
    return `${left - dx * radius} ${top - dy * radius}Q${left} ${top} ${left - dy * radius} ${top + dx * radius}`;
  };
  return loops.map((corners) => `M${corners.map(round).join("L")}Z`).join("");
}

/**
 * Each layer is rows, top first, that stand on the floor.
 * @param {Drawing} drawing
 * @param {string[]} stitched
 * @param {string[][]} solid
 */
export function drawSvg({ columns, rows, colors, isPatchwork }, stitched, ...solid) {
  const [width, height, defs] = [columns * CELL, rows * CELL, node("defs", {})];
  const svg = node(
    "svg",
    { viewBox: `0 0 ${width} ${height}` },
    defs,
    node("rect", { class: "well", width, height, rx: 4, fill: "#fcf9f2" }),
  );
  /** A pattern gives each cell a gradient of its own. @param {string} letter */
  const cloth = (letter) => {
    const [from, to, edge] = colors[letter];
    if (!defs.querySelector(`#cloth-${letter}`)) {
      const stops = [from, to].map((color, offset) => node("stop", { offset, "stop-color": color }));
      const cell = node("rect", {
        width: CELL,
        height: CELL,
        fill: `url(#dye-${letter})`,
        ...(!isPatchwork && { stroke: edge, "stroke-width": 2 }),
      });
      defs.append(
        node("linearGradient", { id: `dye-${letter}`, x2: 1, y2: 1 }, ...stops),
        node("pattern", { id: `cloth-${letter}`, width: CELL, height: CELL, patternUnits: "userSpaceOnUse" }, cell),
      );
    }
    return `url(#cloth-${letter})`;
  };
  for (const layer of [stitched, ...solid]) {
    /** @type {Record<string, [number, number][]>} */
    const patches = {};
    for (const [y, row] of layer.entries())
      for (const [x, letter] of [...row].entries())
        if (letter !== ".") (patches[letter] ??= []).push([x, rows - layer.length + y]);
    for (const [letter, cells] of Object.entries(patches)) {
      const [loops, dye, isStitched] = [loopsAround(cells), colors[letter][1], layer === stitched];
      const d = isPatchwork ? outline(loops, 0.5, 4) : outline(loops, 0, 0);
      svg.append(node("path", isStitched ? { d, fill: dye, opacity: 0.2 } : { d, fill: cloth(letter) }));
      const thread = isStitched
        ? { stroke: dye, "stroke-width": 1.4, opacity: 1 }
        : { stroke: "#fff", "stroke-width": 1, opacity: 0.72 };
      if (isStitched || isPatchwork)
        svg.append(node("path", { d: outline(loops, 3.25, 2), fill: "none", "stroke-dasharray": "3.5 3", ...thread }));
    }
  }
  return svg;
}
