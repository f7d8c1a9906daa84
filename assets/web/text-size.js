// Flutter enlarges text by the root element's font size. On Android, the page's text-scale tag ties
// that to the phone's setting. An iPhone tells its setting only through a font of the system.

const USUAL_PIXELS = 16;
const USUAL_PIXELS_ON_IPHONE = 17;
const root = document.documentElement;
const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

export const textScale = () => sizeOf(root) / USUAL_PIXELS;

// A Mac has that font too, in a size that no setting changes. Only iOS has the callout.
if (CSS.supports("font", "-apple-system-body") && CSS.supports("-webkit-touch-callout", "none")) {
  const sample = document.createElement("div");
  Object.assign(sample.style, { font: "-apple-system-body", position: "fixed", width: "1em", visibility: "hidden" });
  const follow = () => {
    root.style.fontSize = `${(sizeOf(sample) * USUAL_PIXELS) / USUAL_PIXELS_ON_IPHONE}px`;
  };
  // Flutter takes the body over.
  root.append(sample);
  follow();
  new ResizeObserver(follow).observe(sample);
}
