// Some hosts send /chagok/index.html on to /chagok, from where every relative address leads one folder too high.
// The release puts this script into index.html, behind cancel-missing-slash.js. It runs only if that one fails to
// load, so a strict CSP never sees it.

const ENDS_IN_SLASH_OR_PAGE = /(\/|\.html?)$/;

/** A browser fetches a link or a script only once, so each is replaced with a copy. */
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
