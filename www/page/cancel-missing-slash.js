// Stops add-missing-slash.js from running: if this file has loaded, relative URLs work. The parser reaches that script
// next, and skips it once the element that holds both scripts has left the document.

document.currentScript?.parentElement?.remove();
