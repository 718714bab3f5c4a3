// Lets the stand-alone page play offline. Each release has its own cache, and its worker takes over only when no page
// is open.

/** @type {{ version: string, files: string[] }} */
// @ts-expect-error scripts/build puts the release here.
const release = RELEASE; // eslint-disable-line no-undef
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The time to wait for the network before serving the cached page. */
const NETWORK_TIMEOUT_MS = 3000;
/** The wait after a failed refill, which doubles with each failure up to a day. */
const FIRST_BACKOFF_MS = 60_000;
const LONGEST_BACKOFF_MS = 86_400_000;
/** Where the cache notes that wait, since the browser stops an idle worker. */
const BACKOFF_NOTE = "refill-backoff";
const QUERY_AND_FRAGMENT = /[?#].*/;

const { scope } = worker.registration;
/** The start of this copy's cache names. It includes the scope, since one origin may host several copies. */
const cachePrefix = `chagok:${scope}:`;
const cacheName = cachePrefix + release.version;

/** @type {Promise<void> | undefined} */
let refilling;

/**
 * Returns whether a file is named by its content, and so never changes.
 * @param {string} file
 */
function isImmutable(file) {
  return file.startsWith("assets/");
}

async function fillCache() {
  const cache = await caches.open(cacheName);
  // The browser's own cache may supply only the files that never change.
  const requests = release.files.map((file) => new Request(file, { cache: isImmutable(file) ? "default" : "reload" }));
  await cache.addAll(requests);

  // A deploy in the middle of this would have paired one release's page with another's files.
  const page = await cache.match("index.html");
  const html = await page?.text();
  if (!html?.includes(release.version)) throw new Error("index.html is from another release");
}

/** Fills the cache again, since another app on the origin may have deleted it. */
async function refillCache() {
  const note = await caches.match(BACKOFF_NOTE, { cacheName });
  const { until = 0, waitMs = FIRST_BACKOFF_MS / 2 } = (await note?.json()) ?? {};
  if (Date.now() < until) return;
  try {
    await fillCache();
  } catch (error) {
    // A cache that may mix two releases is worse than none.
    console.warn("Chagok could not refill its offline cache.", error);
    await caches.delete(cacheName);
    const nextWaitMs = Math.min(2 * waitMs, LONGEST_BACKOFF_MS);
    const backoff = JSON.stringify({ until: Date.now() + nextWaitMs, waitMs: nextWaitMs });
    await (await caches.open(cacheName)).put(BACKOFF_NOTE, new Response(backoff));
  }
}

async function removeOlderCaches() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * Fetches a page, and falls back on the cached copy. The network comes first so that the next visit gets a new release,
 * or follows a redirect if the site has moved.
 * @param {Request} request
 * @param {Response} cached
 */
async function networkFirst(request, cached) {
  try {
    const response = await fetch(request.url, {
      cache: "no-cache",
      redirect: request.redirect,
      signal: AbortSignal.timeout(NETWORK_TIMEOUT_MS),
    });
    if (response.type === "opaqueredirect") return response;
    // The timeout also ends a body that stalls, so nothing is handed on until all of it has come.
    if (response.ok) return new Response(await response.arrayBuffer(), { headers: response.headers });
  } catch (error) {
    // A fetch fails with a TypeError when the network is down, and with a DOMException when it times out.
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
  }
  // Some hosts redirect index.html to the folder. A navigation refuses a redirected response, but takes a copy of it.
  return new Response(cached.body, { headers: cached.headers });
}

/**
 * @param {FetchEvent} event
 * @param {string} file
 */
async function respond(event, file) {
  const cache = await caches.open(cacheName);
  const cached = await cache.match(file);
  if (!cached) {
    refilling ??= refillCache().finally(() => (refilling = undefined));
    event.waitUntil(refilling);
    return fetch(event.request);
  }
  return isImmutable(file) ? cached : networkFirst(event.request, cached);
}

/**
 * Returns the file of this release that a request asks for, if it asks for one.
 * @param {Request} request
 */
function releaseFileOf(request) {
  const address = request.url.replace(QUERY_AND_FRAGMENT, "");
  if (request.method !== "GET" || !address.startsWith(scope)) return undefined;
  const file = address.slice(scope.length) || "index.html";
  return release.files.includes(file) ? file : undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOlderCaches()));
worker.addEventListener("fetch", (event) => {
  const file = releaseFileOf(event.request);
  if (file) event.respondWith(respond(event, file));
});
