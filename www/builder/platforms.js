// Each blog platform takes one form of snippet, and keeps its comments in its own place. docs/embedding.md has the same.

/**
 * @typedef {object} Platform
 * @property {"script" | "iframe" | "markdown"} snippet
 * @property {string} entries is the selector of its comments, if they are in the post's own page
 */

/** @type {Record<string, Platform>} */
const PLATFORMS = {
  html: { snippet: "script", entries: "#comments" },
  wordpress: { snippet: "script", entries: "#comments, .wp-block-comments" },
  isso: { snippet: "script", entries: "#isso-root" },
  utterances: { snippet: "script", entries: "" },
  tistory: { snippet: "script", entries: "[data-tistory-react-app=Comment], .tt-comment-cont" },
  ghost: { snippet: "script", entries: "" },
  frame: { snippet: "iframe", entries: "" },
  picture: { snippet: "markdown", entries: "" },
};

/** The groups are the repository and the issue's number. */
const GITHUB_ISSUE = /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/issues\/(\d+)/;

/** @param {string} name may come from an address, and so be any text */
export function knownPlatform(name) {
  const known = Object.hasOwn(PLATFORMS, name) ? name : "html";
  return { name: known, ...PLATFORMS[known] };
}

/**
 * A writer knows the page of a GitHub issue, and the game needs the route of its comments.
 * @param {string} address
 */
export function feedAddress(address) {
  const [, repository, issue] = GITHUB_ISSUE.exec(address) ?? [];
  return issue ? `https://api.github.com/repos/${repository}/issues/${issue}/comments?per_page=100` : address;
}
