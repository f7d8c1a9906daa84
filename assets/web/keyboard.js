// Lets the browser move through Flutter's accessibility tree by Tab, in a screen reader's order.
// Flutter's own order would leave out every control without a ripple, and could not start at a heading.

import { CONTROL, focus, isField } from "./focus.js";

// The keypad's keys, as companion/ui/widgets/fields.py lays them out. OK follows them.
const KEYPAD = [..."123456789", "Backspace", "0"];
const inTree = (selector) => [...document.querySelectorAll(`flt-semantics-host :is(${selector})`)];

// `wake` switches the tree on, and returns whether it could. Without it, Flutter keeps the keys.
export function watchKeys(wake) {
  const showFocus = (isShown) => document.documentElement.classList.toggle("keyboard", isShown);
  // Flutter chooses once how it edits text. If that was without the tree, Tab could leave no field.
  let hasTyped = false;

  function onKey(event) {
    const { key, target } = event;
    const isTab = key === "Tab";
    if (event.ctrlKey || event.metaKey || (!isTab && (event.altKey || isField(target)))) return;
    if (!document.querySelector("#cover").hidden) return event.stopImmediatePropagation();
    if (!inTree("flt-semantics").length) {
      if (!isTab || hasTyped || !wake()) return;
      event.preventDefault();
    } else if (isTab) markStops();
    else if (key === "Enter" || key === " ") press(event);
    else type(key);
    showFocus(true);
    // Flutter would act as well, on the control that it believes to have the focus.
    if (key !== "Escape") event.stopImmediatePropagation();
  }

  addEventListener("keydown", onKey, true);
  addEventListener("focus", ({ target }) => (hasTyped ||= isField(target)), true);
  addEventListener("pointerdown", () => showFocus(false), true);
}

function markStops() {
  document.querySelector("flutter-view").tabIndex = -1;
  for (const node of inTree(`${CONTROL}, [tabindex]`)) node.tabIndex = node.matches(CONTROL) ? 0 : -1;
}

function press(event) {
  if (!event.target.matches(CONTROL)) return;
  event.preventDefault();
  if (!event.repeat) event.target.click();
}

// The focus then rests on OK, so that Enter confirms.
function type(key) {
  const keys = inTree("[flt-semantics-identifier=keypad] [flt-tappable]");
  if (!keys.length || !KEYPAD.includes(key)) return;
  keys[KEYPAD.indexOf(key)].click();
  focus(keys.at(-1));
}
