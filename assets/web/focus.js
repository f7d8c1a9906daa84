// Moves the focus with the app: to the heading of a new screen, step or panel, and back to where it was
// when a panel closes. Flet can focus only its own buttons and fields, so the page does it, in
// Flutter's accessibility tree.

export const CONTROL = "[flt-tappable], input:enabled, textarea:enabled";
const ARROW = "[flt-semantics-identifier=arrow]";
const FIELD = "input, textarea";

export const isField = (node) => node.matches?.(FIELD);
export const nameOf = (node) =>
  (node.getAttribute("aria-label") ?? (node.querySelector("flt-semantics") ? "" : node.textContent)).trim();
// A control's value follows its name after a comma, and may have changed.
const stemOf = (node) => nameOf(node).split(",")[0];

const plainFocus = HTMLElement.prototype.focus;
let layers = 0;

// The trail repeats a screen's address for each layer over it.
export function countLayers(trail) {
  layers = trail.filter((address) => address === trail.at(-1)).length - 1;
}

export function focus(node) {
  if (!node.hasAttribute("tabindex") && !isField(node)) node.tabIndex = -1;
  plainFocus.call(node, { preventScroll: true });
}

// Flutter has a focus of its own, which lags behind the page's and misses controls without a ripple.
function keepFromFlutter(host) {
  // It would pull the focus back to the last button that it heard of.
  HTMLElement.prototype.focus = function (options) {
    if (isField(this) || !host.contains(this)) plainFocus.call(this, options);
  };
  const hide = (event) => event.target.matches?.("flutter-view, flt-semantics-host *") && event.stopPropagation();
  // It would choose its first control when it hears that its view was entered.
  addEventListener("focusin", hide, true);
  // It would leave that last button tinted. Beside a field it must hear, or it would go on editing.
  addEventListener("focus", (event) => isField(event.target) || host.querySelector(FIELD) || hide(event), true);
}

// `onMove` hears "screen", "panel" or "back".
export function followFocus(host, onMove) {
  const controls = () => [...host.querySelectorAll(CONTROL)];
  let shown = { layers: 0 };
  // For the screen and each layer over it, the control that was last used there.
  const spots = [];

  function note({ target }) {
    const control = host.contains(target) && target.closest(CONTROL);
    if (!control || !shown.heading?.isConnected) return;
    // A screen reader presses a button without focusing it, and follows only a focus that moves.
    if (!isField(control)) focus(control);
    const [stem, place] = [stemOf(control), controls().indexOf(control)];
    spots[shown.layers] = { title: shown.title, control, stem, place, isArrow: Boolean(control.closest(ARROW)) };
  }

  function nearest({ place }, fits) {
    const all = controls();
    const away = (each) => Math.abs(all.indexOf(each) - place);
    return all.filter(fits).sort((one, other) => away(one) - away(other))[0];
  }

  const namesake = (spot) => nearest(spot, (each) => stemOf(each) === spot.stem);
  // Flutter makes new elements for what was covered or replaced. In a panel, the button that has taken
  // the place of the last one might give a wrong answer.
  const heir = (spot) => namesake(spot) ?? nearest(spot, (each) => !shown.layers && !isField(each));

  function follow() {
    const heading = host.querySelector("h1");
    if (!heading) return;
    const before = shown;
    const title = nameOf(heading);
    const active = host.contains(document.activeElement) && document.activeElement;
    const isNew = title !== before.title || (heading !== before.heading && !active);
    shown = { heading, title, layers: isNew ? layers : before.layers };
    const spot = spots[shown.layers];
    if (isNew) {
      const isBack = layers < before.layers && spot?.title === title;
      spots.length = layers + (isBack ? 1 : 0);
      onMove(isBack ? "back" : layers ? "panel" : "screen");
      // With a keyboard, an arrow can be pressed again at once. A screen reader needs the new heading.
      const isTurned = layers === before.layers && spot?.isArrow && document.documentElement.matches(".keyboard");
      // A field that took the focus by itself keeps it.
      if (!isField(active)) focus((isBack && heir(spot)) || (isTurned && namesake(spot)) || heading);
      if (isTurned) note({ target: document.activeElement });
    } else if (!active && spot && !spot.control.isConnected) {
      focus(heir(spot) ?? heading);
    } else if (active === spot?.control && stemOf(active) !== spot.stem) {
      // The element now stands for another control, as when Previous appears before Next.
      focus(namesake(spot) ?? active);
    }
  }

  keepFromFlutter(host);
  addEventListener("focusin", note, true);
  addEventListener("click", note, true);
  new MutationObserver(follow).observe(host, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
  follow();
}
