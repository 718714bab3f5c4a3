// Relative addresses work, so the element that holds add-missing-slash.js leaves the document before that is parsed.
document.currentScript?.parentElement?.remove();
