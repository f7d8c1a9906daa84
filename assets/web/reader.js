// Switches on Flutter's accessibility tree for those who need it: a screen reader or a keyboard.
// It stays off for everyone else, as it adds to each tap's work, and holds back a scroll that begins on a button.

import { watchAnnouncements } from "./announcements.js";
import { settings } from "./cover.js";
import { followFocus } from "./focus.js";
import { watchKeys } from "./keyboard.js";
import { recall, remember } from "./phone.js";

const hiddenButton = () => document.querySelector("flt-semantics-placeholder");
let isForKeyboard = false;

// Returns false if Flutter no longer offers the tree, as on a phone after some touches.
function wake() {
  const button = hiddenButton();
  if (!button) return false;
  // On a phone the button listens only in its very middle.
  const { x, y, width, height } = button.getBoundingClientRect();
  button.dispatchEvent(new MouseEvent("click", { clientX: x + width / 2, clientY: y + height / 2 }));
  return true;
}

// Call it before Flutter starts, so that the page hears each key first.
export function prepareForReaders() {
  watchKeys(() => (isForKeyboard = wake()));
}

// Call it once Flutter runs. Flutter's own button speaks English, and must be pressed at every start.
export function offerToReaders() {
  const chosen = settings.texts[recall("look")?.language] ?? settings.texts[document.documentElement.lang];
  hiddenButton()?.setAttribute("aria-label", (chosen ?? settings.texts.en).reader);
  const host = document.querySelector("flt-semantics-host");
  const waiting = new MutationObserver(() => {
    waiting.disconnect();
    if (!isForKeyboard) remember("reader", true);
    followFocus(host, watchAnnouncements(host));
  });
  waiting.observe(host, { childList: true });
  if (recall("reader")) wake();
}
