// Run by processor.py: the variants of tour.py take turns, and their times are printed as JSON.

import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const [variants, runs] = process.argv.slice(2).map((text) => JSON.parse(text));
// These import the screens, and let Node.js optimise the interpreter.
const WARM_UPS = 2;

// Of this thread alone, as others compile the interpreter meanwhile. Linux only.
const milliseconds = () => Number.parseInt(readFileSync("/proc/thread-self/schedstat", "utf8"), 10) / 1e6;

async function warmedUp(without) {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.mountNodeFS("/app", "app");
  python.registerJsModule("flet_js", {});
  python.runPython(`
    import gc, sys
    gc.disable()
    sys.dont_write_bytecode = False
    sys.path.append("/app")
  `);
  const tour = await python.pyimport("tests.benchmarks.tour").prepare(milliseconds);
  for (let run = 0; run < WARM_UPS; run++) await tour(...without);
  return tour;
}

// Flet's constructors write to their class, which slows its lookups for good: they run apart.
const pythons = new Map();
const turns = [];
for (const [name, without] of Object.entries(variants)) {
  const isApart = without.includes("constructors");
  if (!pythons.has(isApart)) pythons.set(isApart, await warmedUp(without));
  turns.push({ name, without, tour: pythons.get(isApart), times: [] });
}
for (let run = 0; run < runs; run++) {
  for (const { without, tour, times } of turns) times.push(await tour(...without));
  turns.reverse();
}
console.log(JSON.stringify(Object.fromEntries(turns.map(({ name, times }) => [name, times]))));
