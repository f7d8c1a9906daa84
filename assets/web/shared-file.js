// The file that another app has shared to this one, which service-worker.js has kept in a cache.
// Python asks for it in companion/ui/screens/importing/preview.py.

import { hold, requests } from "./files.js";

const SHARED = `dorfromantik-companion:${new URL(document.baseURI).pathname}:shared`;

export function offerSharedFile() {
  requests.shared = take;
  // The app may have been closed before it could take one.
  if (!location.hash.startsWith("#/import?shared")) globalThis.caches?.delete(SHARED).catch(console.warn);
}

async function take() {
  try {
    const [kept] = await (await caches.open(SHARED)).matchAll();
    // A Blob outlives its cache, and is read only as Python asks for its pieces.
    return kept && { name: decodeURIComponent(kept.headers.get("name")), ...hold(await kept.blob()) };
  } finally {
    await caches.delete(SHARED);
  }
}
