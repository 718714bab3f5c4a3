// Repairs a post after a tag written as `<chagok-diagram … />`. HTML has no self-closing custom tags, so the element
// takes the rest of the post as its content, and hides it.

const TAGS = "chagok-game, chagok-diagram";
const PARTS_OF_A_POST = `h1, h2, h3, h4, p ~ p, ${TAGS}`;
const LEADING_SPACE = /^\s/;

/**
 * Guesses whether an element was left unclosed: it ends only where its parent does, and holds more than a fallback link
 * or picture.
 * @param {Element} element
 */
function hasSwallowedPost(element) {
  if (element.nextSibling) return false;
  if (element.querySelector(PARTS_OF_A_POST)) return true;
  const isFallback = element.children.length === 1 && element.children[0].matches("a, img, picture, noscript");
  return !isFallback && LEADING_SPACE.test(element.firstChild?.nodeValue ?? "");
}

export function releaseSwallowedPosts() {
  for (const element of document.querySelectorAll(TAGS)) {
    if (hasSwallowedPost(element)) element.after(...element.childNodes);
  }
}
