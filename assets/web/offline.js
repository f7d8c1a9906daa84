// The page of the app that runs on the phone alone: Python in a worker, beside Flutter.

import { drawsScreen, startClient, withoutFrames } from "./client.js";
import { advance, fail, halt, lift, say, settings, show } from "./cover.js";
import { watchDownloads } from "./downloads.js";
import { applyUpdate, chooseRenderer, firstReport, keepInstalled } from "./install.js";
import { takeMessage } from "./link.js";
import { canRunPython, recall, remember } from "./phone.js";
import { offerSharedFile } from "./shared-file.js";

function start() {
  // Before all else, as Python takes longest.
  const python = new Worker("python-worker.js", { type: "module" });
  const device = { ...firstReport(), sheets: recall("sheets") ?? "" };
  const firstVisit = device.offline !== "READY";
  const renderer = chooseRenderer();
  const sizes = firstVisit ? settings.sizes[renderer] : null;
  const downloadShare = firstVisit ? 0.65 : 0;
  python.postMessage({ start: { archives: settings.archives, address: document.URL, sizes, device } });

  // Flutter's own script is not among the sizes.
  let toDownload = 2;
  const arrived = (share) => {
    const wasWaiting = toDownload > 0.001;
    toDownload -= share;
    if (firstVisit && wasWaiting && toDownload <= 0.001) say("starting");
  };
  const downloaded = (share) => {
    advance(downloadShare * share);
    arrived(share);
  };
  const stepDone = (share) => advance((1 - downloadShare) * share);
  const report = (news) => python.postMessage({ device: Object.assign(device, news) });
  let pythonIsReady, toFlutter;
  let isShown = false;
  const ready = new Promise((resolve) => (pythonIsReady = resolve));

  // WebKit freezes a page that it keeps in its history. A write frozen halfway would block the games
  // for every later page, whereas ending the worker rolls that write back.
  addEventListener("pagehide", (event) => event.persisted && python.terminate());

  function hear(message) {
    if (takeMessage(message, (bytes) => python.postMessage(bytes, [bytes.buffer]))) return;
    toFlutter(message);
    if (!isShown && drawsScreen(message)) {
      isShown = true;
      lift();
      setTimeout(keepInstalled, 1000, renderer, report);
    }
  }

  python.onerror = fail;
  python.onmessage = ({ data }) => {
    if (data.messages) data.messages.forEach(hear);
    else if (data.downloaded) downloaded(data.downloaded);
    else if (data.step) stepDone(data.step);
    else if (data.ready) pythonIsReady();
    else if (data.replaced) giveWay();
    else if ("sheets" in data) remember("sheets", (device.sheets = data.sheets));
    else if (data.restart) applyUpdate();
    else if (data.reload) location.reload();
    else if (data.failed) {
      fail(data.failed, isShown ? "stopped" : "failed");
      // An update may be the cure.
      keepInstalled(renderer, (news) => news.update_waits && applyUpdate());
    }
  };

  // What Flet's client calls in place of a websocket.
  window.jsConnect = async (_app, _arguments, receive) => {
    toFlutter = receive;
    await withoutFrames(ready);
  };
  window.jsSend = async (_app, message) => python.postMessage(message, [message.buffer]);
  window.jsDisconnect = async () => {};

  offerSharedFile();
  show(firstVisit ? "downloading" : "starting");
  if (sizes) watchDownloads(sizes, downloaded);
  startClient(renderer, { pyodide: true, onLoaded: () => arrived(1) }).then(() => stepDone(0.2), fail);
}

// Not at once, or two windows in view would take the games from each other without end.
function giveWay() {
  halt("replaced", "continue");
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
}

// Safari stops painting a Flutter page that it brings back from its history.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (!isSecureContext) halt("insecure");
else if (!canRunPython()) halt("outdated");
else start();
