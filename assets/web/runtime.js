// Starts Python from three archives: the standard library, the packages and the app.
// Each is used as bytecode once this device has compiled it.

const here = new URL(".", import.meta.url);
const BYTECODE = `dorfromantik-companion:${here.pathname}:bytecode`;

export const openBytecode = () => caches.open(BYTECODE);
export const forgetBytecode = () => caches.delete(BYTECODE);
export const compiledName = (archive) => `${here}bytecode/${archive.key}`;

export async function source(archive) {
  const response = await fetch(new URL(archive.file, here));
  if (!response.ok) throw new Error(`${archive.file}: ${response.status}`);
  return response;
}

async function compiled(archive) {
  try {
    return await caches.match(compiledName(archive), { cacheName: BYTECODE });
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
  const library = quickest(stdlib).then((response) => response.blob());
  const loading = Promise.all([import("./pyodide/pyodide.mjs"), library]).then(async ([{ loadPyodide }, blob]) => {
    const stdLibURL = URL.createObjectURL(blob);
    const python = await Promise.race([loadPyodide({ stdLibURL }), failedInstantiation()]);
    URL.revokeObjectURL(stdLibURL);
    return python;
  });
  const [python, packagesZip, appZip] = await Promise.all([loading, bytes(packages), bytes(app)]);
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
