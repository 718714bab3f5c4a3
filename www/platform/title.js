/** @type {string | undefined} */
let ownTitle;

/**
 * Puts a text in the title of a hidden page, until the page is shown again.
 * @param {string} text
 */
export function showInTitle(text) {
  if (ownTitle === undefined) document.addEventListener("visibilitychange", restoreTitle, { once: true });
  ownTitle ??= document.title;
  document.title = `● ${text}`;
}

function restoreTitle() {
  document.title = ownTitle ?? document.title;
  ownTitle = undefined;
}
