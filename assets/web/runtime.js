// Starts Python from three archives: the standard library, the packages and the app.
// One that the build left as source is used as bytecode once this device has compiled it.

const here = new URL(".", import.meta.url);
const BYTECODE = `dorfromantik-companion:${here.pathname}:bytecode`;

export const openBytecode = () => caches.open(BYTECODE);
export const forgetBytecode = () => caches.delete(BYTECODE);
export const compiledName = (archive) => `${here}bytecode/${archive.key}`;

async function download(file, options) {
  const response = await fetch(new URL(file, here), options);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

// What a pack holds: a zip, or a language's catalog.
export async function source({ file }, options) {
  return new Response((await download(file, options)).body.pipeThrough(new DecompressionStream("gzip")));
}

async function compiled(archive) {
  try {
    return archive.isSource ? await caches.match(compiledName(archive), { cacheName: BYTECODE }) : undefined;
  } catch {
    return undefined;
  }
}

// When its .wasm does not arrive, `loadPyodide` only warns, and never settles.
function failedInstantiation() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instantiating = instantiate(...given);
      instantiating.catch(reject);
      return instantiating;
    };
  });
}

export async function startPython({ stdlib, packages, app }) {
  const quickest = async (archive) => (await compiled(archive)) ?? source(archive);
  const bytes = async (archive) => new Uint8Array(await (await quickest(archive)).arrayBuffer());
  // Pyodide takes its library only from an address, which it fetches beside its .wasm.
  const [library, stdLibURL, plainFetch] = [quickest(stdlib), `${here}stdlib.zip`, globalThis.fetch];
  globalThis.fetch = (address, ...options) => (String(address) === stdLibURL ? library : plainFetch(address, ...options));
  const loading = import("./pyodide/pyodide.mjs").then(({ loadPyodide }) =>
    Promise.race([loadPyodide({ stdLibURL }), failedInstantiation()]),
  );
  const [python, packagesZip, appZip] = await Promise.all([loading, bytes(packages), bytes(app), library]);
  python.FS.writeFile("/packages.zip", packagesZip, { canOwn: true });
  python.FS.writeFile("/app.zip", appZip, { canOwn: true });
  // The app is unpacked, as it reads its migrations and assets as files.
  python.runPython(`
    import gc, os, sys, zipfile
    gc.disable()
    sys.dont_write_bytecode = True
    with zipfile.ZipFile("/app.zip") as archive:
        archive.extractall("/app")
    os.remove("/app.zip")
    sys.path += ["/app", "/packages.zip"]
  `);
  return python;
}

export async function fetchLanguage(python, language, path) {
  const catalog = await (await source({ file: `languages/${language}.pack` })).arrayBuffer();
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, new Uint8Array(catalog), { canOwn: true });
}

// The archive of later_modules.py. Gives the function that fetches it in the background.
export function findLater(python) {
  const [path, address] = ["/later.pack", new URL("later.pack", here)];
  let hasArrived = false;
  const keep = (buffer) => {
    if (!hasArrived) python.FS.writeFile(path, new Uint8Array(buffer), { canOwn: true });
    hasArrived = true;
  };
  // An import cannot await, so one that comes too early blocks the worker instead.
  python.pyimport("companion.hosts.browser.later_modules").find_later("/app", () => {
    if (!hasArrived) {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.responseType = "arraybuffer";
      request.send();
      if (request.status !== 200) throw new Error(`later.pack: ${request.status}`);
      keep(request.response);
    }
    return path;
  });
  return async () => hasArrived || keep(await (await download(address)).arrayBuffer());
}
