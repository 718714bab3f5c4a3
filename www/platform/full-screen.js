// Fills the screen. An iPhone has no full screen for elements, and on an iPad a downward swipe leaves it, so there the
// game covers the page as a popover.

const isApplePad = () => navigator.maxTouchPoints > 1 && /Mac|iPad/.test(navigator.userAgent);

/** In a frame, a popover would cover only the frame. @param {string} host */
const canPop = (host) => host === "embed" && "showPopover" in HTMLElement.prototype;

/** @param {string} host */
export const canFillScreen = (host) => Boolean(document.fullscreenEnabled) || canPop(host);

/**
 * Resolves to whether it has just left a popover, of which the browser tells nobody.
 * @param {HTMLElement} root
 * @param {string} host
 */
export async function toggleFullScreen(root, host) {
  if (root.hasAttribute("popover")) return !root.toggleAttribute("popover");
  if (root.matches(":fullscreen")) await root.ownerDocument.exitFullscreen();
  else if (document.fullscreenEnabled && !(isApplePad() && canPop(host))) await root.requestFullscreen();
  else Object.assign(root, { popover: "manual" }).showPopover();
  return false;
}
