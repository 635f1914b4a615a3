// Keeps one whole version of the page in the browser, so that it starts at once and plays offline.
//
// A new version is fetched in the background, and is used only once all of it is stored. It serves
// the next visit. Open tabs go on with their own version, whose files have other addresses.

// crates/page-packer fills in the name of the build's folder, the text of index.html and the hash of
// every other file. A debug page is not kept, so its worker only takes the place of a release's.
const RELEASE = null;

// Several copies of the page, in different folders, may share a site.
const { scope } = registration;
const cacheName = `${scope} ${RELEASE?.build}`;

async function store() {
  const requests = Object.entries(RELEASE.files).map(([path, integrity]) => {
    // The browser's own copy of a build's file can never be out of date.
    const cache = path.startsWith(RELEASE.build) ? "force-cache" : "no-cache";
    return new Request(path, { integrity, cache });
  });
  // This stores nothing unless every file is right, as it is not while the site is half uploaded.
  await (await caches.open(cacheName)).addAll(requests);
}

// An older version is needed while any tab may be running it, and a newer one is on its way in.
async function removeOldVersions(event) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== event.resultingClientId && url.startsWith(scope))) return;
  if (registration.installing || registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
  }
}

// This version's own files come first, since the icons have the same addresses in all.
async function find(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const path = (origin + pathname).slice(scope.length);
  if (path === "" || path === "index.html") {
    event.respondWith(new Response(RELEASE.index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    event.waitUntil(removeOldVersions(event));
  } else if (path in RELEASE.files || path.startsWith("build-")) {
    event.respondWith(find(event.request));
  }
}

addEventListener("install", (event) => {
  if (RELEASE) event.waitUntil(store());
  skipWaiting();
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
if (RELEASE) addEventListener("fetch", answer);
