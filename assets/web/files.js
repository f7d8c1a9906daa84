// The files and pictures that the page holds, so that their bytes never pass through Flet's client.
// A browser keeps a Blob outside the tab's memory. The other end is companion/ui/page/transfer.py.

import { printPage } from "./printing.js";

const files = new Map();
const unfinished = new Map();
const addresses = new Map();
let count = 0;
let lastHandedOver;

// Gives Python what it needs to read the file.
export function hold(file) {
  const key = `held ${++count}`;
  files.set(key, file);
  return { key, size: file.size };
}

// What Python may ask for. Each gets the request, and the bytes that came with it.
export const requests = {
  add({ key, start, is_last }, bytes) {
    const pieces = start ? unfinished.get(key) : [];
    pieces.push(new Blob([bytes]));
    unfinished.set(key, pieces);
    if (is_last) {
      files.set(key, new Blob(pieces));
      unfinished.delete(key);
    }
    return true;
  },

  has: ({ key }) => files.has(key),
  read: ({ key, start, end }) => files.get(key).slice(start, end),

  // A picture keeps its address, so Flutter decodes it once.
  address({ key }) {
    if (files.has(key) && !addresses.has(key)) addresses.set(key, URL.createObjectURL(files.get(key)));
    return addresses.get(key);
  },

  download(request) {
    const href = URL.createObjectURL(handedOver(request));
    Object.assign(document.createElement("a"), { href, download: request.name }).click();
    // Safari asks first, and reads the file only after the answer.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
    return true;
  },

  async share(request) {
    try {
      await navigator.share({ files: [handedOver(request)], ...(request.text && { text: request.text }) });
      return "taken";
    } catch (error) {
      return error.name === "AbortError" ? "dismissed" : "refused";
    }
  },

  print: (request) => printPage(handedOver(request)),

  async font({ name }) {
    const response = await fetch(new URL(name, import.meta.url));
    return response.ok ? response.blob() : null;
  },

  catch: ({ key }) => catchPicture((picture) => files.set(key, picture)),
};

// Only the last such file is kept, as a panel may offer it once more.
function handedOver({ key, name, type }) {
  if (key !== lastHandedOver) files.delete(lastHandedOver);
  lastHandedOver = key;
  return new File([files.get(key) ?? missing(name)], name, { type });
}

function missing(name) {
  throw new Error(`The page no longer holds ${name}.`);
}

let keepPicture;
let isWatching = false;

// Takes the next PNG that Flutter's renderer encodes, and leaves Flutter a single byte.
function catchPicture(keep) {
  keepPicture = keep;
  if (isWatching) return;
  isWatching = true;
  const caught = (picture) => {
    keepPicture(picture);
    keepPicture = undefined;
    return new Uint8Array(1);
  };
  const image = window.flutterCanvasKit?.Image.prototype;
  if (image) {
    const encode = image.encodeToBytes;
    image.encodeToBytes = function (...options) {
      const bytes = encode.apply(this, options);
      return keepPicture && bytes ? caught(new Blob([bytes])) : bytes;
    };
  } else {
    const convert = OffscreenCanvas.prototype.convertToBlob;
    OffscreenCanvas.prototype.convertToBlob = async function (...options) {
      const picture = await convert.apply(this, options);
      return keepPicture ? new Blob([caught(picture)]) : picture;
    };
  }
}
