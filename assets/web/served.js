// The page of the app that a computer serves.

import { renderers, startClient } from "./client.js";
import { advance, fail, lift, settings, show } from "./cover.js";
import { watchDownloads } from "./downloads.js";

// The secret is in a cookie by now, and need not stay on view.
if (location.search) history.replaceState(null, "", location.pathname + location.hash);

// A tap made without a connection is lost, so the app is covered whenever there is none.
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    let messages = 0;
    // The first message only confirms the session.
    this.addEventListener("message", () => ++messages === 2 && lift());
    this.addEventListener("close", () => show("reconnecting"));
  }
};

const [renderer] = renderers();
show("starting");
watchDownloads(settings.sizes[renderer], (share) => advance(0.7 * share));
startClient(renderer, { pyodide: false }).then(() => advance(0.3), fail);
