// Restores the trailing slash on hosts that redirect /chagok/index.html to /chagok, where every relative URL points one
// folder too high. The build inlines this script in index.html, after cancel-missing-slash.js. It runs only if that
// file fails to load, so it normally causes no violation of a strict CSP.

const ENDS_IN_SLASH_OR_PAGE = /(\/|\.html?)$/;

/** Replaces each link and script with a copy, since a browser fetches an element's file only once. */
function fetchFilesAgain() {
  for (const original of document.querySelectorAll("link, script[type=module]")) {
    const copy = document.createElement(original.localName);
    for (const { name, value } of original.attributes) copy.setAttribute(name, value);
    original.replaceWith(copy);
  }
}

if (ENDS_IN_SLASH_OR_PAGE.test(location.pathname)) {
  // No slash is missing, so the files failed for another reason.
  document.body.append("Chagok could not load its files. Reload the page to try again.");
} else {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
  fetchFilesAgain();
}
