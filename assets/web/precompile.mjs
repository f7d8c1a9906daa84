// Run by the build in Node.js: replaces the archives beside it, still plain zips, by rehearsal.py's.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const archives = {
  "/stdlib.zip": "stdlib.pack",
  "/packages.zip": "packages.pack",
  "/app.zip": "app.pack",
};

try {
  // The same bytes in every build, and without the columns of tracebacks.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ env, stdLibURL: `${process.cwd()}/stdlib.pack` });
  for (const [path, file] of Object.entries(archives)) python.FS.writeFile(path, readFileSync(file));
  python.registerJsModule("flet_js", {});
  python.runPython(`
    import sys, zipfile
    zipfile.ZipFile("/app.zip").extractall("/app")
    sys.path += ["/app", "/packages.zip"]
  `);
  await python.pyimport("companion.hosts.browser.rehearsal").rehearse(python.toPy(archives));
  for (const file of [...Object.values(archives), "later.pack"]) {
    writeFileSync(file, python.FS.readFile(`/out/${file}`));
  }
} catch (error) {
  console.error(String(error).trim());
  process.exit(1);
}
