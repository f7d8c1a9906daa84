// The camera, which films behind Flutter's page and reads QR codes. No picture leaves this script.
// The other end is companion/ui/screens/phones/scan.py.

import { settings } from "./cover.js";

const PAUSE_MS = 30;
const WANTED = { video: { facingMode: "environment", width: 1280, height: 720, resizeMode: "none" } };
const TROUBLES = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };

// A page that is served over plain HTTP has no `mediaDevices`.
export const canScan = Boolean(navigator.mediaDevices && (settings.hasDecoder || window.BarcodeDetector));

let listener;
let filming;

// `tell` hears `{code}` or `{trouble}`. Without it, the camera stops.
export function scanFor(tell) {
  listener = tell;
  restart();
}

function restart() {
  filming?.abort();
  filming = new AbortController();
  const [tell, { signal }] = [listener, filming];
  if (!tell || document.hidden) return;
  const fail = (trouble) => signal.aborted || tell({ trouble });
  const reader = codeReader();
  reader.catch(() => fail("decoder"));
  film(signal, reader, tell).catch((error) => fail(TROUBLES[error.name] ?? "busy"));
}

document.addEventListener("visibilitychange", restart);

async function film(signal, reader, tell) {
  const video = Object.assign(document.createElement("video"), { id: "camera", muted: true, playsInline: true });
  video.ariaHidden = "true";
  document.body.prepend(video);
  signal.addEventListener("abort", () => video.remove());

  const stream = await navigator.mediaDevices.getUserMedia(WANTED);
  const stop = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  // The screen may have been left while the phone asked for permission.
  if (signal.aborted) return stop();
  signal.addEventListener("abort", stop);
  video.srcObject = stream;
  await video.play();

  const read = await reader;
  let last;
  while (!signal.aborted) {
    if (!stream.active) throw new Error("The camera has stopped.");
    const codes = video.videoWidth ? await read(video) : [];
    for (const code of codes) if (code !== last && !signal.aborted) tell({ code: (last = code) });
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

let loaded;

// Gives a function from a video to the texts of the codes in its picture.
function codeReader() {
  loaded ??= (settings.hasDecoder ? ownReader() : browsersReader()).catch((error) => {
    loaded = undefined;
    throw error;
  });
  return loaded;
}

async function browsersReader() {
  if (!(await BarcodeDetector.getSupportedFormats()).includes("qr_code")) throw new Error("It reads no QR codes.");
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  return async (video) => (await detector.detect(video)).map((code) => code.rawValue);
}

async function ownReader() {
  // A script that has failed can be asked for again, which a module cannot.
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: "decoder/reader.js", onload, onerror }));
  });
  // Given no file, the package would ask a CDN for it.
  const wasmBinary = await (await fetch("decoder/reader.wasm")).arrayBuffer();
  await ZXingWASM.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const options = { formats: ["QRCode"], tryInvert: false, tryRotate: false, maxNumberOfSymbols: 1 };
  return async (video) => {
    const { videoWidth: width, videoHeight: height } = video;
    Object.assign(pen.canvas, { width, height });
    pen.drawImage(video, 0, 0);
    return (await ZXingWASM.readBarcodes(pen.getImageData(0, 0, width, height), options)).map((code) => code.text);
  };
}
