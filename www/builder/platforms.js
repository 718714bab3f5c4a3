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
  giscus: { snippet: "script", entries: "" },
  mastodon: { snippet: "script", entries: "" },
  bluesky: { snippet: "script", entries: "" },
  tistory: { snippet: "script", entries: "[data-tistory-react-app=Comment], .tt-comment-cont" },
  ghost: { snippet: "script", entries: "" },
  group: { snippet: "script", entries: "" },
  frame: { snippet: "iframe", entries: "" },
  picture: { snippet: "markdown", entries: "" },
};

/**
 * The address at which an author sees a post's comments, and the route that gives them to a script.
 * @type {[page: RegExp, route: string][]}
 */
const ROUTES = [
  [
    /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+\/(?:issues|discussions)\/\d+).*/,
    "https://api.github.com/repos/$1/comments?per_page=100",
  ],
  [
    /^https:\/\/bsky\.app\/profile\/([\w.:-]+)\/post\/(\w+).*/,
    "https://public.api.bsky.app/xrpc/app.bsky.feed.getPostThread?uri=at://$1/app.bsky.feed.post/$2",
  ],
  [
    /^(https?:\/\/[^/]+)\/(?:deck\/)?(?:@[^/]+|users\/[^/]+\/statuses)\/(\d+)(?:[/?#].*)?$/,
    "$1/api/v1/statuses/$2/context",
  ],
  [
    /^https?:\/\/.+\/ghost\/#\/editor\/post\/([\da-f]{24}).*/,
    "/members/api/comments/post/$1/?limit=100&order=created_at%20asc",
  ],
];

/** How each platform's route is recognised. */
const MARKS_OF_ROUTES = {
  wordpress: /\/wp\/v2\/comments/,
  giscus: /^https:\/\/api\.github\.com\/.*\/discussions\//,
  utterances: /^https:\/\/api\.github\.com\//,
  mastodon: /\/api\/v1\/statuses\//,
  bluesky: /\/app\.bsky\.feed\./,
  ghost: /\/members\/api\/comments\//,
};

/** @param {string} name any text, since it may come from the URL */
export function knownPlatform(name) {
  const known = Object.hasOwn(PLATFORMS, name) ? name : "html";
  return { name: known, ...PLATFORMS[known] };
}

/**
 * Turns the address of a post into the route for its comments. Returns any other address unchanged.
 * @param {string} address
 */
export function feedAddress(address) {
  const known = ROUTES.find(([page]) => page.test(address));
  return known ? address.replace(...known) : address;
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
    const [marked] = Object.entries(MARKS_OF_ROUTES).find(([, mark]) => mark.test(feed)) ?? [];
    return marked ?? (names.includes(chosen) && !knownPlatform(chosen).entries ? chosen : "group");
  }
  return names.find((name) => entries && knownPlatform(name).entries === entries) ?? names[0] ?? chosen;
}
