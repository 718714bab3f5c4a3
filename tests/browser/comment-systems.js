// Stand-ins for four comment systems, written from their source and docs. Each has its real route, shapes, paging,
// limits and errors. A comment is `{ name, link, date }`.

import { once } from "node:events";
import { createServer } from "node:http";

const DELAY_MS = 20;

const SYSTEMS = [
  [/^\/repos\/OWNER\/REPO\/discussions\/NUMBER\/comments$/, giscus],
  [/^\/api\/v1\/statuses\/ID\/context$/, mastodon],
  [/^\/xrpc\/app\.bsky\.feed\.getPostThread$/, bluesky],
  [/^\/members\/api\/comments\/post\/ID\/$/, ghost],
];

function pageOf(comments, url, sizeName, usualSize) {
  const size = Math.min(100, Number(url.searchParams.get(sizeName) ?? usualSize));
  const page = Number(url.searchParams.get("page") ?? 1);
  return {
    items: comments.slice((page - 1) * size, page * size),
    page,
    size,
    pages: Math.ceil(comments.length / size),
  };
}

function giscus({ comments, isRefusing }, url) {
  if (isRefusing) return { status: 403, body: { message: "API rate limit exceeded" } };
  const { items, page, pages } = pageOf(comments, url, "per_page", 30);
  const link = (number, rel) => `<${url.origin}${url.pathname}?per_page=100&page=${number}>; rel="${rel}"`;
  const links = [page < pages && link(page + 1, "next"), page > 1 && link(page - 1, "prev")].filter(Boolean);
  return {
    headers: { link: links.join(", "), "access-control-expose-headers": "Link" },
    body: items.map(({ name, link, date }) => ({
      user: { login: name },
      parent_id: null,
      created_at: date,
      body: link,
    })),
  };
}

function mastodon({ comments, isRefusing }) {
  if (isRefusing) return { status: 429, body: { error: "Too many requests" } };
  const status = ({ name, link, date, profile = "" }) => {
    const [shown, hidden] = [link.slice(7, 37), link.slice(37)];
    const text = `<span class="invisible">http://</span><span class="ellipsis">${shown}</span><span class="invisible">${hidden}</span>`;
    const account = { acct: name, created_at: "2017-01-01T00:00:00.000Z", note: profile };
    return { created_at: date, account, content: `<p><a href="${link}" rel="nofollow">${text}</a></p>` };
  };
  return { body: { ancestors: [], descendants: comments.slice(0, 60).map(status) } };
}

function bluesky({ comments, isRefusing }, url) {
  if (isRefusing || !url.searchParams.get("uri")?.startsWith("at://")) {
    return { status: 400, body: { error: "NotFound", message: "Post not found" } };
  }
  const reply = ({ name, link, date, claimedDate = date }) => {
    const facets = [{ features: [{ $type: "app.bsky.richtext.facet#link", uri: link }] }];
    const record = { text: `${link.slice(7, 35)}...`, facets, createdAt: claimedDate };
    return { post: { uri: `at://${name}/post`, record, replyCount: 0, indexedAt: date }, replies: [] };
  };
  const post = { uri: "at://author/post", record: { text: "A contest" }, replyCount: comments.length };
  const hiddenReplies = comments.filter(({ isHidden }) => isHidden).map(({ name }) => `at://${name}/post`);
  // The order of replies is not that of their dates.
  return {
    body: { thread: { post, replies: comments.map(reply).toReversed() }, threadgate: { record: { hiddenReplies } } },
  };
}

function ghost({ comments, isRefusing }, url) {
  if (isRefusing) return { status: 405, body: { errors: [{ type: "MethodNotAllowedError" }] } };
  const { items, page, size, pages } = pageOf(comments, url, "limit", 15);
  const comment = ({ name, link, date, replies = [] }) => ({
    member: { name },
    created_at: date,
    html: `<p><a href="${link}">${link}</a></p>`,
    replies: replies.slice(0, 3).map(comment),
    count: { replies: replies.length },
  });
  const pagination = {
    page,
    limit: size,
    pages,
    next: page < pages ? page + 1 : null,
    prev: page > 1 ? page - 1 : null,
  };
  return { body: { comments: items.map(comment), meta: { pagination } } };
}

export async function startCommentSystems() {
  const state = { comments: [], isRefusing: false };
  const server = createServer((request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const system = SYSTEMS.find(([route]) => route.test(url.pathname))?.[1];
    const { status = 200, headers, body } = system?.(state, url) ?? { status: 404, body: { message: "Not Found" } };
    response.writeHead(status, { "content-type": "application/json", "access-control-allow-origin": "*", ...headers });
    setTimeout(() => response.end(JSON.stringify(body)), DELAY_MS);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return Object.assign(state, {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
