// Runs in the worker that holds the data folder, and notes when each file's write is through.

() => {
  const put = IDBObjectStore.prototype.put;
  Object.assign(self, { writes: [], writesUnderWay: 0 });
  IDBObjectStore.prototype.put = function (bytes, path) {
    self.writesUnderWay++;
    this.transaction.addEventListener("complete", () => {
      self.writesUnderWay--;
      self.writes.push([path, performance.timeOrigin + performance.now()]);
    });
    return put.call(this, bytes, path);
  };
};
