// The service worker, which keeps the site's files for use with no network.
// build.py defines two constants in front of this: VERSION, and FILES with each file's type and size.

const PREFIX = `tapbank ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const WHOLE_SIZE = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);

async function keepFiles() {
  const [cache, pages] = await Promise.all([caches.open(CACHE), clients.matchAll({ includeUncontrolled: true })]);
  let received = 0;
  await Promise.all(Object.entries(FILES).map(async ([path, { type }]) => {
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        for (const page of pages) page.postMessage(received / WHOLE_SIZE);
        output.enqueue(chunk);
      },
    });
    // The type is our own, since some hosts do not know .mjs or .wasm.
    await cache.put(path, new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } }));
  }));
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

// A half-filled cache is deleted, so that it leaves its room to the game.
oninstall = (event) => event.waitUntil(keepFiles().catch((error) => caches.delete(CACHE).then(() => Promise.reject(error))));
onactivate = (event) => event.waitUntil(dropOlderVersions());
onfetch = (event) => event.respondWith(answer(event.request));
onmessage = () => skipWaiting();
