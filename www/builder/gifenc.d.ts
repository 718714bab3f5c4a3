/** The part of gifenc that the builder uses. The package has no types of its own. */
declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colors: number, options: { useSqrt: boolean }): Palette;
  export function nearestColorIndex(palette: Palette, rgb: Uint8ClampedArray): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: { palette: Palette; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
