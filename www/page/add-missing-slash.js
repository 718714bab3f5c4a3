// Some hosts send /chagok/index.html on to /chagok, from where every relative address leads one folder too high.
// The release puts this into index.html, behind cancel-missing-slash.js. It runs only if that one fails to load, so a strict CSP
// never sees it.

if (/(\/|\.html?)$/.test(location.pathname)) {
  document.body.append("Chagok could not load its files. Reload the page to try again.");
} else {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
  for (const old of document.querySelectorAll("link, script[type=module]")) {
    const fresh = document.createElement(old.localName);
    for (const { name, value } of old.attributes) fresh.setAttribute(name, value);
    old.replaceWith(fresh);
  }
}
