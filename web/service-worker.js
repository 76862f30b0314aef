// Keeps one whole version of the game, so that it opens with no network.
//
// The page is asked of the server first, which is the check for a new version. Every other file that the page loads
// is in a folder that is named for its version, so the files of two versions cannot mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The program that lays out the site fills these two in.
const VERSION = "%VERSION%";
const VERSIONED_FILES = "%FILES%".split(" ").map((name) => `${VERSION}/${name}`);

const SITE = worker.registration.scope;
const PAGE = "./";
const MANIFEST = "manifest.webmanifest";
/** Several sites may share an origin, and with it one list of caches. */
const CACHE_PREFIX = `bnv2 ${SITE} `;
const CACHE = CACHE_PREFIX + VERSION;
/** On a network that is this slow to answer, the kept version opens. */
const PAGE_WAIT_MS = 4000;

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(SITE)) {
    return;
  }
  // Any other request, such as the probe of a relay, is left to the browser.
  const path = address.slice(SITE.length);
  if (path === "" || path === "index.html") {
    event.respondWith(newestPage(request));
  } else if (path === MANIFEST) {
    // It names the icon of one version, so it must be as new as the page.
    event.respondWith(fetch(request).catch(() => keptOrFetched(request, { cacheName: CACHE })));
  } else if (path.startsWith("version-")) {
    event.respondWith(keptOrFetched(request, {}));
  }
});

/** If any file is missing this fails, and the earlier worker stays with its version. */
async function keepThisVersion() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes(VERSION)) {
    throw new Error("The site's page is of another version than this worker.");
  }
  const requests = VERSIONED_FILES.map((path) => new Request(path, { cache: "force-cache" }));
  const cache = await caches.open(CACHE);
  await cache.addAll([...requests, new Request(MANIFEST, { cache: "no-cache" })]);
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

/** Of the earlier versions only the latest is kept, since a tab that still runs it may yet load a file of it. */
async function takeOver() {
  const names = await caches.keys();
  const earlier = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  const page = await Promise.race([fetched.catch(() => undefined), tooLate]);
  if (page?.ok) {
    return page;
  }
  // A redirection may be to a login, or to the site's new address.
  if (page?.type === "opaqueredirect") {
    return page;
  }
  return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? fetched;
}

/**
 * @param {Request} request
 * @param {MultiCacheQueryOptions} where Which cache to look in, if not in all.
 */
async function keptOrFetched(request, where) {
  return (await caches.match(request, { ...where, ignoreVary: true })) ?? fetch(request);
}
