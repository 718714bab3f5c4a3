// This module fills the screen. An iPhone has no full screen for elements, and an iPad leaves it on a downward swipe,
// so on those the game covers the page as a popover.

/** An iPad may call itself a Mac, but no Mac has a touch screen. */
function isIPad() {
  return navigator.maxTouchPoints > 1 && /Mac|iPad/.test(navigator.userAgent);
}

/**
 * In a frame, a popover would cover only the frame.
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
 * Resolves to whether the game has just left a popover, since no `fullscreenchange` event tells of that.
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
