// Applies the attributes that fit a game into a post: `bare`, `accent` and `background`.

import { isSwitchedOn } from "../element/attributes.js";

/** @import { Attributes } from "../element/attributes.js" */

const COLOR_ATTRIBUTES = ["accent", "background"];
/** A `#` is awkward in a URL, so it may be left out. */
const BARE_HEX = /^([\da-f]{3}){1,2}$/i;
/** Above this luminance, black has more contrast than white. */
const MIDDLE_LUMINANCE = 0.179;
/** Between these, only plain black or white can be read on a ground. */
const HARD_LUMINANCES = [0.05, 0.55];

/**
 * Returns a CSS colour as `#rrggbb`, or nothing if it is unknown or transparent.
 * @param {string | undefined} text
 */
function resolve(text) {
  const color = text?.trim();
  const context = color && document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  // A canvas ignores a colour that it does not know, and keeps the one before.
  context.fillStyle = "transparent";
  context.fillStyle = BARE_HEX.test(color) ? `#${color}` : color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha > 0 ? `#${[red, green, blue].map((value) => value.toString(16).padStart(2, "0")).join("")}` : undefined;
}

/** @param {string} hex */
function luminanceOf(hex) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => ((parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {string} ground */
const inkOn = (ground) => (luminanceOf(ground) > MIDDLE_LUMINANCE ? "#000" : "#fff");

/** @type {(accent?: string, background?: string) => Record<string, string | false | undefined>} */
function propertiesOf(accent, background) {
  const luminance = background ? luminanceOf(background) : 0;
  const isHard = luminance > HARD_LUMINANCES[0] && luminance < HARD_LUMINANCES[1];
  const well = background && `color-mix(in srgb, ${background} 35%, ${luminance > MIDDLE_LUMINANCE ? "#fff" : "#000"})`;
  return {
    "--chagok-accent": accent,
    "--chagok-accent-text": accent && inkOn(accent),
    "--chagok-background": background,
    "--chagok-text": background && inkOn(background),
    "--chagok-board": well,
    "--card": well,
    "--ground": background,
    "--tint": isHard && well,
    "--quiet": isHard && "var(--ink)",
    "--good": isHard && "var(--ink)",
    // An author's accent may be close to the ground.
    "--accent-edge": (accent || background) && "color-mix(in srgb, var(--accent) 55%, var(--ink))",
    "--accent-ink": (accent || background) && `color-mix(in srgb, var(--accent) ${isHard ? 0 : 35}%, var(--ink))`,
  };
}

/**
 * Dresses the game, and returns the attributes for the wasm: each colour that the browser knows is `#rrggbb`, and a
 * background implies its theme.
 * @type {(root: HTMLElement, attributes: Attributes) => Attributes}
 */
export function dress(root, attributes) {
  const colors = COLOR_ATTRIBUTES.map((name) => resolve(attributes[name]));
  const [accent, background] = colors;
  for (const [name, value] of Object.entries(propertiesOf(accent, background)))
    root.style.setProperty(name, value || "");
  root.toggleAttribute("data-bare", "bare" in attributes && isSwitchedOn(attributes.bare));
  return {
    ...attributes,
    ...(accent && { accent }),
    ...(background && { background, theme: attributes.theme || (inkOn(background) === "#000" ? "light" : "dark") }),
  };
}
