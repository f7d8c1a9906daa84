// The pages of the database that have changed since it was last stored whole. They are stored data:
// the change counter of the file that they belong to, and then for each page its offset and its 4,096 bytes.
// No row's checksum covers those numbers, so each (4 bytes, big-endian) stands three times, and two outvote one.

export const DATABASE = "companion.sqlite";
// The key under which they are stored.
export const PAGES = ".pages";

const PAGE = 4096;
const COPIES = [0, 4, 8];
const NUMBER = 12;
const RECORD = NUMBER + PAGE;
// SQLite keeps the count of a file's changes at both of these offsets.
const COUNTERS = [24, 92];
// Pages are worth storing alone only while the file is this many times their size.
const SAVING = 16;

const view = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function putNumber(pages, start, number) {
  for (const copy of COPIES) view(pages).setUint32(start + copy, number);
}

function numberAt(pages, start) {
  const [first, second, third] = COPIES.map((copy) => view(pages).getUint32(start + copy));
  return first === second ? first : third;
}

// Returns the pages in which `now` differs from `stored`, or nothing if the whole file is better.
export function changedPages(stored, now) {
  if (stored?.length !== now.length || now.length % PAGE) return undefined;
  // The browser's own comparison is quick from the first call, and a loop only once it is compiled.
  const differs = (at) => indexedDB.cmp(stored.subarray(at, at + PAGE), now.subarray(at, at + PAGE));
  const offsets = Array.from({ length: now.length / PAGE }, (_, page) => page * PAGE).filter(differs);
  if (offsets.length * PAGE * SAVING > now.length) return undefined;
  const pages = new Uint8Array(NUMBER + offsets.length * RECORD);
  putNumber(pages, 0, view(stored).getUint32(COUNTERS[0]));
  for (const [index, offset] of offsets.entries()) {
    const start = NUMBER + index * RECORD;
    putNumber(pages, start, offset);
    pages.set(now.subarray(offset, offset + PAGE), start + NUMBER);
  }
  return pages;
}

// Returns the file with the pages laid over it. Pages that belong to another file are passed over.
export function withPages(stored, pages) {
  if (!(pages?.length >= NUMBER && stored.length >= PAGE)) return stored;
  if (!COUNTERS.some((at) => view(stored).getUint32(at) === numberAt(pages, 0))) return stored;
  const file = stored.slice();
  for (let start = NUMBER; start + RECORD <= pages.length; start += RECORD) {
    const offset = numberAt(pages, start);
    // A file that is cut short stays so, and recovery takes it from there.
    if (offset + PAGE <= file.length) file.set(pages.subarray(start + NUMBER, start + RECORD), offset);
  }
  return file;
}
