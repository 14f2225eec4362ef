// Keeps the site working offline, one whole version at a time.
//
// The pages are inside this script, and every other file has its content's hash in its name. So a page can only ever
// get the files that it was built with. A new version takes over once all its files have arrived and been checked,
// and until then the old one goes on.

import { ASSETS, PAGES } from "itzi:site";
import { cacheName } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL(".", location.href);
/** Under this name the cache has the list of the files of the version that is in use. */
const LAST_LIST = new URL("assets/in-use.json", FOLDER).href;
/** Some hosts drop the ".html" from an address. */
const OTHER_NAMES = new Map([
  ["", "index.html"],
  ["referee", "referee.html"],
]);

const assets = Object.entries(ASSETS).map(([path, integrity]) => ({ url: new URL(path, FOLDER).href, integrity }));

/** The files that have arrived stay if another fails, so the next try goes on from there. */
async function fetchWhatIsMissing() {
  const cache = await caches.open(cacheName(FOLDER));
  for (const { url, integrity } of assets) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    // With `integrity`, a reply that is cut, or is the host's page for a missing file, is an error.
    await cache.put(url, await fetch(url, { integrity, cache: "no-cache" }));
  }
}

/** The files of the version before this one stay, since a page of that version may be loading just now. */
async function dropOldFiles() {
  const cache = await caches.open(cacheName(FOLDER));
  const urls = assets.map(({ url }) => url);
  const previous = (await (await cache.match(LAST_LIST))?.json()) ?? [];
  const wanted = new Set([...urls, ...previous]);
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
  await cache.put(LAST_LIST, new Response(JSON.stringify(urls)));
}

/**
 * A browser that is short of space may have dropped a file. It is then fetched and kept again.
 * @param {Request} request
 */
async function asset(request) {
  const cache = await caches.open(cacheName(FOLDER));
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const integrity = assets.find(({ url }) => url === request.url)?.integrity;
  if (!integrity) return fetch(request);
  const response = await fetch(request.url, { integrity });
  await cache.put(request.url, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(fetchWhatIsMissing().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldFiles().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== FOLDER.origin || !pathname.startsWith(FOLDER.pathname)) return;
  const path = pathname.slice(FOLDER.pathname.length);
  const name = OTHER_NAMES.get(path) ?? path;
  const page = Object.hasOwn(PAGES, name) ? PAGES[name] : undefined;
  if (page) event.respondWith(new Response(page.text, { headers: { "Content-Type": page.type } }));
  else if (path.startsWith("assets/")) event.respondWith(asset(event.request));
});
