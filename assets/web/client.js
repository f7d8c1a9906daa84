// Starts Flet's Flutter client with nothing but this site's files.

import { settings } from "./cover.js";
import { offerToReaders, prepareForReaders } from "./reader.js";
import { actWithinTaps } from "./within-tap.js";

const here = new URL(".", import.meta.url).pathname;

// The renderers that this browser can run, quickest first. Their names are those in files.py.
export function renderers() {
  const blink = navigator.vendor === "Google Inc." && "ImageDecoder" in window && "v8BreakIterator" in Intl;
  if (!blink) return ["canvaskit"];
  const structType = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]);
  const graphics = WebAssembly.validate(structType) && document.createElement("canvas").getContext("webgl2");
  graphics?.getExtension?.("WEBGL_lose_context")?.loseContext();
  return [...(graphics ? ["skwasm"] : []), "chromium", "canvaskit"];
}

// A message from Python is a zero, then [action, body] in MessagePack. Action 2 changes the screen.
export const drawsScreen = (message) => message[0] === 0 && message[2] === 2;

export async function startClient(renderer, { pyodide, onLoaded }) {
  answerFallbackFonts();
  leaveOutRive();
  actWithinTaps();
  prepareForReaders();
  window.flet = {
    pyodide,
    noCdn: true,
    multiView: false,
    routeUrlStrategy: "hash",
    webSocketEndpoint: "/ws",
  };
  await import("./flutter.js");
  const build = renderer === "skwasm" ? "skwasm" : "canvaskit";
  _flutter.buildConfig = { builds: settings.builds.filter((each) => each.renderer === build) };
  const config = {
    assetBase: here,
    entrypointBaseUrl: here,
    canvasKitBaseUrl: `${here}canvaskit/`,
    canvasKitVariant: renderer === "canvaskit" ? "full" : "auto",
    fontFallbackBaseUrl: `${here}fallback-fonts/`,
    forceSingleThreadedSkwasm: true,
  };
  await new Promise((resolve, reject) => {
    addEventListener("error", (event) => event.target.src?.endsWith("main.dart.js") && reject(event), true);
    const onEntrypointLoaded = (loaded) => {
      onLoaded?.();
      const running = loaded.initializeEngine(config).then((engine) => engine.runApp());
      return running.then(offerToReaders).then(resolve, reject);
    };
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(reject);
    window.flutterCanvasKitLoaded?.catch(reject);
  });
}

// Flet turns a spinner behind the loading screen, on processors that Python needs for its start.
export async function withoutFrames(until) {
  const request = window.requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (draw) => -held.push(draw);
  await until;
  window.requestAnimationFrame = request;
  for (const draw of held) requestAnimationFrame(draw);
}

// For a glyph that it lacks, Flutter asks for a Noto font, and asks for ever unless it gets a font.
function answerFallbackFonts() {
  const plainFetch = window.fetch;
  const fonts = {};
  window.fetch = async (address, ...options) => {
    if (!String(address).includes("/fallback-fonts/")) return plainFetch(address, ...options);
    const name = String(address).includes("emoji") ? "NotoEmoji.woff2" : "DejaVuSans.woff2";
    fonts[name] ??= plainFetch(`${here}fonts/${name}`)
      .then((response) => (response.ok ? response.blob() : Promise.reject(response.status)))
      .catch(() => plainFetch(`${here}assets/fonts/roboto.woff2`).then((response) => response.blob()));
    return new Response(await fonts[name]);
  };
}

// Even with `noCdn`, the client adds a script from a CDN for animations that the app does not use.
// The page's policy would block it, with an error at every start.
function leaveOutRive() {
  const append = document.body.append.bind(document.body);
  document.body.append = (...nodes) => append(...nodes.filter((node) => !node.src?.includes("/@rive-app/")));
}
