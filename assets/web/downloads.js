// Reports each piece of a download as its share of all that a start needs.

export function watchDownloads(sizes, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const names = Object.keys(sizes);
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (response.ok && names.some((name) => response.url.endsWith(`/${name}`))) {
      count(response.clone().body.getReader(), (bytes) => report(bytes / total)).catch(() => {});
    }
    return response;
  };
}

async function count(reader, report) {
  for (let piece; !(piece = await reader.read()).done; ) report(piece.value.length);
}
