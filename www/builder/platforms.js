// The form of snippet that each blog platform takes, and where it keeps its comments. docs/embedding.md and
// docs/contests.md have the same facts.

/**
 * @typedef {object} Platform
 * @property {"script" | "iframe" | "markdown"} snippet
 * @property {string} entries the selector of its comments, if they are in the post's own page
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

/** The URL of a GitHub issue. The groups are the repository and the issue's number. */
const GITHUB_ISSUE = /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/issues\/(\d+)/;

/** @param {string} name any text, since it may come from the URL */
export function knownPlatform(name) {
  const known = Object.hasOwn(PLATFORMS, name) ? name : "html";
  return { name: known, ...PLATFORMS[known] };
}

/**
 * Turns the URL of a GitHub issue into the API route for its comments. Returns any other address unchanged.
 * @param {string} address
 */
export function feedAddress(address) {
  const [, repository, issue] = GITHUB_ISSUE.exec(address) ?? [];
  return issue ? `https://api.github.com/repos/${repository}/issues/${issue}/comments?per_page=100` : address;
}

/**
 * Whether the author has written this selector, rather than taken it from a platform.
 * @param {string} selector
 */
export function isOwnSelector(selector) {
  return Object.values(PLATFORMS).every(({ entries }) => entries !== selector);
}

/**
 * Returns the platform that a paste was most likely made for. It is the chosen one, if that fits.
 * @param {Platform["snippet"] | undefined} snippet the form of the paste, unless it was a bare link or code
 * @param {Record<string, string>} attributes
 * @param {string} chosen
 */
export function platformOf(snippet, { entries, "entries-url": feed }, chosen) {
  const names = [chosen, ...Object.keys(PLATFORMS)].filter((name) => knownPlatform(name).snippet === snippet);
  if (feed && !entries && snippet === "script") {
    if (feed.includes("/wp/v2/comments")) return "wordpress";
    if (feed.startsWith("https://api.github.com/")) return "utterances";
    return names.find((name) => !knownPlatform(name).entries && name !== "utterances") ?? chosen;
  }
  return names.find((name) => entries && knownPlatform(name).entries === entries) ?? names[0] ?? chosen;
}
