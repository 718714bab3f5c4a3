// Encodes pictures of one size as a GIF that loops. Fetched when an author first saves one.

import { GIFEncoder, applyPalette, quantize } from "gifenc";

const COLORS = 256;

/** @param {AsyncIterable<{ image: ImageData, delay: number }>} frames each with its time in milliseconds */
export default async function encodeGif(frames) {
  const encoder = GIFEncoder();
  for await (const { image, delay } of frames) {
    const palette = quantize(image.data, COLORS);
    encoder.writeFrame(applyPalette(image.data, palette), image.width, image.height, { palette, delay });
  }
  encoder.finish();
  return encoder.bytes();
}
