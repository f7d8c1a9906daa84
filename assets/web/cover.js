// The loading screen, which covers the page until the app has something to show.

export const settings = JSON.parse(document.getElementById("settings").textContent);

const [cover, bar, note, retry] = ["cover", "bar", "note", "retry"].map((id) => document.getElementById(id));
const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in settings.texts) ?? "en";
const texts = settings.texts[language];
let reached = 0;

document.documentElement.lang = language;
retry.onclick = () => location.reload();

export function show(text) {
  note.textContent = texts[text];
  cover.hidden = false;
}

// Changes the words of a start that is still under way.
export function say(text) {
  if (retry.hidden) note.textContent = texts[text];
}

export function advance(share) {
  reached = Math.min(1, reached + share);
  bar.ariaValueNow = Math.round(reached * 100);
  bar.firstElementChild.style.transform = `scaleX(${Math.max(0.04, reached)})`;
}

// Stays until the page is loaded again, which its button does.
export function halt(text, button = "retry") {
  show(text);
  bar.hidden = true;
  retry.textContent = texts[button];
  retry.hidden = false;
}

export function fail(error, text = "failed") {
  console.error(error);
  halt(text);
}

// Waits for the frame in which Flutter paints what it has just been sent.
export function lift() {
  requestAnimationFrame(() => requestAnimationFrame(() => (cover.hidden = retry.hidden)));
}
