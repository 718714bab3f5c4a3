// Lets the stand-alone page play offline. Each release has a cache of its own, and takes over only when no page is open.

/** @type {{ version: string, files: string[] }} */
// @ts-expect-error scripts/build puts the release here.
const release = RELEASE; // eslint-disable-line no-undef
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE_MS = 3000;
const { scope } = worker.registration;
const family = `chagok:${scope}:`;
const cacheName = family + release.version;

async function install() {
  const cache = await caches.open(cacheName);
  // Hashed files never change, so the browser's own cache may supply them.
  await cache.addAll(
    release.files.map((file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" })),
  );
  // A deploy in the middle of this would have paired one release's page with another's files.
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(release.version)) throw new Error("index.html is from another release");
}

async function removeOlderCaches() {
  const names = await caches.keys();
  await Promise.all(
    names.filter((name) => name.startsWith(family) && name !== cacheName).map((name) => caches.delete(name)),
  );
}

/** @type {Promise<unknown> | undefined} */
let refilling;

/**
 * @param {FetchEvent} event
 * @param {string} file
 */
async function answer(event, file) {
  const { request } = event;
  const cached = await (await caches.open(cacheName)).match(file);
  if (!cached) {
    // Another app on the origin may have deleted our cache.
    refilling ??= install()
      .catch(() => caches.delete(cacheName))
      .finally(() => (refilling = undefined));
    event.waitUntil(refilling);
    return fetch(request);
  }
  if (file.startsWith("assets/")) return cached;
  // Pages come from the network when it is there, so that the next visit is the new release, or the site's new home.
  const response = await fetch(request.url, {
    cache: "no-cache",
    redirect: request.redirect,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  // Some hosts redirect index.html to the folder, and a navigation refuses a redirected response.
  return new Response(cached.body, { headers: cached.headers });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOlderCaches()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  const file = path.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && path.startsWith(scope) && release.files.includes(file))
    event.respondWith(answer(event, file));
});
