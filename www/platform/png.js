// Turns a canvas into a PNG file.

/**
 * Encodes the canvas at once. Chromium runs `toBlob` only in idle time, and may put it off for several seconds, by when
 * the click that asked for the picture can no longer open a share sheet.
 * @param {HTMLCanvasElement} canvas
 * @param {string} name
 */
export function pngOf(canvas, name) {
  const [, base64] = canvas.toDataURL("image/png").split(",");
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new File([bytes], name, { type: "image/png" });
}
