// Compiles, in the background, the archives that this device has no bytecode for yet.

import { compiledName, findLater, openBytecode, source, startPython } from "./runtime.js";

async function compile(archives) {
  const cache = await openBytecode();
  const names = Object.values(archives).map(compiledName);
  for (const request of await cache.keys()) {
    if (!names.includes(request.url)) await cache.delete(request);
  }
  const python = await startPython(archives);
  await findLater(python)();
  const { compile_archive } = python.pyimport("companion.hosts.browser.bytecode");
  for (const archive of Object.values(archives)) {
    if (await cache.match(compiledName(archive))) continue;
    const response = await source(archive, { integrity: archive.integrity });
    python.FS.writeFile("/source.zip", new Uint8Array(await response.arrayBuffer()));
    compile_archive("/source.zip", "/compiled.zip");
    if (archive === archives.packages) {
      // Spares `add_methods` from compiling the packages a second time.
      python.FS.writeFile("/packages.zip", python.FS.readFile("/compiled.zip"));
      python.pyimport("importlib").invalidate_caches();
    } else if (archive === archives.app) {
      python.pyimport("companion.hosts.browser.dataclass_methods").add_methods("/source.zip", "/compiled.zip");
    }
    // An entry is stored whole or not at all, so an interrupted run does no harm.
    await cache.put(compiledName(archive), new Response(python.FS.readFile("/compiled.zip")));
  }
}

self.onmessage = ({ data }) => compile(data).catch(console.warn).finally(() => postMessage("finished"));
