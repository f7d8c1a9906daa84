// The page's own line to Python, beside Flet's: JSON in one of Flet's data channels.
// A file's bytes may follow the JSON, after a line break.
// Its other end is companion/ui/page/link.py.

import { canScan, scanFor } from "./camera.js";
import { filesAt, otherPaths } from "./elsewhere.js";
import { requests } from "./files.js";
import { countLayers } from "./focus.js";
import { followTrail, watchHistory } from "./history.js";
import { isAndroid, isInsideAnotherApp, isInstalled, isIos, recall, remember } from "./phone.js";
import { watchTaps } from "./taps.js";
import { textScale } from "./text-size.js";

// A data frame, and the channel's number.
const HEAD = [1, 0x66, 0x72, 0x6f, 0x44];
const LINE_BREAK = 10;
let toPython = () => {};
let sheet = "";

export function tell(news) {
  const words = new TextEncoder().encode(JSON.stringify(news));
  const message = new Uint8Array(HEAD.length + words.length);
  message.set(HEAD);
  message.set(words, HEAD.length);
  toPython(message);
}

// True if the message was for the page, and so is not for Flutter. `reply` sends bytes to Python.
export function takeMessage(bytes, reply) {
  if (!HEAD.every((byte, place) => bytes[place] === byte)) return false;
  const end = bytes.indexOf(LINE_BREAK, HEAD.length);
  const news = JSON.parse(new TextDecoder().decode(bytes.subarray(HEAD.length, end)));
  toPython = reply;
  if (news.request) answer(news.request, bytes.subarray(end + 1), reply);
  if (news.hello) tell({ browser: describeBrowser() });
  if (news.trail) {
    followTrail(news.trail);
    countLayers(news.trail);
  }
  if ("camera" in news) scanFor(news.camera && ((camera) => tell({ camera })));
  if (news.look) remember("look", news.look);
  if (news.other_paths) otherPaths().then((paths) => tell({ other_paths: paths }), console.warn);
  if (news.other_files) {
    const reading = filesAt(news.other_files).catch(() => ({}));
    reading.then((files) => tell({ other_files: files }));
  }
  sheet = news.sheet ?? sheet;
  return true;
}

// A request that fails is answered with null. The answer goes to the session that asked.
async function answer(request, bytes, reply) {
  const send = async (value, ...rest) => {
    const words = JSON.stringify({ answer: { id: request.id, value } });
    reply(new Uint8Array(await new Blob([new Uint8Array(HEAD), words, ...rest]).arrayBuffer()));
  };
  try {
    const value = await requests[request.kind](request, bytes);
    await (value instanceof Blob ? send(null, "\n", value) : send(value ?? null));
  } catch (error) {
    console.warn(error);
    await send(null);
  }
  // The garbage collector would let a large file's pieces pile up.
  bytes.buffer.transfer?.(0);
}

function describeBrowser() {
  return {
    address: location.hash.slice(1),
    is_ios: isIos,
    is_installed: isInstalled,
    is_inside_another_app: isInsideAnotherApp,
    is_android: isAndroid,
    home: location.origin + location.pathname,
    can_share: "share" in navigator,
    can_share_files: Boolean(navigator.canShare?.({ files: [new File(["-"], "-.txt", { type: "text/plain" })] })),
    can_scan: canScan,
    has_clipboard: "clipboard" in navigator,
    minutes_ahead: -new Date().getTimezoneOffset(),
    look: recall("look"),
    text_scale: textScale(),
    sheet,
    reduces_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
}

watchHistory(tell);
watchTaps((again) => tell({ again }));
