// This file has loaded, so relative addresses work and add-missing-slash.js must not run. The parser comes to that
// script next, and does not run it once the element that holds them both has left the document.

document.currentScript?.parentElement?.remove();
