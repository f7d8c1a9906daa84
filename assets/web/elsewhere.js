// Games that this origin holds under another base path, as after a repository was renamed.
// They are only read. Python offers them as a backup, in ui/screens/groups/elsewhere.py.

const PREFIX = "dorfromantik-companion:";

export async function otherPaths() {
  const own = new URL(document.baseURI).pathname;
  const names = (await indexedDB.databases()).map(({ name }) => name).filter((name) => name.startsWith(PREFIX));
  return names.map((name) => name.slice(PREFIX.length)).filter((path) => path !== own);
}

// The database and the photos, each by its path and in base64.
export async function filesAt(path) {
  const database = await answer(indexedDB.open(PREFIX + path));
  try {
    const store = database.transaction("files").objectStore("files");
    const [names, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    const wanted = [...names.entries()].filter(([, name]) => name === "companion.sqlite" || name.startsWith("photos/"));
    return Object.fromEntries(await Promise.all(wanted.map(async ([n, name]) => [name, await encoded(files[n])])));
  } finally {
    database.close();
  }
}

function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function encoded(bytes) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes]));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
  });
}
