// Picks the comments out of the answers of Mastodon, Bluesky and Ghost. Those also hold profiles and quotes, and dates
// that a commenter can choose, none of which may decide who posted a game first.

/**
 * @typedef {object} Comments
 * @property {{ date: unknown, content: unknown }[]} comments
 * @property {boolean} isPartial
 * @property {URL} [next]
 */

/** @typedef {{ content?: string, created_at?: string }} MastodonStatus */
/**
 * @typedef {object} BlueskyThread
 * @property {{ uri?: string, indexedAt?: string, replyCount?: number, record?: BlueskyRecord }} [post]
 * @property {BlueskyThread[]} [replies]
 */
/** @typedef {{ text?: string, facets?: unknown, embed?: { external?: { uri?: string } } }} BlueskyRecord */
/** @typedef {{ html?: string, created_at?: string, replies?: GhostComment[], count?: { replies?: number } }} GhostComment */

/**
 * @typedef {object} Answer The parts of any of the three that are read.
 * @property {MastodonStatus[]} [descendants]
 * @property {BlueskyThread} [thread]
 * @property {{ record?: { hiddenReplies?: string[] } }} [threadgate]
 * @property {GhostComment[]} [comments]
 * @property {{ pagination?: { next?: number | null } }} [meta]
 */

/** Mastodon gives a reader who has not signed in at most this many replies. */
const MAX_MASTODON_REPLIES = 60;

/**
 * Returns nothing for any other source. An answer of the wrong shape throws, and so counts as one that failed.
 * @param {Answer | undefined} answer
 * @param {URL} address
 * @returns {Comments | undefined}
 */
export function commentsOfKnownSystem(answer, address) {
  if (answer?.descendants) return ofMastodon(answer.descendants);
  if (answer?.thread?.post) return ofBluesky(answer.thread, answer.threadgate?.record?.hiddenReplies ?? []);
  if (answer?.comments && answer.meta?.pagination)
    return ofGhost(answer.comments, answer.meta.pagination.next, address);
  return undefined;
}

/** @type {(replies: MastodonStatus[]) => Comments} */
function ofMastodon(replies) {
  const comments = replies.map(({ content, created_at: date }) => ({ date, content }));
  return { comments, isPartial: replies.length >= MAX_MASTODON_REPLIES };
}

/** @type {(root: BlueskyThread, hiddenByAuthor: string[]) => Comments} */
function ofBluesky(root, hiddenByAuthor) {
  const threads = [root];
  const comments = [];
  let isPartial = false;
  for (const { post, replies = [] } of threads) {
    if (!post || hiddenByAuthor.includes(post.uri ?? "")) continue;
    // The text has a link cut short. Its facet, or its card, has the whole address.
    const content = [post.record?.text, post.record?.facets, post.record?.embed?.external?.uri];
    comments.push({ date: post.indexedAt, content });
    isPartial ||= replies.length < (post.replyCount ?? 0);
    threads.push(...replies);
  }
  return { comments, isPartial };
}

/** @type {(topComments: GhostComment[], nextPage: number | null | undefined, address: URL) => Comments} */
function ofGhost(topComments, nextPage, address) {
  const all = topComments.flatMap((comment) => [comment, ...(comment.replies ?? [])]);
  const next = new URL(address);
  next.searchParams.set("page", String(nextPage));
  return {
    comments: all.map(({ html, created_at: date }) => ({ date, content: html })),
    isPartial: topComments.some(({ replies = [], count }) => replies.length < (count?.replies ?? 0)),
    next: nextPage ? next : undefined,
  };
}
