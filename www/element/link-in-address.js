// Finds a result link or an invitation in the page's address: `#chagok=CODE` or `#match=SECRET`. After a route, as in
// `#/cup?chagok=CODE`, it is the route's query.

const LINK = /[#?&](chagok|match)=[^&]*/;
/** Some chat apps and mail programs escape a link's `#` or `=`. */
const ESCAPED_LINK = /(?:#|%23)(chagok|match|replay)(?:=|%3D)/i;

/** Returns the link as a fragment of its own, or "". */
export function linkInAddress() {
  return LINK.exec(location.hash)?.[0].replace(/./, "#") ?? "";
}

export function unescapeLink() {
  const address = location.href.replace(ESCAPED_LINK, "#$1=");
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/** Takes the link out of the address, so that a reload does not open it again. */
export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search + location.hash.replace(LINK, ""));
}
