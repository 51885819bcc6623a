// Keeps one whole release in a cache, and serves the app from it.
// `cargo xtask dist` puts `RELEASE` before this: the release's name, and each file with its hash.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of Tavl may share an origin. */
const PREFIX = `tavl-release ${scope} `;

/**
 * Fails unless the file is this release's.
 * @param {[path: string, integrity: string]} file
 */
async function fetchFile([path, integrity]) {
  // Some hosts add to HTML files, so the page is known by the name in it and not by its hash.
  const [isPage, isHtml] = [path === "index.html", path.endsWith(".html")];
  // Some redirect `index.html` to its folder, and a redirected answer may not serve a page.
  const response = await fetch(isPage ? scope : path, { cache: "no-cache", integrity: isHtml ? "" : integrity });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const body = await response.blob();
  if (isPage && !(await body.text()).includes(RELEASE.name)) throw new Error("the page is of another release");
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return { path, response: new Response(body, { headers }) };
}

/** Keeps every file or none. After a failure the old release stays as it is. */
async function fetchRelease() {
  const files = await Promise.all(Object.entries(RELEASE.files).map(fetchFile));
  const cache = await caches.open(PREFIX + RELEASE.name);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/** Any script of the origin may empty the cache, and the worker is not installed again for that. */
async function mendRelease() {
  const kept = await (await caches.open(PREFIX + RELEASE.name)).keys();
  if (kept.length < Object.keys(RELEASE.files).length) await fetchRelease();
}

const openPages = () => worker.clients.matchAll({ type: "window" });

/** Called when a page of this release has started. Another page might run an older one, and a newer one may be waiting. */
async function dropOldReleases() {
  if (worker.registration.installing || worker.registration.waiting || (await openPages()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE.name);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const address = new URL(request.url);
  const path = address.href.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (request.mode === "navigate" && path === "index.html" && request.destination === "document") {
    const { waiting } = worker.registration;
    // A reload is a new start too, though the browser does not count it as one.
    if (waiting && (await openPages()).length <= 1) {
      waiting.postMessage("take over");
      // A `Refresh` header need only scroll to the address's fragment.
      return new Response("<script>location.reload()</script>", { headers: { "Content-Type": "text/html" } });
    }
  }
  // A page names its release in what it fetches later, and so never gets a file of another.
  const cacheName = PREFIX + (address.searchParams.get("release") || RELEASE.name);
  return (await caches.match(path, { cacheName }).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === `started ${RELEASE.name}`) event.waitUntil(dropOldReleases().then(mendRelease));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
