// Games that this origin holds under another base path, as after a repository was renamed.
// They are only read. Python offers them as a backup, in ui/screens/groups/other_address.py.

import { hold } from "./files.js";
import { DATABASE, PAGES, withPages } from "./pages.js";

const PREFIX = "dorfromantik-companion:";

export async function otherPaths() {
  const own = new URL(document.baseURI).pathname;
  const names = (await indexedDB.databases()).map(({ name }) => name).filter((name) => name.startsWith(PREFIX));
  return names.map((name) => name.slice(PREFIX.length)).filter((path) => path !== own);
}

// The database and the photos, each by its path, for Python to read.
export async function filesAt(path) {
  const database = await answer(indexedDB.open(PREFIX + path));
  try {
    const store = () => database.transaction("files").objectStore("files");
    const files = {};
    for (const name of (await answer(store().getAllKeys())).filter((name) => name.startsWith("photos/"))) {
      files[name] = hold(new Blob([await answer(store().get(name))]));
    }
    const together = store();
    const [whole, pages] = await Promise.all([DATABASE, PAGES].map((key) => answer(together.get(key))));
    if (whole) files[DATABASE] = hold(new Blob([withPages(whole, pages)]));
    return files;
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
