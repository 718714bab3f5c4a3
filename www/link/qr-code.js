// Draws a link as a QR code, for a friend in the same room.

import { encode } from "uqr";

/** The side of the panel's square SVG. */
const SIDE = 1000;
/** The number of light modules that a camera needs around the code. */
const QUIET_ZONE = 4;
/** What the largest code holds. */
const LONGEST_LINK = 2953;

/**
 * Returns the dark modules as an SVG path, which is empty if no code can hold the link.
 * @param {string} link
 */
export default function drawQrCode(link) {
  if (link.length > LONGEST_LINK) return "";
  const { data, size } = encode(link, { border: QUIET_ZONE });
  const module = Math.floor(SIDE / size);
  const margin = Math.floor((SIDE - module * size) / 2);
  /** @type {(x: number, y: number) => string} */
  const square = (x, y) => `M${margin + x * module} ${margin + y * module}h${module}v${module}h-${module}z`;
  return data.flatMap((row, y) => row.map((isDark, x) => (isDark ? square(x, y) : ""))).join("");
}
