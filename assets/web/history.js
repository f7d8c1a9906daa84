// Keeps the browser's history as deep as the app is, so that the system's Back goes up one level.
// No entry is added after a Back: Chrome on Android would skip it, and leave the app.

const [push, replace] = [history.pushState.bind(history), history.replaceState.bind(history)];
// Flutter would add an entry for each screen, and decode "&" and "+" in its address.
history.pushState = history.replaceState = () => {};

let depth = history.state?.depth ?? 0;
let wanted;
// Set while the page itself is going back.
let returning;

const urlOf = (address) => `${location.pathname}#${address}`;

// The served app's secret is in a cookie by now, and need not stay on view.
replace({ depth }, "", location.pathname + location.hash);

// `trail` has an address for each level, from the group list to the screen or its panel.
export function followTrail(trail) {
  wanted = trail;
  if (returning) return;
  const goal = trail.length - 1;
  if (depth > goal) {
    // A restored tab may have lost its earlier entries, and then nothing answers.
    returning = setTimeout(() => arrive(goal), 2000);
    return history.go(goal - depth);
  }
  replace({ depth }, "", urlOf(trail[depth]));
  while (depth < goal) push({ depth: ++depth }, "", urlOf(trail[depth]));
}

function arrive(reached) {
  clearTimeout(returning);
  [returning, depth] = [undefined, reached];
  followTrail(wanted);
}

export function watchHistory(tell) {
  const onMove = (event) => {
    event.stopImmediatePropagation();
    const [from, to] = [depth, event.state?.depth];
    if (returning && to < from) return arrive(to);
    clearTimeout(returning);
    // An entry without a depth is an address that was typed or followed.
    [returning, depth] = [undefined, to ?? from + 1];
    tell(depth < from ? { back: from - depth } : { address: location.hash.slice(1) });
  };
  addEventListener("popstate", onMove, true);
}
