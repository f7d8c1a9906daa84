// Tells a double tap's second half by the finger's own time and place. Python may hear of it late.
// The limits are those of companion/ui/page/taps.py.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT = 24;

let isAgain = false;
export const isSecondTap = () => isAgain;

export function watchTaps(tell) {
  let down, lastTap;
  const isNear = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= SAME_SPOT;
  const note = (again) => {
    if (again || isAgain) tell(again);
    isAgain = again;
  };
  const listeners = {
    pointerdown(event) {
      down = event;
      note(Boolean(lastTap) && event.timeStamp - lastTap.timeStamp <= DOUBLE_TAP_MS && isNear(event, lastTap));
    },
    pointerup: (event) => (lastTap = down && isNear(event, down) ? event : undefined),
    // A key and a screen reader act without a finger.
    keydown: () => note(false),
    click: (event) => event.detail || event.target.type === "file" || note(false),
  };
  for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener, true);
}
