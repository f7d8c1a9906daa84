// What kind of phone and browser the page is in, and the little that it keeps outside the games.

const agent = navigator.userAgent;

// An iPad calls itself a Mac.
export const isIos = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
// Every other browser on a Mac adds its own name.
export const isSafari = isIos || (/Macintosh.*Safari/.test(agent) && !/Chrome|Firefox/.test(agent));
export const isAndroid = /Android/.test(agent);
export const isInstalled = Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
export const isInsideAnotherApp = /; wv\)|Instagram|FBAN|FBAV/.test(agent);

// WebAssembly's vectors came with Safari 16.4, and module workers with Firefox 114.
export function canRunPython() {
  const vectorType = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  let knowsModules = false;
  const options = {
    get type() {
      knowsModules = true;
      throw new Error("No worker is wanted.");
    },
  };
  try {
    new Worker("data:,", options).terminate();
  } catch {
    // Only whether the option was read matters.
  }
  return knowsModules && Boolean(window.WebAssembly?.validate(vectorType));
}

// A browser may forbid localStorage, and the app must run all the same.
const key = (name) => `dorfromantik-companion:${new URL(document.baseURI).pathname}:${name}`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name)));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value) localStorage.setItem(key(name), JSON.stringify(value));
    else localStorage.removeItem(key(name));
  } catch (error) {
    console.warn(error);
  }
}
