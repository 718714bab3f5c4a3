// Makes the game fill the screen. An iPhone has no full screen for elements, and an iPad leaves it on a downward swipe,
// so on those the game covers the page as a popover.

/** Detects an iPad even if it calls itself a Mac, since no Mac has a touch screen. */
function isIPad() {
  return navigator.maxTouchPoints > 1 && /Mac|iPad/.test(navigator.userAgent);
}

/**
 * Returns whether a popover can stand in for full screen. In a frame it would cover only the frame.
 * @param {string} host
 */
function canUsePopover(host) {
  return host === "embed" && "showPopover" in HTMLElement.prototype;
}

/** @param {string} host */
export function canFillScreen(host) {
  return Boolean(document.fullscreenEnabled) || canUsePopover(host);
}

/**
 * Enters or leaves full screen. Resolves to whether it closed a popover, for which no `fullscreenchange` fires.
 * @param {HTMLElement} root
 * @param {string} host
 */
export async function toggleFullScreen(root, host) {
  if (root.hasAttribute("popover")) {
    root.removeAttribute("popover");
    return true;
  }
  if (root.matches(":fullscreen")) {
    await root.ownerDocument.exitFullscreen();
  } else {
    await enterFullScreen(root, host);
  }
  return false;
}

/**
 * @param {HTMLElement} root
 * @param {string} host
 */
async function enterFullScreen(root, host) {
  const prefersPopover = isIPad() && canUsePopover(host);
  if (document.fullscreenEnabled && !prefersPopover) {
    await root.requestFullscreen();
  } else {
    root.popover = "manual";
    root.showPopover();
  }
}
