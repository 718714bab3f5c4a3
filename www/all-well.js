// Relative addresses work, so the element that holds rescue.js leaves the document before that is parsed.
document.currentScript?.parentElement?.remove();
