// Runs the app's Python, and carries messages between it and the page.

import { watchDownloads } from "./downloads.js";
import { fetchLanguage, findLater, forgetBytecode, startPython } from "./runtime.js";
import { spareScratchFiles } from "./scratch.js";
import { DataFolder } from "./storage.js";

const DATA_DIR = "/data";
// The module that Flet's Python side expects. Flet adds `start_connection` and `send`.
const flet = {};
let report;
let onReport = () => {};
let prepare;

// What Python says in one go travels together. Otherwise Flutter may paint a frame for half of a tap's answer.
const unsent = [];
function send(bytes) {
  if (unsent.push(bytes) > 1) return;
  queueMicrotask(() => {
    const messages = unsent.splice(0);
    postMessage({ messages }, messages.map(({ buffer }) => buffer));
  });
}

async function start({ archives, address, sizes, device }) {
  report = JSON.stringify(device);
  flet.documentUrl = address;
  if (sizes) watchDownloads(sizes, (share) => postMessage({ downloaded: share }));
  const folder = new DataFolder(DATA_DIR, () => postMessage({ replaced: true }));
  const python = await startPython(archives);
  postMessage({ step: 0.4 });
  spareScratchFiles(python.FS);
  const fetchLater = findLater(python);
  // An installed app has it at hand, and may need it at once to upgrade the games.
  if (!sizes) await fetchLater();
  python.registerJsModule("flet_js", flet);
  python._api.on_fatal = (error) => postMessage({ failed: String(error) });

  // Described by Bridge in hosts/browser/bridge.py.
  const bridge = {
    data_dir: DATA_DIR,
    load: () => folder.load(python.FS),
    save: (onShare, isSmall) => folder.save(onShare, isSmall),
    fetch: (paths) => folder.fetch(JSON.parse(paths)),
    fetch_language: (language, path) => fetchLanguage(python, language, path).catch(console.warn),
    local_time: () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, -1),
    restart: () => postMessage({ restart: true }),
    keep_sheets: (sheets) => postMessage({ sheets }),
    watch: (listener) => (onReport = listener.copy())(report),
  };
  python.pyimport("companion.hosts.browser.dataclass_methods").reuse_methods("/app");
  const app = python.pyimport("companion.hosts.browser.app");
  postMessage({ step: 0.35 });
  await app.start(bridge);
  await flet.start_connection((message) => send(message.toJs()));
  prepare = () => fetchLater().then(() => app.import_screens());
  postMessage({ ready: true });
}

async function giveUp(error) {
  console.error(error);
  // The bytecode may be at fault, and the source is still there.
  const hadBytecode = await forgetBytecode().catch(() => false);
  postMessage(hadBytecode ? { reload: true } : { failed: String(error) });
}

self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.start) start(data.start).catch(giveUp);
  else {
    // The page reports once the first screen is up, and again whenever the signal returns.
    prepare?.().catch(console.warn);
    onReport((report = JSON.stringify(data.device)));
  }
};
