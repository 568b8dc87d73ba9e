// Keeps the site for use offline. Each build's files are in a folder of their own, which only its page names, and a
// build takes over only once all of it has arrived. So old and new files never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/web fills these in.
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

/** Another copy of the game may be on the same host. */
const FAMILY = `dollar-game ${worker.registration.scope} `;

/** @type {() => Promise<void>} */
async function fill() {
  const page = await fetch("./", { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD)) throw new Error("the page is of another build");
  const cache = await caches.open(FAMILY + BUILD);
  await cache.addAll(FILES);
  // A copy, as a page that was reached by a redirect can't answer a navigation.
  await cache.put("./", new Response(await page.blob(), { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** Any page on the same host can delete our caches, and so can the browser. @type {() => Promise<void>} */
async function refill() {
  if (!(await caches.match("./", { cacheName: FAMILY + BUILD }))) await fill().catch(() => {});
}

/** The build before stays, for a tab that is still loading it. @type {() => Promise<void>} */
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + BUILD);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: FAMILY + BUILD, ignoreVary: true });
  return kept ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(refill()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
