// Sends text to the clipboard or to the system's share sheet. A page or a frame may be refused either.

/** Errors that mean the sheet did open: the player closed it, or pressed Share again while it was open. */
const SHEET_WAS_OPEN = ["AbortError", "InvalidStateError"];

export function hasShareSheet() {
  return "share" in navigator;
}

/**
 * Resolves to whether the sheet opened.
 * @param {string} text
 * @param {File} [picture] attached if the system can share files
 */
export async function share(text, picture) {
  const files = picture && navigator.canShare?.({ files: [picture] }) ? [picture] : undefined;
  try {
    await navigator.share({ text, files });
    return true;
  } catch (error) {
    return SHEET_WAS_OPEN.includes(/** @type {Error} */ (error).name);
  }
}

/**
 * Resolves to whether the text was copied. A page that is not served over HTTPS has no clipboard.
 * @param {string} text
 */
export async function copy(text) {
  if (!navigator.clipboard) return false;
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
}
