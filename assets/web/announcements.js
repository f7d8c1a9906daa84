// Passes on what Flutter announces for its live regions. Flutter writes every text into one element,
// so of two in one frame only the last would be heard, and a move of the focus would cut that short.

import { nameOf } from "./focus.js";

// A pause for the focus to move first. It also gathers all that one tap brings.
const PAUSE_MS = 150;
// After this the texts are removed, so that nobody comes upon them while reading the page.
const KEPT_MS = 3000;

// Returns the function to call when the focus has moved to a screen or panel, or back to one.
export function watchAnnouncements(host) {
  const flutters = document.querySelector("flt-announcement-polite");
  const region = Object.assign(document.createElement("div"), { id: "announcements" });
  region.setAttribute("aria-live", "polite");
  flutters.setAttribute("aria-live", "off");
  // While it is hidden, its changes cost no frame that a tap would have to wait behind.
  flutters.hidden = true;
  document.body.append(region);

  const waiting = new Set();
  const said = new Set();
  let isBack = false;
  let timer;

  function speak() {
    const names = [...host.querySelectorAll("[id]")].map(nameOf);
    // What has changed again meanwhile is left out. So is what a closed panel merely uncovers.
    const texts = [...waiting].filter((text) => names.includes(text) && !(isBack && said.has(text)));
    for (const text of texts.sort((one, other) => names.indexOf(one) - names.indexOf(other))) {
      const line = region.appendChild(Object.assign(document.createElement("p"), { textContent: text }));
      setTimeout(() => line.remove(), KEPT_MS);
      said.add(text);
    }
    waiting.clear();
    isBack = false;
  }

  function speakSoon() {
    clearTimeout(timer);
    timer = setTimeout(speak, PAUSE_MS);
  }

  new MutationObserver(() => {
    const text = flutters.textContent.trim();
    if (!text) return;
    waiting.add(text);
    speakSoon();
  }).observe(flutters, { childList: true });

  return (move) => {
    if (move === "screen") said.clear();
    isBack = move === "back";
    speakSoon();
  };
}
