// Finds a result link or an invitation in the page's address: `#chagok=CODE` or `#match=SECRET`. A page that keeps its
// own route in the fragment has the link after that, as in `#/cup?chagok=CODE`. `#replay=` is read by page/page.js.

/** The groups are the separator before the link's parameter, and that parameter. */
const LINK = /([#?&])((?:chagok|match)=[^&]*)&?/;
const TRAILING_SEPARATOR = /[?#&]$/;
/** Some chat apps and mail programs escape a link's `#` or `=`. */
const ESCAPED_LINK = /(?:#|%23)(chagok|match|replay)(?:=|%3D)/i;

/** Returns the link as a fragment of its own, or "". */
export function linkInAddress() {
  const parameter = LINK.exec(location.hash)?.[2];
  return parameter ? `#${parameter}` : "";
}

export function unescapeLink() {
  const address = location.href.replace(ESCAPED_LINK, "#$1=");
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/**
 * @param {string} text a query or a fragment, with its `?` or `#`
 * @param {RegExp} parameter matches it with any `&` after it, and captures the separator before it in its first group
 */
export function withoutParameter(text, parameter) {
  return text.replace(parameter, "$1").replace(TRAILING_SEPARATOR, "");
}

/** Takes the link out of the address, so that a reload does not open it again. */
export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search + withoutParameter(location.hash, LINK));
}
