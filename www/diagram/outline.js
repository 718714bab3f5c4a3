// Traces the outline of a group of cells, so that cells which touch are drawn as one patch.

/** @typedef {{ x: number, y: number }} Cell A cell, whose `y` counts down from the top, as in SVG. */

/**
 * @typedef {object} Corner A point where the outline turns.
 * @property {Cell} cell
 * @property {number} heading the direction in which the outline arrives, as an index of `HEADINGS`
 * @property {boolean} isConvex
 */

/** A cell's width and height, in SVG units. */
export const CELL_SIZE = 20;

/** The four directions, clockwise: right, down, left and up. */
const HEADINGS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: -1 },
];
const RIGHTWARD = 0;

/** @type {(heading: number) => number} */
const turnRight = (heading) => (heading + 1) % 4;
/** @type {(heading: number) => number} */
const turnLeft = (heading) => (heading + 3) % 4;
/** @type {(cell: Cell, heading: number) => Cell} */
const neighbor = ({ x, y }, heading) => ({ x: x + HEADINGS[heading].dx, y: y + HEADINGS[heading].dy });
/** @type {(cell: Cell) => string} */
const cellKey = ({ x, y }) => `${x},${y}`;
/** @type {(cell: Cell, heading: number) => string} */
const edgeKey = (cell, heading) => `${cellKey(cell)},${heading}`;

/**
 * Returns the corners of each closed loop: one round each patch, and one round each hole.
 * @param {Cell[]} cells
 * @returns {Corner[][]}
 */
export function traceLoops(cells) {
  const filled = new Set(cells.map(cellKey));
  /** @type {Set<string>} */
  const walkedEdges = new Set();
  const loops = [];
  for (const cell of cells) {
    // Every loop runs along the top of some cell, so only top edges need to be tried as a start.
    const isTopExposed = !filled.has(cellKey({ x: cell.x, y: cell.y - 1 }));
    if (isTopExposed && !walkedEdges.has(edgeKey(cell, RIGHTWARD))) {
      loops.push(traceLoop(cell, filled, walkedEdges));
    }
  }
  return loops;
}

/**
 * Walks along the edges with the patch on its right, until it is back at the top of the first cell.
 * @param {Cell} start
 * @param {Set<string>} filled
 * @param {Set<string>} walkedEdges gains the edges of this loop
 */
function traceLoop(start, filled, walkedEdges) {
  /** @type {Corner[]} */
  const corners = [];
  let cell = start;
  let heading = RIGHTWARD;
  while (!walkedEdges.has(edgeKey(cell, heading))) {
    walkedEdges.add(edgeKey(cell, heading));
    const ahead = neighbor(cell, heading);
    const aheadLeft = neighbor(ahead, turnLeft(heading));
    if (!filled.has(cellKey(ahead))) {
      corners.push({ cell, heading, isConvex: true });
      heading = turnRight(heading);
    } else if (filled.has(cellKey(aheadLeft))) {
      corners.push({ cell, heading, isConvex: false });
      cell = aheadLeft;
      heading = turnLeft(heading);
    } else {
      cell = ahead;
    }
  }
  return corners;
}

/**
 * Returns the loops as the `d` of an SVG path.
 * @param {Corner[][]} loops
 * @param {{ inset: number, radius: number }} shape the path's distance inside the cells, and its corner radius
 */
export function pathData(loops, { inset, radius }) {
  const subpaths = loops.map((corners) => {
    const points = corners.map((corner) => cornerData(corner, inset, radius));
    return `M${points.join("L")}Z`;
  });
  return subpaths.join("");
}

/**
 * @param {Corner} corner
 * @param {number} inset
 * @param {number} radius
 */
function cornerData({ cell, heading, isConvex }, inset, radius) {
  const { dx, dy } = HEADINGS[heading];
  // The corner lies ahead of the cell's centre, and to the left of it.
  const ahead = CELL_SIZE / 2 + (isConvex ? -inset : inset);
  const leftward = CELL_SIZE / 2 - inset;
  const x = (cell.x + 0.5) * CELL_SIZE + dy * leftward + dx * ahead;
  const y = (cell.y + 0.5) * CELL_SIZE - dx * leftward + dy * ahead;
  if (!isConvex) return `${x} ${y}`;

  const curveStart = `${x - dx * radius} ${y - dy * radius}`;
  const curveEnd = `${x - dy * radius} ${y + dx * radius}`;
  return `${curveStart}Q${x} ${y} ${curveEnd}`;
}
