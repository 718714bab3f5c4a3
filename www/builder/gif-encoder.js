// Encodes pictures of one size as a GIF that loops. Fetched when an author first saves one.

import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

const COLORS = 256;

/**
 * Returns each pixel's nearest colour. gifenc's `applyPalette` gives similar colours the answer for whichever it meets
 * first, which makes the ground flicker.
 * @param {number[][]} palette
 * @param {ImageData} image
 */
function indicesIn(palette, { data }) {
  const nearest = new Map();
  return Uint8Array.from(new Uint32Array(data.buffer), (color, pixel) => {
    if (!nearest.has(color)) nearest.set(color, nearestColorIndex(palette, data.subarray(4 * pixel, 4 * pixel + 3)));
    return nearest.get(color);
  });
}

/** @param {AsyncIterable<{ image: ImageData, delay: number }>} frames each with its time in milliseconds */
export default async function encodeGif(frames) {
  const encoder = GIFEncoder();
  for await (const { image, delay } of frames) {
    // Colours count by their whole area, so that the ground keeps its own from frame to frame.
    const palette = quantize(image.data, COLORS, { useSqrt: false });
    encoder.writeFrame(indicesIn(palette, image), image.width, image.height, { palette, delay });
  }
  encoder.finish();
  return encoder.bytes();
}
