// The page's own line to Python, beside Flet's: JSON in one of Flet's data channels.
// Its other end is companion/ui/page/link.py.

import { filesAt, otherPaths } from "./elsewhere.js";
import { followTrail, watchHistory } from "./history.js";
import { isAndroid, isInsideAnotherApp, isInstalled, isIos, recall, remember } from "./phone.js";
import { watchTaps } from "./taps.js";

// A data frame, and the channel's number.
const HEAD = [1, 0x66, 0x72, 0x6f, 0x44];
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
  const news = JSON.parse(new TextDecoder().decode(bytes.subarray(HEAD.length)));
  toPython = reply;
  if (news.hello) tell({ browser: describeBrowser() });
  if (news.trail) followTrail(news.trail);
  if (news.look) remember("look", news.look);
  if (news.other_paths) otherPaths().then((paths) => tell({ other_paths: paths }), console.warn);
  if (news.other_files) {
    const reading = filesAt(news.other_files).catch(() => ({}));
    reading.then((files) => tell({ other_files: files }));
  }
  sheet = news.sheet ?? sheet;
  return true;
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
    has_clipboard: "clipboard" in navigator,
    minutes_ahead: -new Date().getTimezoneOffset(),
    look: recall("look"),
    sheet,
    reduces_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
}

watchHistory(tell);
watchTaps((again) => tell({ again }));
