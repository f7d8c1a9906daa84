// Keeps one whole version of the app. A version is used only once all of it has arrived.
// The build puts `const build = {version, files, renderers}` before this.

const scope = registration.scope;
const renderer = new URL(location).searchParams.get("renderer");
const files = { ...build.files, ...build.renderers[renderer] };
const PREFIX = `dorfromantik-companion:${new URL(scope).pathname}:version:`;
const CACHE = `${PREFIX}${build.version}:${renderer}`;
const SHARED = `dorfromantik-companion:${new URL(scope).pathname}:shared`;

// Named by content, so that an update downloads only what has changed.
const entry = (name) => `${scope}${name}?${encodeURIComponent(files[name])}`;

async function download(name) {
  if (name === "index.html") {
    // Some hosts add to a page, so it is told by its version instead of its hash.
    const page = await (await fetch(scope, { cache: "no-cache" })).text();
    if (!page.includes(build.version)) throw new Error("The site holds another version.");
    return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  // The page has just loaded most files, so the browser's own cache is asked first.
  const get = (cache) => fetch(scope + name, { integrity: files[name], cache });
  return get("force-cache").catch(() => get("reload"));
}

async function fill() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(files).filter((name) => !kept.has(entry(name)));
  const keep = async (name) => cache.put(entry(name), (await caches.match(entry(name))) ?? (await download(name)));
  const failure = (await Promise.allSettled(missing.map(keep))).find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

async function dropOlderVersions() {
  // In order of creation. A later one may be an update on its way.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
}

// Returns the screen for what another app has shared. A file waits for shared-file.js.
async function receive(request) {
  try {
    await caches.delete(SHARED);
    const parts = [...(await request.formData()).values()];
    const file = parts.find((part) => part instanceof File && (part.name || part.size));
    if (file) {
      const headers = { name: encodeURIComponent(file.name) };
      await (await caches.open(SHARED)).put(request.url, new Response(file, { headers }));
    } else {
      const [, link] = parts.join(" ").split("#/import?campaign=");
      if (link) return `#/import?campaign=${encodeURIComponent(link)}`;
    }
  } catch (error) {
    // The screen says that nothing has arrived.
    console.warn(error);
  }
  return "#/import?shared=1";
}

self.oninstall = (event) => event.waitUntil(fill());
self.onactivate = (event) => event.waitUntil(dropOlderVersions().then(() => clients.claim()));

self.onmessage = (event) => {
  const answer = (promise) => event.waitUntil(promise.then((value) => event.ports[0].postMessage(value)));
  if (event.data === "activate") skipWaiting();
  // Also mends a cache that the browser has cleared.
  if (event.data === "complete?") answer(fill().then(() => true, () => false));
};

self.onfetch = (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(scope.length) || "index.html";
  if (event.request.method === "POST" && address === `${scope}share`) {
    event.respondWith(receive(event.request).then((screen) => Response.redirect(scope + screen, 303)));
  } else if (event.request.method === "GET" && address.startsWith(scope) && Object.hasOwn(files, name)) {
    const kept = caches.match(entry(name), { cacheName: CACHE }).catch(() => undefined);
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
};
