// The page of the app that a computer serves.

import { scanFor } from "./camera.js";
import { drawsScreen, renderers, startClient } from "./client.js";
import { advance, fail, lift, settings, show } from "./cover.js";
import { watchDownloads } from "./downloads.js";
import { takeMessage } from "./link.js";

// A tap made without a connection is lost, so the app is covered whenever there is none.
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    this.addEventListener("message", (event) => {
      if (takeMessage(new Uint8Array(event.data), (bytes) => this.send(bytes))) event.stopImmediatePropagation();
    });
    const awaitScreen = ({ data }) => {
      if (!drawsScreen(new Uint8Array(data))) return;
      this.removeEventListener("message", awaitScreen);
      lift();
    };
    this.addEventListener("message", awaitScreen);
    this.addEventListener("close", () => {
      scanFor(null);
      show("reconnecting");
    });
  }
};

const [renderer] = renderers();
show("starting");
watchDownloads(settings.sizes[renderer], (share) => advance(0.7 * share));
startClient(renderer, { pyodide: false }).then(() => advance(0.3), fail);
