// Keeps Python's large temporary files, such as a backup in the making, in memory only once.
// Pyodide copies a file whenever its size is set or has grown by an eighth, and leaves the old
// copies to the garbage collector, which comes too late for a phone.

export function spareScratchFiles(fs) {
  const memory = fs.filesystems.MEMFS;
  const resize = memory.resizeFileStorage;
  memory.resizeFileStorage = (node, size) => {
    if (!fs.getPath(node).startsWith("/tmp/")) return resize(node, size);
    // A file that is cut shorter keeps its room, which is how Python reserves some.
    if (size && size <= node.usedBytes) return void (node.usedBytes = size);
    const old = node.contents;
    resize(node, size);
    if (old.length && old !== node.contents) old.buffer.transfer?.(0);
  };
}
