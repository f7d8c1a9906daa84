// Python's files vanish with the page, so the data folder is mirrored in IndexedDB.
// Players' games live in this layout: every later release must open it. See docs/architecture.md.

import { changedPages, DATABASE, PAGES, withPages } from "./pages.js";

const NAME = `dorfromantik-companion:${new URL(".", import.meta.url).pathname}`;
const STORE = "files";
// Not a file: its value names the one window that may write.
const WRITER = ".writer";
// Photos never change, and are too many to read at a start. Each is an empty file until fetched.
const PHOTOS = "photos/";
const BESIDE_PHOTOS = [IDBKeyRange.upperBound(PHOTOS), IDBKeyRange.lowerBound("photos0")];
const UNFETCHED = new Uint8Array();
// After a reload, the page before may hold the lock for a moment longer.
const LOCK_TRIES = 10;
// The browser copies each file that it is given, so it gets only so many at a time.
const AT_A_TIME = 20;

// `load` and `save` answer "" or the name of a failure in hosts/browser/bridge.py.
export class DataFolder {
  #root;
  #fs;
  #database;
  #onReplaced;
  #hasLock;
  #isReplaced = false;
  #name = crypto.getRandomValues(new Uint8Array(16));
  // The stored value of WRITER when this window last read or wrote.
  #writer;
  #reading;
  #saving = Promise.resolve();
  // By path: the stored bytes, and the file's stamp while it is known to hold them.
  #durable;
  // The database as it was last stored whole.
  #whole;

  // `onReplaced` is called when a newer window has taken over.
  constructor(root, onReplaced) {
    this.#root = root;
    this.#onReplaced = onReplaced;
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
    this.#durable = new Map(files.map(([path, bytes]) => [path, { bytes, stamp: bytes === UNFETCHED && PHOTOS }]));
    for (const [path, bytes] of files) this.#place(path, bytes);
    return "";
  }

  // `files` are full paths. Those that need no fetching are passed over.
  async fetch(files) {
    const isUnfetched = (path) => this.#durable.get(path)?.bytes === UNFETCHED;
    const paths = files.map((file) => file.slice(this.#root.length + 1)).filter(isUnfetched);
    if (!paths.length) return "";
    try {
      const read = (store) => Promise.all(paths.map((path) => answer(store.get(path))));
      for (const [index, bytes] of (await this.#transact("readonly", read)).entries()) {
        if (!bytes || !isUnfetched(paths[index])) continue;
        this.#durable.get(paths[index]).bytes = bytes;
        this.#place(paths[index], bytes);
      }
      return "";
    } catch (error) {
      console.warn(error);
      return this.#failure(error, "unreadable");
    }
  }

  // Stores every change in one transaction, or else undoes every change.
  // A saved game is never small, so that the stored database holds every game by itself.
  save(onShare, isSmall) {
    return (this.#saving = this.#saving.then(() => this.#save(onShare, isSmall)));
  }

  async #read() {
    try {
      if (!this.#hasLock) {
        // A window of version 1.0 names no writer, and would go on writing without its lock.
        const canSteal = await this.#transact("readonly", (store) => answer(store.get(WRITER)));
        this.#hasLock = await takeLock(canSteal, () => this.#giveWay());
        if (!this.#hasLock) return "locked";
      }
      // A full storage takes no claim, and must still be read. The first write then claims it.
      await this.#transact("readwrite", (store) => this.#claim(store)).catch(console.warn);
      const [paths, ...contents] = await this.#transact("readonly", (store) =>
        Promise.all([store.getAllKeys(), ...BESIDE_PHOTOS.map((range) => store.getAll(range))].map(answer)),
      );
      if (this.#isReplaced) return "locked";
      const read = contents.flat().values();
      const files = new Map(paths.map((path) => [path, path.startsWith(PHOTOS) ? UNFETCHED : read.next().value]));
      this.#writer = files.get(WRITER);
      this.#whole = files.get(DATABASE);
      if (this.#whole) files.set(DATABASE, withPages(this.#whole, files.get(PAGES)));
      for (const key of [WRITER, PAGES]) files.delete(key);
      return [...files];
    } catch (error) {
      console.warn(error);
      return this.#failure(error, "unreadable");
    }
  }

  async #save(onShare, isSmall) {
    // What was never read must never be overwritten.
    if (!this.#durable) return "unreadable";
    try {
      const changes = this.#changes();
      if (!changes.length) return "";
      const database = new Map(changes).get(DATABASE)?.bytes;
      const pages = isSmall && database && changes.length === 1 && changedPages(this.#whole, database);
      if (pages) await this.#write([[PAGES, { bytes: pages }]], onShare);
      else await this.#write(database ? [...changes, [PAGES]] : changes, onShare);
      if (database && !pages) this.#whole = database;
      for (const [path, file] of changes) file ? this.#durable.set(path, file) : this.#durable.delete(path);
      return "";
    } catch (error) {
      console.warn(error);
      // A write that is reported as failed may still have been stored, so the next one is whole.
      this.#whole = undefined;
      for (const [path] of this.#changes()) this.#place(path, this.#durable.get(path)?.bytes);
      return this.#failure(error, error?.name === "QuotaExceededError" ? "full" : "refused");
    }
  }

  // A sleeping window hears late that its lock is gone, so the transaction itself checks.
  async #write(changes, onShare) {
    await this.#transact("readwrite", async (store) => {
      const writer = await answer(store.get(WRITER));
      if (![this.#writer, this.#name].some((own) => String(own) === String(writer))) this.#giveWay();
      this.#claim(store);
      const added = changes.filter(([, file]) => file);
      for (const [path, file] of changes) if (!file) store.delete(path);
      for (const [index, [path, file]] of added.entries()) {
        const request = store.put(file.bytes, path);
        if ((index + 1) % AT_A_TIME) continue;
        // A failed request ends the transaction, whose own error names the cause.
        if (!(await answer(request).catch(() => false))) return;
        onShare(index / added.length);
      }
    });
  }

  #claim(store) {
    if (this.#isReplaced) throw new Error("A newer window has taken over.");
    store.put(this.#name, WRITER);
  }

  #giveWay() {
    if (!this.#isReplaced) this.#onReplaced();
    this.#isReplaced = true;
  }

  // On iOS, an UnknownError on a new connection too means that only a reload will help.
  #failure(error, otherwise) {
    return this.#isReplaced ? "locked" : error?.name === "UnknownError" ? "lost" : otherwise;
  }

  // Each path that differs from what is stored, with its file unless it was deleted.
  #changes() {
    const present = new Map(this.#stamps(""));
    const changes = [...this.#durable.keys()].filter((path) => !present.has(path)).map((path) => [path]);
    for (const [path, stamp] of present) {
      const known = this.#durable.get(path);
      if (stamp && stamp === known?.stamp) continue;
      const bytes = this.#fs.readFile(`${this.#root}/${path}`);
      if (stamp === PHOTOS) this.#share(path, bytes);
      if (known && areEqual(known.bytes, bytes)) known.stamp = stamp;
      else changes.push([path, { bytes, stamp }]);
    }
    return changes;
  }

  // Makes a new photo's file use these bytes and frees its own, so that it is in memory only once.
  #share(path, bytes) {
    const file = `${this.#root}/${path}`;
    const own = this.#fs.lookupPath(file).node.contents;
    this.#fs.writeFile(file, bytes, { canOwn: true });
    if (own.length) own.buffer.transfer?.(0);
  }

  *#stamps(folder) {
    for (const name of this.#fs.readdir(`${this.#root}/${folder}`)) {
      if (name === "." || name === "..") continue;
      const path = folder + name;
      if (folder === PHOTOS) {
        yield [path, PHOTOS];
        continue;
      }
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
    // A photo's bytes are shared with its file, which is only ever read.
    const isPhoto = path.startsWith(PHOTOS);
    this.#fs.writeFile(file, bytes, { canOwn: isPhoto });
    // Python removes an unused photo only if it is old.
    if (isPhoto) this.#fs.utime(file, 0, 0);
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

// The newest window takes the lock: one that was left or forgotten may never give it up.
async function takeLock(canSteal, onStolen) {
  // No timeout on the request: in a worker that is busy starting Python, it would beat the answer.
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    if (await requestLock(canSteal ? { steal: true } : { ifAvailable: true }, onStolen)) return true;
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  return false;
}

function requestLock(options, onStolen) {
  return new Promise((resolve, reject) => {
    const hold = (lock) => (lock ? new Promise(() => resolve(true)) : resolve(false));
    navigator.locks
      .request(NAME, options, hold)
      .catch((error) => (error.name === "AbortError" ? resolve(onStolen()) : reject(error)));
  });
}

function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return answer(request);
}

async function completed(transaction, work) {
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = (async () => work(transaction.objectStore(STORE)))();
  // A transaction that has failed by itself refuses to be aborted.
  working.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([working, ended]))[0];
}

function areEqual(one, other) {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
