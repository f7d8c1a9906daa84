// Times the page from inside, by its accessibility tree, so that the driver adds nothing.

const words = (node) => (node.ariaLabel ?? node.textContent).trim();
const nodes = () => [...document.querySelectorAll("flt-semantics, flt-semantics-host :is(h1, h2, h3)")];
const leaves = () => nodes().filter((node) => node.ariaLabel || !node.querySelector("flt-semantics"));
const isCovered = () => document.querySelector("#cover:not([hidden])");
const waiting = new Set();
let tappedAt = 0;

new MutationObserver(() => {
  const placeholder = document.querySelector("flt-semantics-placeholder:not([data-clicked])");
  if (placeholder) {
    placeholder.dataset.clicked = "";
    setTimeout(() => placeholder.click());
  }
  for (const check of waiting) check();
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label", "hidden"] });

for (const kind of ["pointerup", "keydown"]) addEventListener(kind, (event) => (tappedAt = event.timeStamp), true);
addEventListener("change", (event) => event.target.type === "file" && (tappedAt = event.timeStamp), true);

function when(condition) {
  return new Promise((resolve, reject) => {
    const check = () => {
      const now = performance.now();
      if (!condition()) return;
      waiting.delete(check);
      resolve(now - tappedAt);
    };
    waiting.add(check);
    setTimeout(() => reject(new Error(`Never came: ${condition}`)), 120_000);
  });
}

const reading = (start) => leaves().map(words).find((text) => text.startsWith(start));
const heading = () => [...document.querySelectorAll("h1, h2, [role=heading]")].map(words).join();

window.stopwatch = {
  total: () => reading("Total "),
  tappedAt: () => performance.timeOrigin + tappedAt,
  // Each of these is called before the tap, and `result` is awaited after it.
  awaitControl(name) {
    this.result = when(() => !isCovered() && reading(name));
  },
  awaitWords(part) {
    const areShown = () => leaves().some((node) => words(node).includes(part));
    if (areShown()) throw new Error(`Shown before the tap: ${part}`);
    this.result = when(areShown);
  },
  awaitChange(start) {
    const node = leaves().find((each) => words(each).startsWith(start));
    const before = words(node);
    this.result = when(() => (node.isConnected ? words(node) : reading(start)) !== before);
  },
  awaitRows() {
    const rows = () => leaves().map(words).filter((text) => / games\b|^Game \d/.test(text)).join();
    const before = rows();
    this.result = when(() => rows() !== before);
  },
  awaitScreen() {
    const before = heading();
    this.result = when(() => heading() && heading() !== before);
  },
};
stopwatch.awaitControl(location.pathname === "/" ? "Add one" : "New group");
