// Python's files vanish with the page, so the data folder is mirrored in IndexedDB.
// Players' games live in this layout: every later release must open it. See docs/phone.md.

const NAME = `dorfromantik-companion:${new URL(".", import.meta.url).pathname}`;
const STORE = "files";
// After a reload, the page before may hold the lock for a moment longer.
const LOCK_PATIENCE_MS = 2500;

// `load` and `save` answer "" or the name of a failure in hosts/browser/bridge.py.
export class DataFolder {
  #root;
  #fs;
  #database;
  #isLocked = false;
  #reading;
  #saving = Promise.resolve();
  // By path: the stored bytes, and the file's stamp while it is known to hold them.
  #durable;

  constructor(root) {
    this.#root = root;
    // Reads while Python is still starting.
    this.#reading = this.#read();
  }

  async load(fs) {
    if (this.#durable) return "";
    const files = await (this.#reading ?? this.#read());
    this.#reading = undefined;
    if (typeof files === "string") return files;
    this.#fs = fs;
    fs.mkdirTree(this.#root);
    this.#durable = new Map(files.map(([path, bytes]) => [path, { bytes }]));
    for (const [path, bytes] of files) this.#place(path, bytes);
    return "";
  }

  // Stores every change in one transaction, or else undoes every change.
  save() {
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  async #read() {
    try {
      this.#isLocked ||= await takeLock();
      if (!this.#isLocked) return "locked";
      const [paths, contents] = await this.#transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
      return paths.result.map((path, index) => [path, contents.result[index]]);
    } catch (error) {
      console.warn(error);
      return "unreadable";
    }
  }

  async #save() {
    // What was never read must never be overwritten.
    if (!this.#durable) return "unreadable";
    try {
      const changes = this.#changes();
      if (!changes.length) return "";
      await this.#transact("readwrite", (store) => {
        for (const [path, file] of changes) file ? store.put(file.bytes, path) : store.delete(path);
      });
      for (const [path, file] of changes) file ? this.#durable.set(path, file) : this.#durable.delete(path);
      return "";
    } catch (error) {
      console.warn(error);
      for (const [path] of this.#changes()) this.#place(path, this.#durable.get(path)?.bytes);
      return error?.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  // Each path that differs from what is stored, with its file unless it was deleted.
  #changes() {
    const present = new Map(this.#stamps(""));
    const changes = [...this.#durable.keys()].filter((path) => !present.has(path)).map((path) => [path]);
    for (const [path, stamp] of present) {
      const known = this.#durable.get(path);
      if (stamp && stamp === known?.stamp) continue;
      const bytes = this.#fs.readFile(`${this.#root}/${path}`);
      if (known && areEqual(known.bytes, bytes)) known.stamp = stamp;
      else changes.push([path, { bytes, stamp }]);
    }
    return changes;
  }

  *#stamps(folder) {
    for (const name of this.#fs.readdir(`${this.#root}/${folder}`)) {
      if (name === "." || name === "..") continue;
      const path = folder + name;
      const { mode, ino, size, mtime, ctime } = this.#fs.stat(`${this.#root}/${path}`);
      // A file written just now could change again without its time changing.
      const isSettled = Math.max(mtime, ctime) < Date.now();
      if (this.#fs.isDir(mode)) yield* this.#stamps(`${path}/`);
      else yield [path, isSettled ? `${ino} ${size} ${+mtime} ${+ctime}` : undefined];
    }
  }

  #place(path, bytes) {
    const file = `${this.#root}/${path}`;
    if (!bytes) return this.#fs.unlink(file);
    this.#fs.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    this.#fs.writeFile(file, bytes);
  }

  // Browsers drop the connection of an app in the background, so a failure earns a new one.
  async #transact(mode, work) {
    for (let isRetry = false; ; isRetry = true) {
      try {
        this.#database ??= await openDatabase();
        return await completed(this.#database.transaction(STORE, mode, { durability: "strict" }), work);
      } catch (error) {
        this.#database?.close();
        this.#database = undefined;
        if (isRetry) throw error;
      }
    }
  }
}

// Held until the page is closed.
function takeLock() {
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
    const hold = () => new Promise(() => resolve(true));
    navigator.locks.request(NAME, { signal }, hold).catch((error) => (signal.aborted ? resolve(false) : reject(error)));
  });
}

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completed(transaction, work) {
  return new Promise((resolve, reject) => {
    let result;
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
    try {
      result = work(transaction.objectStore(STORE));
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

function areEqual(one, other) {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
