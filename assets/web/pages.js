// The pages of the database that have changed since it was last stored whole. They are stored data:
// the 4 bytes of the change counter of the file that they belong to, and then for each page its
// offset (4 bytes, big-endian) and its 4,096 bytes.

export const DATABASE = "companion.sqlite";
// The key under which they are stored.
export const PAGES = ".pages";

const PAGE = 4096;
const RECORD = 4 + PAGE;
// SQLite counts a file's changes in the 4 bytes at this offset.
const COUNTER = 24;
// Pages are worth storing alone only while the file is this many times their size.
const SAVING = 16;

// Returns the pages in which `now` differs from `stored`, or nothing if the whole file is better.
export function changedPages(stored, now) {
  if (stored?.length !== now.length || now.length % PAGE) return undefined;
  const [before, after] = [stored, now].map((file) => new Int32Array(file.buffer, file.byteOffset, file.length / 4));
  const offsets = new Set();
  for (let index = 0; index < after.length; index++) {
    if (before[index] !== after[index]) offsets.add(index * 4 - ((index * 4) % PAGE));
  }
  if (offsets.size * PAGE * SAVING > now.length) return undefined;
  const pages = new Uint8Array(4 + offsets.size * RECORD);
  pages.set(stored.subarray(COUNTER, COUNTER + 4));
  for (const [index, offset] of [...offsets].entries()) {
    new DataView(pages.buffer).setUint32(4 + index * RECORD, offset);
    pages.set(now.subarray(offset, offset + PAGE), 8 + index * RECORD);
  }
  return pages;
}

// Returns the file with the pages laid over it. Pages that belong to another file are passed over.
export function withPages(stored, pages) {
  if (!pages || String(pages.subarray(0, 4)) !== String(stored.subarray(COUNTER, COUNTER + 4))) return stored;
  const file = stored.slice();
  for (let start = 4; start + RECORD <= pages.length; start += RECORD) {
    const offset = new DataView(pages.buffer, pages.byteOffset).getUint32(start);
    // A file that is cut short stays so, and recovery takes it from there.
    if (offset + PAGE <= file.length) file.set(pages.subarray(start + 4, start + RECORD), offset);
  }
  return file;
}
