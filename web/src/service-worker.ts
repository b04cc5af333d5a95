// Keeps the site's files, so that it opens with no network. A new version takes over once no tab has the old.

interface Extendable extends Event {
  waitUntil: (work: Promise<unknown>) => void;
}

interface Fetching extends Event {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
}

declare const clients: { claim: () => Promise<void> };

// Other sites on the same host have caches too.
const OURS = `cubesight ${location.pathname} `;
const CACHE = OURS + SITE_VERSION;

async function keepAll(): Promise<void> {
  // The page registers it anew for another language, whose catalogue then joins the same cache.
  const catalogue = CATALOGUE_FILES[new URLSearchParams(location.search).get("lang") ?? "en"] ?? [];
  await (await caches.open(CACHE)).addAll(SITE_FILES.concat(catalogue).map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all([...outdated.map((name) => caches.delete(name)), clients.claim()]);
}

async function answer(request: Request): Promise<Response> {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => {
  (event as Extendable).waitUntil(keepAll());
});
addEventListener("activate", (event) => {
  (event as Extendable).waitUntil(takeOver());
});
addEventListener("fetch", (event) => {
  (event as Fetching).respondWith(answer((event as Fetching).request));
});

export {};
