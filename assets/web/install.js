// Keeps the app on the phone and up to date, and reports how things stand.

import { renderers } from "./client.js";
import { settings, show } from "./cover.js";
import { isInstalled, isSafari } from "./phone.js";
import { compiledName, forgetBytecode, openBytecode } from "./runtime.js";

// Missing where the browser forbids it, as in some private windows.
const workers = navigator.serviceWorker;
const SCRIPT = new URL("service-worker.js", document.baseURI).href;

// Until ours is active, a worker of another project at the site's root may control this page.
const isOurs = (worker) => worker?.scriptURL.split("?")[0] === SCRIPT;

// The fields of PageReport in hosts/browser/bridge.py.
export function firstReport() {
  return {
    offline: !workers ? "NOT_OFFERED" : isOurs(workers.controller) ? "READY" : "PREPARING",
    install_first: isSafari && !isInstalled,
    persistence: "unknown",
    update_waits: false,
  };
}

// Only one renderer is kept for offline use, so the first choice stands while it can run.
export function chooseRenderer() {
  const possible = renderers();
  const kept = isOurs(workers?.controller) && new URL(workers.controller.scriptURL).searchParams.get("renderer");
  return possible.includes(kept) ? kept : possible[0];
}

// Without this, the browser applies an update once every tab is closed.
export async function applyUpdate() {
  // No sheet may be opened while the restart is on its way.
  show("starting");
  setTimeout(() => location.reload(), 15_000);
  const waiting = (await workers?.getRegistration())?.waiting;
  if (!isOurs(waiting)) return location.reload();
  controllerChange().then(() => location.reload());
  waiting.postMessage("activate");
}

export async function keepInstalled(renderer, report) {
  report({});
  navigator.storage?.persist?.().then((granted) => report({ persistence: granted ? "granted" : "denied" }));
  if (!workers) return;
  let compiled;

  async function check() {
    const registration = await workers.register(`${SCRIPT}?renderer=${renderer}`);
    const offerUpdate = () => report({ update_waits: Boolean(registration.waiting) && isOurs(workers.controller) });
    const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
    registration.onupdatefound = watch;
    watch();
    offerUpdate();
    if (registration.active) registration.update().catch(() => {});
    // Not `workers.ready`, which may answer with the root's worker.
    while (!registration.active) await controllerChange();
    const isComplete = await ask(registration.active, "complete?");
    if (isComplete) await (compiled ??= compile());
    report({ offline: isComplete ? "READY" : "PREPARING" });
  }

  // A failed download is taken up again when the signal or the player returns.
  const tryCheck = () => document.hidden || check().catch(console.warn);
  addEventListener("online", tryCheck);
  document.addEventListener("visibilitychange", tryCheck);
  tryCheck();
}

function controllerChange() {
  return new Promise((resolve) => workers.addEventListener("controllerchange", resolve, { once: true }));
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

// Bytecode halves the start. Without it the app still runs, so a failure here is let be.
async function compile() {
  if (!settings.archives.app.isSource) return void (await forgetBytecode().catch(() => {}));
  const cache = await openBytecode();
  const kept = (await cache.keys()).map((request) => request.url);
  if (Object.values(settings.archives).every((archive) => kept.includes(compiledName(archive)))) return;
  const compiler = new Worker("compile-worker.js", { type: "module" });
  compiler.postMessage(settings.archives);
  await new Promise((resolve) => (compiler.onmessage = compiler.onerror = resolve));
  compiler.terminate();
}
